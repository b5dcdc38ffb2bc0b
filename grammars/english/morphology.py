"""Inflection of nouns and verbs: by the dictionary, and by rule for the words that it lacks.

inflex is asked only about such nouns, and about Latin and Greek plurals, which it alone gets right.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from grammars.english import dictionary
from grammars.english.words import PARTICLES, PREPOSITIONS, head_position, is_designator

_CACHE = 65536
_BE = {"VB": "be", "VBP": "are", "VBZ": "is", "VBD": "was", "VBN": "been", "VBG": "being"}
_CLASSICAL_ENDING = re.compile(r"(?:ium|ulum|[^e]llum|eus|[cl]us|ix|ex|lga|rva|[^m]ion)$")
_MAY_BE_CLASSICAL = re.compile(r"(?:um|us|[ie]x|a|on|is)$")
_TAKES_E = re.compile(
    r"(?:[^aeiou][aeiouy][bcdgkmstvz]|[cuvz]|[^n]g|ang|[^s]s|[^aeiourl]l|[^aeo][aiou][rln]|creat)$"
    r"(?<!limit)(?<!ibit)(?<!osit)(?<!edit)(?<!isit)"
)
_MAY_BE_PLURAL = re.compile(r"-|(?:[saix]|ae|en|im|ice|eet|eeth|eese|people)$")
_SINGULAR_ENDING = re.compile(r"(?:ss|us|is)$")


def _inflex(noun: str) -> Any:
    from inflex import Noun  # slow to import, and seldom needed

    return Noun(noun)


def _on_head(name: str, head: str) -> str:
    words = name.split(" ")
    words[head_position(tuple(words))] = head
    return " ".join(words)


@lru_cache(maxsize=4096)
def head_word(name: str) -> str:
    words = tuple(name.split(" "))
    return words[head_position(words)]


def _inside_compound(word: str, inflect: Callable[[str], str]) -> str | None:
    """The compound with its inner head inflected, if it has one: "runners-up", but "start-ups"."""
    parts = word.split("-")
    at = head_position(tuple("of" if each == "de" else each for each in parts))
    is_phrasal = parts[at + 1 :] == [parts[-1]] and parts[-1] in PARTICLES | PREPOSITIONS
    if at == len(parts) - 1 or (is_phrasal and not parts[at].endswith(("er", "ers"))):
        return None
    is_noun = is_phrasal or "de" in parts or dictionary.is_noun(parts[at].lower())
    if not is_noun or is_designator(parts[-1]):
        return None
    return "-".join((*parts[:at], inflect(parts[at]), *parts[at + 1 :]))


@lru_cache(maxsize=_CACHE)
def plurals(name: str) -> tuple[str, ...]:
    """The plurals of a noun phrase, the likelier first ("cilia", then "ciliums")."""
    head = head_word(name)
    if "/" in head:
        parts = (plurals(each)[0] if dictionary.is_noun(each) else each for each in head.split("/"))
        return (_on_head(name, "/".join(parts)),)
    if compound := _inside_compound(head, lambda each: plurals(each)[0]):
        return (_on_head(name, compound),)
    if not head.isalpha() or head.isupper():
        return (_on_head(name, head + "s"),)
    known = dictionary.inflected(head, "NNS") or (
        head if dictionary.lemma_as(head, "NNS") else None
    )
    if known and not _MAY_BE_CLASSICAL.search(head):
        return (_on_head(name, known),)
    noun = _inflex(head)
    forms = [known or noun.plural(), noun.classical().plural(), noun.plural()]
    if _CLASSICAL_ENDING.search(head):
        forms.insert(0, forms[1])
    return tuple(dict.fromkeys(_on_head(name, form) for form in forms))


@lru_cache(maxsize=_CACHE)
def singular(name: str) -> str:
    head = head_word(name)
    if re.fullmatch(r"\w*[A-Z]{2}\d*s", head):
        return _on_head(name, head[:-1])
    if "/" in head:
        return _on_head(name, "/".join(map(singular, head.split("/"))))
    if compound := _inside_compound(head, singular):
        return _on_head(name, compound)
    if not head.replace("-", "").isalpha() or head.isupper():
        return name
    lower = head.lower()
    lemmas = [lemma for lemma, tag in dictionary.analyses(lower) if tag == "NNS"]
    if lemma := next((each for each in lemmas if each != lower), None):
        is_own_word = dictionary.lemma_as(lower, "NN") == lower and not lower.endswith("s")
        return name if is_own_word else _on_head(name, head[0] + lemma[1:])
    if lemmas or dictionary.is_noun(lower) or _SINGULAR_ENDING.search(head):
        return name
    if dictionary.is_known(lower) and not lower.endswith("s"):
        return name
    if not _MAY_BE_PLURAL.search(lower):
        return name
    return _on_head(name, head[:-1] if head.endswith("ves") else _inflex(head).singular())


@lru_cache(maxsize=_CACHE)
def is_plural(name: str) -> bool:
    """Also of a noun that has no singular, such as "headquarters"."""
    head = head_word(name).lower()
    is_only_plural = dictionary.lemma_as(head, "NNS") and not dictionary.lemma_as(head, "NN")
    return bool(is_only_plural) or singular(name).lower() != name.lower()


@lru_cache(maxsize=_CACHE)
def conjugate(lemma: str, tag: str) -> str:
    """The form of a verb, phrasal or not, for a Penn tag."""
    verb, space, particle = lemma.partition(" ")
    if verb == "be":
        form = _BE[tag]
    elif tag in ("VB", "VBP") or len(verb) < 2 or not verb[-1].isalpha():
        form = verb
    else:
        form = dictionary.inflected(verb, tag) or _regular(verb, tag)
    return form + space + particle


def _regular(verb: str, tag: str) -> str:
    if tag == "VBG":
        return re.sub(r"(?<=[^eoy])e$", "", verb) + "ing"
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", verb)
    if tag == "VBZ":
        return stem + ("es" if stem.endswith(("s", "x", "z", "ch", "sh")) else "s")
    return stem.removesuffix("e") + "ed"


@lru_cache(maxsize=_CACHE)
def verb_lemmas(form: str) -> tuple[str, ...]:
    """The verbs that have this form, the likelier first; the form itself comes last."""
    verb, space, particle = form.lower().partition(" ")
    if verb in (*_BE.values(), "were"):
        return ("be" + space + particle, form.lower())
    known = [lemma for lemma, tag in dictionary.analyses(verb) if tag in _BE]
    if known:
        lemmas = sorted(known, key=lambda lemma: (lemma == verb, lemma == "born"))
        return tuple(lemma + space + particle for lemma in dict.fromkeys([*lemmas, verb]))
    guesses = [re.sub(r"(?<=..)ie[sd]$", "y", verb)]
    for ending in ("ing", "ed", "es", "s"):
        if verb.endswith(ending) and len(stem := verb.removesuffix(ending)) > 1:
            takes_e = ending != "s" and _TAKES_E.search(stem)
            guesses += [stem + "e", stem] if takes_e else [stem, stem + "e"]
            break
    lemmas = [
        guess
        for guess in guesses
        if guess != verb and any(conjugate(guess, tag) == verb for tag in _BE)
    ]
    return tuple(lemma + space + particle for lemma in dict.fromkeys([*lemmas, verb]))


def agree(word: str, plural: bool) -> str:
    """A finite verb or a pronoun in the given number."""
    pairs = (("is", "are"), ("was", "were"), ("has", "have"), ("does", "do"))
    pronouns = (("it", "them"), ("its", "their"), ("itself", "themselves"))
    for pair in (*pairs, *pronouns):
        if word in pair:
            return pair[plural]
    is_third_person = word.partition(" ")[0].endswith("s")
    lemma = verb_lemmas(word)[0] if is_third_person else word
    return conjugate(lemma, "VBP" if plural else "VBZ")


def is_derived_noun(noun: str) -> bool:
    """Whether a noun has the ending of an abstract one, such as "rotation"."""
    return noun.endswith(("ion", "ing", "sis"))


def may_be_adjective(value: str) -> bool:
    """Whether a value is one small word, or a compound such as "pear shaped"."""
    return bool(re.fullmatch(r"[^\W\d_]+(?:[ -][^\W\d_]+ed)?", value)) and value.islower()


def is_list_of_names(name: str) -> bool:
    """ "Ann Voss and Tom Ferry" are two, and "Trinidad and Tobago" is one."""
    is_list = name[1:].islower() and (" and " in name or name.count(",") > 1)
    return is_list or bool(re.fullmatch(r"[A-Z]\S+ [A-Z]\S+ (?:and|&) [A-Z]\S+ [A-Z]\S+", name))
