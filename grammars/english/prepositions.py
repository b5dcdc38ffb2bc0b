"""Which prepositions a value takes."""

from grammars.english.values import value_class


def goes_with(word: str | None, label: str) -> bool:
    """A day takes "on", and a year "in"."""
    if word == "in":
        return value_class(label) != "date"
    return word != "on" or not (len(label) == 4 and label.isdigit())
