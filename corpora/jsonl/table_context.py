"""DART's marks for the table that a row was taken from."""

from collections.abc import Sequence

from corpora.profile.facts import Qualified
from corpora.scenario import NAMELESS, Triple

_TABLE, _TITLE = "[TABLECONTEXT]", "[TITLE]"
# A column headed "#" has no word to be said by.
_RELATIONS = {_TITLE: "title", "#": "number"}
# Such a column names the row, and would be heard as the name of the table.
_ROW_NAMES = ("NAME", "FULL NAME", "TITLE")


def without_marks(facts: Sequence[Qualified]) -> list[Qualified]:
    """The triples with the table's title in its place, as in DART's texts, or else "it".

    `[TABLECONTEXT] | [TITLE] | Wend Regatta` and `[TABLECONTEXT] | WINNER | Ada Holt` become `Wend
    Regatta | WINNER | Ada Holt`.
    """
    triples = [each.triple for each in facts]
    if not any(part.upper() in (_TABLE, _TITLE) for triple in triples for part in triple):
        return list(facts)
    titles = {o for s, r, o in triples if (s.upper(), r.upper()) == (_TABLE, _TITLE)}
    rest = [e for e in facts if tuple(map(str.upper, e.triple[:2])) != (_TABLE, _TITLE)]
    linked = {o for (s, _, o), _ in rest if s.upper() == _TABLE}
    # Otherwise the title would go unsaid, or be said of itself.
    is_subject = len(titles) == 1 and bool(linked) and not titles & linked
    table = titles.pop() if is_subject else NAMELESS

    def term(written: str) -> str:
        return table if written.upper() in (_TABLE, _TITLE) else written

    def link(subject: str, relation: str) -> str:
        if subject.upper() == _TABLE and relation.upper().replace("_", " ") in _ROW_NAMES:
            return "lists"
        return _RELATIONS.get(relation.upper(), relation)

    return [
        Qualified(Triple(term(subject), link(subject, relation), term(object_)), qualifiers)
        for (subject, relation, object_), qualifiers in (rest if is_subject else facts)
    ]
