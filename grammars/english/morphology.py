"""Inflection of nouns and verbs."""

import re
from functools import cache, lru_cache

from inflex import Noun, Verb

from grammars.english.words import IRREGULAR_VERBS, head_position

_CACHE = 65536
_BE = {"VB": "be", "VBP": "are", "VBZ": "is", "VBD": "was", "VBN": "been", "VBG": "being"}
# Stress falls on these endings, so the consonant doubles; inflex misses some of them.
_STRESSED_ENDING = re.compile(r"(?:(?<!f)(?<!dif)fer|(?<![il]i)(?<!l)mit|cur|pel|trol)$")
_CLASSICAL_ENDING = re.compile(r"(?:ium|ulum|[^e]llum|eus|[cl]us|ix|ex|lga|rva|[^m]ion)$")
_TAKES_E = re.compile(
    r"(?:[^aeiou][aeiouy][bcdgkmstvz]|[cuvz]|[^n]g|ang|[^s]s|[^aeiourl]l|[^aeo][aiou][rln]|creat)$"
    r"(?<!limit)(?<!ibit)(?<!osit)(?<!edit)(?<!isit)"
)
_F_PLURAL = re.compile(r"(?:lea|kni|hal|el|wol|\bli|loa|cal|hoo|thie|scar|wi|dwar)ves$")
_SINGULAR_ENDING = re.compile(r"(?:ss|us|is)$")


def _on_head(name: str, head: str) -> str:
    words = name.split(" ")
    words[head_position(tuple(words))] = head
    return " ".join(words)


def head_word(name: str) -> str:
    words = tuple(name.split(" "))
    return words[head_position(words)]


@lru_cache(maxsize=_CACHE)
def plurals(name: str) -> tuple[str, ...]:
    """The plurals of a noun phrase, the likelier first ("cilia", then "ciliums")."""
    head = head_word(name)
    if not head.isalpha() or head.isupper():
        return (_on_head(name, head + "s"),)
    forms = [Noun(head).plural(), Noun(head).classical().plural()]
    if _CLASSICAL_ENDING.search(head):
        forms.reverse()
    return tuple(dict.fromkeys(_on_head(name, form) for form in forms))


@lru_cache(maxsize=_CACHE)
def singular(name: str) -> str:
    head = head_word(name)
    if re.fullmatch(r"\w*[A-Z]{2}\d*s", head):
        return _on_head(name, head[:-1])
    if not head.replace("-", "").isalpha() or head.isupper() or _SINGULAR_ENDING.search(head):
        return name
    if head.endswith("ves") and not _F_PLURAL.search(head.lower()):
        return _on_head(name, head[:-1])
    return _on_head(name, Noun(head).singular())


def is_plural(name: str) -> bool:
    return singular(name).lower() != name.lower()


@lru_cache(maxsize=_CACHE)
def conjugate(lemma: str, tag: str) -> str:
    """The form of a verb, phrasal or not, for a Penn tag."""
    verb, space, particle = lemma.partition(" ")
    if verb == "be":
        form = _BE[tag]
    elif tag in ("VB", "VBP") or len(verb) < 2 or not verb[-1].isalpha():
        form = verb
    elif tag == "VBZ":
        form = Verb(verb).singular()
    elif _STRESSED_ENDING.search(verb):
        form = verb + verb[-1] + ("ing" if tag == "VBG" else "ed")
    else:
        forms = {"VBD": Verb.past, "VBN": Verb.past_part, "VBG": Verb.pres_part}
        form = forms[tag](Verb(verb))
    return form + space + particle


@cache
def _irregular_lemmas() -> dict[str, str]:
    """inflex goes only from a verb to its forms."""
    tags = ("VBD", "VBN", "VBZ")
    return {conjugate(verb, tag): verb for verb in IRREGULAR_VERBS for tag in tags}


@lru_cache(maxsize=_CACHE)
def verb_lemmas(form: str) -> tuple[str, ...]:
    """The verbs that have this form, the likelier first; the form itself comes last."""
    verb, space, particle = form.lower().partition(" ")
    if verb in (*_BE.values(), "were"):
        return ("be" + space + particle, form.lower())
    guesses = [_irregular_lemmas().get(verb, verb), re.sub(r"(?<=..)ie[sd]$", "y", verb)]
    for ending in ("ing", "ed", "es", "s"):
        if verb.endswith(ending) and len(stem := verb.removesuffix(ending)) > 1:
            if len(stem) > 3 and stem[-1] == stem[-2] and stem[-1] not in "flsz":
                guesses.append(stem[:-1])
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
    return is_list or bool(re.fullmatch(r"[A-Z]\S+ [A-Z]\S+ and [A-Z]\S+ [A-Z]\S+", name))
