"""Finds what a model has for a relation under another spelling: `BIRTH_PLACE` for `birthPlace`."""

from collections.abc import Mapping
from functools import cached_property

from grammars.english.morphology import singular
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.words import ARTICLES


class RelationSpellings:
    """Maps any spelling of a relation to the one that a model knows best."""

    def __init__(self, known: Mapping[str, float]) -> None:
        """`known` has how often training saw each relation."""
        self._known = known

    @cached_property
    def _by_key(self) -> dict[str, str]:
        rarest_first = sorted(self._known, key=lambda each: (self._known[each], each))
        return {
            key: each
            for make in (_reading_key, _spelling_key)
            for each in rarest_first
            if (key := make(each))
        }

    def of(self, relation: str) -> str:
        """The known spelling. One that the corpus has is kept, since it may differ in use."""
        if relation in self._known or not self._known:
            return relation
        return self._by_key.get(_spelling_key(relation)) or self._by_key.get(
            _reading_key(relation), relation
        )


def _spelling_key(relation: str) -> str:
    return relation_name(relation).key


def _reading_key(relation: str) -> str:
    """The same for `birthPlace`, `place of birth` and `hasBirthPlace`."""
    reading = reading_of(relation)
    name = reading.name
    if not reading.is_plain or name.is_plain_noun or name.words[-1] != singular(name.words[-1]):
        return ""
    words = [each for each in reading.words.lower().split() if each not in ARTICLES]
    if reading.shape in (Shape.NOUN, Shape.POSSESSION):
        head, link, owner = " ".join(words).partition(" of ")
        return f"noun {owner} {head}" if link else f"noun {head}"
    return f"{reading.shape.value} {' '.join(words)}"
