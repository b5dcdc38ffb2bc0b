"""Takes a relation's name apart: its words, its unit, its qualifier and its negation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from grammars.english import dictionary, units
from grammars.english.clauses import MODALS, Words, is_adverb
from grammars.english.lists import word_set, word_table
from grammars.english.markers import NEUTER_POSSESSIVE
from grammars.english.morphology import is_plural, singular
from grammars.english.relations.run_together import words_in
from grammars.english.words import AUXILIARIES, FUNCTION_WORDS, head_position
from grammars.spelling import local_name

MEASURE_NOUNS = word_set("relation_names", "measure_nouns")
_NEGATORS = word_set("relation_names", "negators")
_BOUNDS = word_set("relation_names", "trailing_statistics")
_DURATIONS = word_set("relation_names", "durations")
_CONTRACTIONS = word_table("relation_names", "contractions")
_ABBREVIATIONS = word_table("relation_names", "abbreviations")

# A brace would make a word a slot.
_NO_BRACES = str.maketrans("{}", "  ")
_NAMESPACE = re.compile(r"<?[a-z][a-z0-9+.-]*://\S+|[A-Za-z][\w-]*:(?=[A-Za-z])\S+")
_BRACKETS = re.compile(r"[\s_]*[(\[]([^()\[\]]*)[)\]]$")
_PLURAL_MARK = re.compile(r"(?<=\w)\(s\)", re.IGNORECASE)
FLAG_MARK = re.compile(
    r"(?<=\w)\??[\s_]*[\s_(\[](?:y[/_]?n|yes[/_]no|t/f|true/false|0/1|1/0)[)\]]?\??$", re.IGNORECASE
)
_PREFIX = "".join(rf"(?<!\b(?i:{each}))" for each in ("non", "anti", "semi", "co", "pre", "e"))
_HYPHEN = re.compile(
    rf"(?<=[^\W\d]){_PREFIX}-(?=[^\W\d])|(?<=[a-z]{{2}})\.(?=[a-z]{{2}})|(?<=\w\.)-"
)
_HUMP = re.compile(
    r"(?<=[A-Za-z][a-z])(?<!Ph)(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z](?:[a-z]|(?<!s)))|(?<=[a-z]{3})(?=\d)"
)


@dataclass(frozen=True, slots=True)
class RelationName:
    """A relation's name, taken apart.

    `doesNotWeigh (kg)` has the words "does weigh", the negator "not" and the unit "kg".
    """

    words: Words
    negator: str = ""
    unit: str = ""
    qualifier: str = ""

    @property
    def key(self) -> str:
        """The same for `birthPlace`, `BIRTH_PLACE`, `birthplace` and `dbo:birthPlace`."""
        return f"{self.negator}|{spelling_key(self.words)}|{self.unit}|{self.qualifier}".lower()

    @property
    def is_plain_noun(self) -> bool:
        """Whether it is such as "its state", which shows nothing of its ends."""
        return self.words[0] == NEUTER_POSSESSIVE and len(self.words) > 1

    @property
    def lemmas(self) -> frozenset[str]:
        """Its words in lower case, with their singulars."""
        return _lemmas(self.words)

    @property
    def head(self) -> str:
        """The noun that says what the object is: "place" in `placeOfBirth` and `birthPlace`."""
        return _head(self.words)


@lru_cache(maxsize=4096)
def _lemmas(words: Words) -> frozenset[str]:
    lower = [word.lower() for word in words]
    return frozenset((*lower, *map(singular, lower)))


@lru_cache(maxsize=4096)
def _head(words: Words) -> str:
    words = words[words[0] in AUXILIARIES and len(words) > 1 :]
    return singular(words[head_position(words)].lower())


def spelt_out(words: Iterable[str]) -> list[str]:
    """With "maximum" for "max", as a name's words are."""
    return [_ABBREVIATIONS.get(each, each) for each in words]


def spelling_key(words: Iterable[str]) -> str:
    return re.sub(r"[\W_]", "", "".join(each for each in words if each.lower() != "the")).lower()


@lru_cache(maxsize=65536)
def relation_name(relation: str) -> RelationName:
    text = relation.translate(_NO_BRACES).strip()
    if _NAMESPACE.fullmatch(text):
        text = local_name(text.strip("<>")) or text
    text = FLAG_MARK.sub("", _PLURAL_MARK.sub("", text))
    bracketed: Words = ()
    if (found := _BRACKETS.search(text)) and found.start():
        text, bracketed = text[: found.start()], tuple(found[1].replace("_", " ").split())
    words, negator = _without_negator(_words(text) or (text or relation.strip("{}") or "value",))
    unit = _unit(bracketed[len(bracketed) > 1 and bracketed[0].lower() == "in" :])
    qualifier = " ".join(bracketed) if not unit else ""
    qualifier = " ".join(_words(qualifier)) if text.isupper() else qualifier
    if not unit and len(words) > 1:
        words, unit = _without_unit(words)
    return RelationName(words, negator, unit, qualifier)


def _words(text: str) -> Words:
    small = [word for word in text.split() if word.islower()] if " " in text else []
    # A column's title has capitals for all but its function words: "Years in Service".
    is_prose = bool(small) and (text[0].islower() or not FUNCTION_WORDS.issuperset(small))
    # In running words a hyphen joins, as in "editor-in-chief of". Elsewhere it is a space.
    chunks = re.split(r"[\s_]+", text if " " in text else _HYPHEN.sub(" ", text))
    opens_name = is_prose and any(each.istitle() for each in chunks[1:2]) and text[0].isupper()
    words: list[str] = []
    for chunk in filter(None, chunks):
        parts = [chunk] if is_prose and not chunk[0].islower() else _HUMP.split(chunk)
        if not is_prose and len(chunks) == len(parts) == 1 and chunk[1:].islower():
            parts = list(own) if (own := words_in(chunk.lower()))[1:] else parts
        for part in parts:
            is_kept = is_prose and (bool(words) or opens_name) and len(parts) == 1
            word = part if is_kept else _in_running_case(part, text.isupper(), is_prose)
            # The last word of `CLASS_A` is a letter, and no article.
            is_letter = part == "A" and bool(words) and text.endswith("A") and chunk is chunks[-1]
            word = part if is_letter and words[-1] not in AUXILIARIES else word
            word = "number" if word.lower() in ("no.", "nr.") else word
            if word in ("min", "mins") and words and words[-1] in _DURATIONS:
                word = "in minutes"
            spelt = _CONTRACTIONS.get(re.sub("['\u2019]", "", word.lower()))
            if words and word in _BOUNDS and part is parts[-1] and chunk is chunks[-1]:
                return _with_statistic(words, word)
            words += (spelt or _ABBREVIATIONS.get(word, word)).split()
    return tuple(words)


def _with_statistic(words: list[str], last: str) -> Words:
    """`temp_min` is a minimum, but the "min" of `commute_min` may be minutes, and so stays."""
    if last == "min" and words[1:] and words[-1] == "in":
        return (*words, "minutes")
    is_figure = is_plural(words[-1]) or any(e.startswith(words[-1]) for e in MEASURE_NOUNS)
    if last == "min" and ("average" in words or not is_figure):
        return (*words, last)
    return (_ABBREVIATIONS[last], *words)


def _in_running_case(word: str, is_shouted: bool, is_prose: bool) -> str:
    """Acronyms and proper adjectives keep their capitals."""
    lower = word.lower()
    is_common = lower in FUNCTION_WORDS or all(map(dictionary.is_known, lower.split("-")))
    if is_shouted:
        is_acronym = lower == "id" or (not is_common and len(word) < 5)
        if is_acronym and lower not in _ABBREVIATIONS:
            return word
    elif not (word.istitle() or word.islower()) or (len(word) == 1 and lower != "a"):
        return word
    if not is_common and dictionary.is_known(lower.title()):
        return lower.title()
    return word if is_prose and not is_common else lower


def _without_negator(words: Words) -> tuple[Words, str]:
    """A negator before the name's first content word negates the clause."""
    if words[:2] == ("no", "of") or (words[-1] in ("no", "no.") and len(words) > 1):
        return tuple("number" if word in ("no", "no.") else word for word in words), ""
    for at, word in enumerate(words[:-1]):
        if words[at : at + 2] == ("no", "longer") and words[at + 2 :]:
            return words[:at] + words[at + 2 :], "no longer"
        if word == "no":
            return (words[:at] or ("has",)) + words[at + 1 :], "not"
        if word in _NEGATORS:
            return words[:at] + words[at + 1 :], word
        if not (word in AUXILIARIES or word in MODALS or is_adverb(word)):
            break
    return words, ""


def _unit(words: Words) -> str:
    if len(words) == 2 and units.make_a_rate(*words):
        return "/".join(words)
    text = " ".join(words)
    if text and units.is_unit(text) and not text.isupper():
        return " ".join(units.unit_words(text.lower() if text.istitle() and text[2:] else text))
    if len(words) == 1:
        return (
            text if len(text) < 4 and units.unit_of(text) else units.unit_in_any_case(text)
        ) or ""
    return text.lower() if text and units.is_unit(text.lower()) else ""


def _without_unit(words: Words) -> tuple[Words, str]:
    """The unit of `length_km` or `timeInSeconds`."""
    for start in range(max(len(words) - 3, 1), len(words)):
        has_link = words[start - 1] == "in" and start > 1
        is_measured = words[start - 1] in MEASURE_NOUNS and words[start] not in FUNCTION_WORDS
        is_measured &= words[start - 1] != "average" or not words[start + 1 :]  # `avg_wait_min`
        if (has_link or is_measured) and words[-1] != "year" and (unit := _unit(words[start:])):
            return words[: start - has_link], unit
    return words, ""
