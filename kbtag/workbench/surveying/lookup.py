"""Finds the entries for a relation, a word, a family or an entry's name."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache

from grammars.english.morphology import singular, verb_lemmas
from grammars.english.relations.names import relation_name
from grammars.model.catalogue import Catalogue, ListedEntry
from tag.errors import KbtagError

_PREFIX = "entry:"


def entries_for(catalogue: Catalogue, lookup: str) -> list[ListedEntry]:
    """The commonest first, and those with another form of a word last. Letter case is ignored."""
    sought = " ".join(lookup.split())
    key, lemmas = relation_name(sought).key, cache(_lemmas)

    def is_named(entry: ListedEntry) -> bool:
        names = map(str.casefold, _names(entry))
        keys = (relation_name(each).key for each in entry.relations)
        return sought.removeprefix(_PREFIX).casefold() in names or bool(key and key in keys)

    entries = sorted(catalogue.entries, key=lambda each: -each.count)
    exact = [is_named(e) or _has_words(e, sought, lambda word: {word.casefold()}) for e in entries]
    found = [each for each, is_exact in zip(entries, exact, strict=True) if is_exact]
    others = (each for each, is_exact in zip(entries, exact, strict=True) if not is_exact)
    found += (each for each in others if _has_words(each, sought, lemmas))
    if not found:
        known = {name for each in catalogue.entries for name in (*each.relations, *each.words)}
        hint = "".join(
            f"; did you mean {e!r}?" for e in get_close_matches(sought, sorted(known), 1)
        )
        raise KbtagError(f"no entry has the relation or the word {sought!r}{hint}")
    return found


def _has_words(entry: ListedEntry, sought: str, forms: Callable[[str], set[str]]) -> bool:
    words, own = list(map(forms, sought.split())), list(map(forms, entry.words))
    starts = range(len(own) - len(words) + 1) if words else ()
    return any(all(a & b for a, b in zip(words, own[at:], strict=False)) for at in starts)


def _names(listed: ListedEntry) -> Iterator[str]:
    """Its own, its family's, its relations', and the types and values that it says."""
    entry = listed.entry
    yield from filter(None, (entry.name, entry.family, *listed.relations))
    yield from (e for literal in entry.semantics for e in literal.arguments if isinstance(e, str))


def _lemmas(word: str) -> set[str]:
    word = word.casefold()
    return {word, singular(word), *verb_lemmas(word)} if word.isalpha() else {word}
