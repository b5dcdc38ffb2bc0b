"""Word classes, inflection and countability, from pyrealb's English lexicon.

Its two data files are read when a word is first looked up. Importing the package would read the
French ones too.
"""

import json
from collections import defaultdict
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from grammars.english.lists import word_list, word_table

NOUN, VERB, ADJECTIVE, ADVERB = "N", "V", "A", "Adv"
_TENSES = {"VB": "b", "VBP": "b", "VBZ": "p", "VBD": "ps", "VBN": "pp", "VBG": "pr"}
_THIRD_PERSON = 2
_SHORTEST_STEM = 4
_CACHE = 4096
_PAST_FORMS = word_table("dictionary", "past_forms")
_OTHER_FORMS = word_table("dictionary", "other_forms")
_OTHER_PASTS = {form: key[:-4] for key, form in _OTHER_FORMS.items() if key.endswith(" VBD")}
_VERB_PREFIXES = tuple(word_list("dictionary", "verb_prefixes"))


@cache
def _data(name: str) -> dict[str, Any]:
    spec = find_spec("pyrealb")
    assert spec and spec.origin
    data: dict[str, Any] = json.loads((Path(spec.origin).parent / "data" / name).read_bytes())
    return data


@cache
def _entries() -> dict[str, Any]:
    entries = _data("lexicon-en.json")
    added = {
        "verbs": (VERB, {}),
        "count_nouns": (NOUN, {"cnt": "yes"}),
        "mass_nouns": (NOUN, {"cnt": "no"}),
        "adjectives": (ADJECTIVE, {}),
    }
    for name, (word_class, facts) in added.items():
        for word in word_list("dictionary", name):
            table = _regular_table(word, word_class)
            entries.setdefault(word, {}).setdefault(word_class, {"tab": table})
            entries[word][word_class].update(facts)
    for word in word_list("dictionary", "not_nouns"):
        entries.get(word, {}).pop(NOUN, None)
    return entries


def _regular_table(word: str, word_class: str) -> str:
    if word_class == VERB:
        return "v3" if word.endswith("e") else "v1"
    if word_class == ADJECTIVE:
        return "a1"
    return "n2" if word.endswith("s") else "n1"


@lru_cache(maxsize=_CACHE)
def _facts(lemma: str, word_class: str) -> dict[str, Any] | None:
    found: dict[str, Any] | None = _entries().get(lemma, {}).get(word_class)
    if found is None and word_class == VERB and lemma not in _entries():
        for prefix in _VERB_PREFIXES:
            stem = lemma.removeprefix(prefix).lstrip("-")
            if stem != lemma and len(stem) >= _SHORTEST_STEM and VERB in _entries().get(stem, ()):
                return _facts(stem, VERB)
    return found


@cache
def _endings(table: str) -> tuple[str, dict[str, str]]:
    """The lemma's ending in an inflection table, and what takes its place for each Penn tag."""
    rules = _data("rules-en.json")
    if table in rules["conjugation"]:
        rule = rules["conjugation"][table]
        forms = {tag: rule["t"].get(tense) for tag, tense in _TENSES.items()}
        forms = {tag: f[_THIRD_PERSON] if isinstance(f, list) else f for tag, f in forms.items()}
        return rule["ending"], {tag: form for tag, form in forms.items() if form is not None}
    rule = rules["declension"][table]
    tags = {"s": "NN", "p": "NNS", "co": "JJR", "su": "JJS", None: "JJ"}
    rows = reversed(rule["declension"])
    return rule["ending"], {tags.get(row.get("n") or row.get("f"), ""): row["val"] for row in rows}


@cache
def _by_suffix() -> dict[str, list[tuple[str, str, str]]]:
    rules = _data("rules-en.json")
    found = defaultdict(list)
    for table in (*rules["conjugation"], *rules["declension"]):
        if table[0] in "vna" and table[1:].isdigit():
            for tag, suffix in _endings(table)[1].items():
                found[suffix].append((table, tag, _endings(table)[0]))
    return found


@cache
def _ends(suffix: str) -> frozenset[str]:
    """The endings that a lemma may have if one of its forms has this suffix."""
    return frozenset(ending for _, _, ending in _by_suffix()[suffix])


def _word_class(tag: str) -> str:
    return {"V": VERB, "N": NOUN}.get(tag[:1], ADJECTIVE)


def inflected(lemma: str, tag: str) -> str | None:
    """The form for a Penn tag, if the dictionary has the word and the word has the form."""
    facts = _facts(lemma, _word_class(tag))
    if facts is None:
        return None
    if form := _OTHER_FORMS.get(f"{lemma} {tag}"):
        return form
    ending, suffixes = _endings(facts["tab"])
    if tag not in suffixes:
        return None
    form = lemma.removesuffix(ending) + suffixes[tag]
    # "Distill" has the table of "distil".
    return form.replace("lll", "ll") if lemma.endswith("ll") else form


@lru_cache(maxsize=_CACHE)
def analyses(word: str) -> tuple[tuple[str, str], ...]:
    """Each lemma and Penn tag that the word may be: "found" is of "find" and of "found"."""
    lemma = _PAST_FORMS.get(word, "")
    found = [(lemma, "VBD"), (lemma, "VBN")] if lemma else []
    entries, is_prefixed = _entries(), word.startswith(_VERB_PREFIXES)
    by_suffix = _by_suffix()
    for cut in range(len(word) + 1):
        if not (forms := by_suffix.get(word[cut:])):
            continue
        stem = word[:cut]
        # Many tables share an ending, and most words are in none of them.
        if not is_prefixed and entries.keys().isdisjoint(map(stem.__add__, _ends(word[cut:]))):
            continue
        for table, tag, ending in forms:
            lemma = stem + ending
            is_possible = is_prefixed or lemma in entries
            if is_possible and (_facts(lemma, _word_class(tag)) or {}).get("tab") == table:
                found.append((lemma, tag))
    return tuple(dict.fromkeys(found))


def lemma_as(word: str, *tags: str) -> str | None:
    """The word's lemma, if it can have one of these tags."""
    if word in _OTHER_PASTS and "VBD" in tags and "VB" not in tags:
        return _OTHER_PASTS[word]
    for lemma, tag in analyses(word):
        if tag in tags:
            return lemma
    return None


def has(word: str, word_class: str) -> bool:
    """Whether this is a lemma of the class."""
    return _facts(word, word_class) is not None


def is_known(word: str) -> bool:
    return word in _entries() or bool(analyses(word))


def is_noun(word: str) -> bool:
    return lemma_as(word, "NN", "NNS") is not None


def is_mass(noun: str) -> bool:
    """Whether the noun never takes "a"."""
    return (_facts(noun, NOUN) or {}).get("cnt") == "no"


def is_count(noun: str) -> bool:
    """Whether the noun always needs a determiner in the singular."""
    return (_facts(noun, NOUN) or {}).get("cnt") == "yes"


def is_everyday(word: str) -> bool:
    """Whether the word's lemma is in the small vocabulary with which dictionaries define others."""
    return any("ldv" in _entries().get(lemma, ()) for lemma, _ in analyses(word))


def is_everyday_noun(word: str) -> bool:
    """The same for a word of which that vocabulary has only the noun."""
    return "ldv" in (_facts(lemma_as(word, "NN", "NNS") or "", NOUN) or {})


def is_of_person(noun: str) -> bool:
    """The dictionary gives a gender to some nouns for people."""
    return "g" in (_facts(noun, NOUN) or {})
