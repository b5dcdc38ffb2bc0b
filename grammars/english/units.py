"""Units of measure and currencies, in any spelling. Babel knows their names and symbols."""

import re
from functools import cache, lru_cache

from grammars.english import dictionary
from grammars.english.currencies import codes_of
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import singular

MULTIPLIERS = word_set("units", "multipliers")
_MODIFIERS = word_set("units", "modifiers")
_NO_UNITS = word_set("units", "lookalikes")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})")


@cache
def _spellings() -> tuple[dict[str, str], dict[str, str]]:
    """The unit of each name, in lower case, and of each symbol."""
    from babel import Locale  # only an input with a unit waits for it

    names = word_table("units", "names")
    symbols: dict[str, str] = {}
    for locale in map(Locale.parse, ("en_GB", "en")):
        for unit, lengths in locale._data["unit_patterns"].items():
            for length, patterns in lengths.items():
                for pattern in (patterns.get("one"), patterns.get("other")):
                    text = pattern.get("nominative", "") if hasattr(pattern, "get") else pattern
                    if spelling := " ".join((text or "").replace("{0}", "").split()):
                        if length == "long":
                            names.setdefault(spelling.lower(), unit)
                        elif length == "short":
                            symbols.setdefault(spelling, unit)
    for code, name in Locale.parse("en").currencies.items():
        symbols.setdefault(code, code)
        for spelling in (name.lower(), f"{name.lower()}s"):
            names.setdefault(spelling, code)
    for symbol, name in word_table("units", "symbols").items():
        symbols.setdefault(symbol, names[name])
    return names, symbols


@lru_cache(maxsize=4096)
def unit_words(text: str) -> tuple[str, ...]:
    """`cubicCentimetres` is "cubic centimetres". Symbols such as "kWh" stay whole."""
    words = []
    for word in text.replace("_", " ").split():
        parts = _HUMP.split(word)
        words += [part.lower() for part in parts] if len(parts) > 1 else parts
    return tuple(words)


@lru_cache(maxsize=4096)
def unit_of(text: str) -> str | None:
    """The same identifier for "m", "metres" and "Meter". None if the text is no known unit."""
    spelling = " ".join(unit_words(text))
    if not spelling or spelling.lower() in _NO_UNITS:
        return None
    names, symbols = _spellings()
    return symbols.get(spelling) or names.get(spelling.lower())


def unit_in_any_case(word: str) -> str | None:
    """The right spelling of a unit in a name such as `WEIGHT_KG`, if only one unit fits."""
    if word.lower() in _NO_UNITS:
        return None
    if word.lower() in _spellings()[0]:
        return word.lower()
    fitting = [symbol for symbol in _spellings()[1] if symbol.lower() == word.lower()]
    if word in fitting and word.islower():
        return word
    return word.lower() if word.lower() in fitting else next(iter(fitting), None)


def is_unit(text: str) -> bool:
    """Also "million euros", "mg/dl" and "inhabitants per square kilometre"."""
    words = unit_words(text)
    if not words or unit_of(text):
        return bool(words)
    parts = [part for word in words for part in word.split("/") if part not in _MODIFIERS]
    known = [part.lower() in MULTIPLIERS or bool(unit_of(part)) for part in parts]
    is_rate = "per" in words[1:-1]
    return bool(known) and (
        all(known) or is_rate or (len(parts) == 2 and known[-1] and parts[1].islower())
    )


def make_a_rate(first: str, second: str) -> bool:
    """Whether two symbols have lost their slash, as in `t_ha` and `km_h`, but not `kw_h`."""
    above, below = (_spellings()[1].get(each, "").partition("-")[0] for each in (first, second))
    return above in ("mass", "length", "volume") and below in {"area", "volume", "duration"} - {
        above
    }


def same_unit(first: str, second: str) -> bool:
    def plain(text: str) -> list[str]:
        return [unit_of(word) or word.lower() for word in unit_words(text)]

    if plain(first) == plain(second) or not codes_of(first).isdisjoint(codes_of(second)):
        return True
    return (unit_of(first) or first) == unit_of(second)


def agreeing(text: str, is_one: bool) -> str:
    """A unit's name in the number's form: "1 metre", "2 kilometres per second"."""
    words = list(unit_words(text))
    per = words.index("per") if "per" in words[1:] else len(words)
    head = next((at for at, word in enumerate(words[:per]) if word.startswith("degree")), per - 1)
    is_multiplied = not MULTIPLIERS.isdisjoint(words)
    for at in (head, len(words) - 1) if per < len(words) else (head,):
        lemma = dictionary.lemma_as(words[at], "NNS") or dictionary.lemma_as(words[at], "NN")
        plural = f"{words[at]}s"
        if not lemma and _spellings()[0].get(plural, "") == _spellings()[0].get(words[at]):
            words[at] = plural if at == head and (is_multiplied or not is_one) else words[at]
        is_name = lemma and (words[at] in _spellings()[0] or words[at] != lemma)
        if lemma and is_name and lemma not in MULTIPLIERS:
            is_singular = (is_one and not is_multiplied) if at == head else words[at - 1].isalpha()
            words[at] = lemma if is_singular else dictionary.inflected(lemma, "NNS") or words[at]
    return " ".join(singular(each) if each in MULTIPLIERS else each for each in words)
