"""The stretches of a text that may mention a date or a number, each with its weight."""

from grammars.english.dates import Date, date_places
from grammars.english.quantities import number_places, unit_end
from grammars.english.values import Quantity
from induction.align.naming.spans import NameSpan


def find_date(text: str, variable: str, date: Date) -> list[NameSpan]:
    return [
        NameSpan(start, end, variable, end - start + 1) for start, end in date_places(date, text)
    ]


def find_number(text: str, variable: str, quantity: Quantity) -> list[NameSpan]:
    spans = []
    for start, digits_end in number_places(quantity.value, text):
        end = unit_end(text, digits_end, quantity.unit)
        # Of two equal values, the one that is written the same way has the better claim.
        weight = end - start + (text[start:digits_end] == quantity.digits) / 2
        spans.append(NameSpan(start, end, variable, weight))
    return spans
