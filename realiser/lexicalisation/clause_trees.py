"""Gives a clause its family of trees: main clause, conjunct and relative clause, in each number."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from math import log10

from corpora.scenario import Triple
from grammars.english import dictionary
from grammars.english.clauses import OBJECT, SLOTS, SUBJECT, Clause, Words
from grammars.english.relations.word_classes import is_participle
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.words import (
    CLAUSE_CONJUNCTION,
    CLOSING_COMMA,
    CONJUNCTION,
    FUNCTION_WORDS,
    INDEFINITE_ARTICLES,
    POSSESSOR,
    PREPOSITIONS,
)
from grammars.model.statistics import Modifier
from realiser.entries import Origin, Pattern, Proposal
from realiser.lexicalisation.attachment import EVENT, LEAD, event_of, lead_of
from tag.features import Features, Value, Variable, features
from tag.grammar import Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind

# The categories of a name without its article, as in "the {object} season", and of a name as a
# class, as in "is a {object}".
BARE, CLASS = "NPB", "NPC"
_VARIABLES = {SUBJECT: "A", OBJECT: "B"}
_PARAMETERS = (Variable("A"), Variable("B"))
_NOUN_PHRASE = frozenset(("NP", "ADJP"))
_POSSESSIVE = "'s"
# The share of a clause's uses that each form is taken to have.
_POSSESSOR_FIRST, _RELATIVE, _REDUCED, _FRONTED = 0.4, 0.4, 0.2, 0.5


_ORIGIN_FEATURES: Mapping[Origin, Mapping[str, float]] = {
    Origin.PHRASE: {},
    Origin.PHRASEBOOK: {"back-off": 0.5},
    Origin.BACKOFF: {"back-off": 1.0},
}

_SHORTENED = 1.5

# Its share, its foot's category if it has one, its leaves, and its subject's number if it agrees.
_Form = tuple[float, str, Words, str]


@lru_cache(maxsize=4096)
def family(
    relation: str, clause: Clause, origin: Origin, share: float, is_time: bool
) -> tuple[Pattern, ...]:
    """`share` is how much this clause is preferred to the relation's others."""
    patterns = [_pattern(relation, origin, share, form) for form in _forms(clause)]
    for form, feature, wanted in _shortened(clause, is_time):
        patterns.append(_pattern(relation, origin, share, form, ((f"n1.top.{feature}", wanted),)))
    return tuple(patterns)


@lru_cache(maxsize=256)
def place_modifier(relation: str, origin: Origin, has_article: bool) -> Pattern:
    """A place inside a place: "Lund, Sweden", but "Leiden in the Netherlands"."""
    tokens = (SUBJECT, "in", OBJECT) if has_article else (SUBJECT, ",", OBJECT, CLOSING_COMMA)
    return _pattern(relation, origin, 1.0, (1.0, "NP", tokens, ""))


@lru_cache(maxsize=256)
def aside(relation: str, words: Words) -> Pattern:
    """A modifier between commas: "two children, aged 4 and 7"."""
    tokens = (SUBJECT, ",", *words, CLOSING_COMMA)
    return _pattern(relation, Origin.BACKOFF, 1.0, (1.0, "NP", tokens, ""))


def _forms(clause: Clause) -> Iterator[_Form]:
    owner = clause.owner
    if not owner:
        yield 1.0, "", clause.words, ""
    elif clause.noun:
        said = (*clause.noun, *clause.words)
        yield 1.0, "", ("the", *clause.noun, clause.link, owner, *clause.words), ""
        if clause.link == "of" and PREPOSITIONS.isdisjoint(clause.noun[2:]):
            yield _POSSESSOR_FIRST, "", (owner, _POSSESSIVE, *said), ""
        if clause.link == "of":
            yield _FRONTED, "S", (owner, CLAUSE_CONJUNCTION, "its", *said), "sg"
            yield _FRONTED, "S", (owner, CLAUSE_CONJUNCTION, "their", *said), "pl"
            yield _REDUCED, "NP", (owner, ",", "whose", *said, CLOSING_COMMA), ""
    else:
        for number in ("sg", "pl"):
            words = clause.agreeing(number == "pl").words
            yield 1.0, "", (owner, *words), number
            yield 1.0, "S", (owner, CONJUNCTION, *words), number
            yield _RELATIVE, "NP", (owner, ",", "which", *words, CLOSING_COMMA), number
        copula, *rest = clause.words
        if (
            copula in COPULA_NUMBERS
            and rest
            and (is_participle(rest[0]) or rest[0] in ("the", "a"))
        ):
            yield _REDUCED, "NP", (owner, ",", *rest, CLOSING_COMMA), ""


def _shortened(clause: Clause, is_time: bool) -> Iterator[tuple[_Form, str, str]]:
    """Forms that share their verb with the clause before, and what they ask of that clause.

    "was written by A *and published by B*"; "was born in Tarn *on 4 May*".
    """
    words, owner = clause.words, clause.owner
    if clause.noun or not owner:
        return
    if lead := lead_of(words):
        yield (_SHORTENED, "S", (owner, CONJUNCTION, *words[1:]), ""), LEAD, lead
    if is_time and words[-1] == OBJECT and (event := event_of(words)):
        yield (_SHORTENED, "S", (owner, *words[-2:]), ""), EVENT, event


def _pattern(
    relation: str, origin: Origin, share: float, form: _Form, asks: Features = ()
) -> Pattern:
    own_share, foot, tokens, number = form
    leaves = list(_leaves(tokens))
    texts = [text for text, label in leaves if not label]
    anchor = max(
        texts, key=lambda text: (text[0].isalpha(), text not in FUNCTION_WORDS), default=""
    )
    outline = [(text, label) if label else ("", "") for text, label in leaves]
    outline[leaves.index((anchor, ""))] = ("", "anchor")
    schema = _schema(tuple(outline), foot, number, CONJUNCTION in texts)
    equations = tuple(
        (f"{node.name}.lex", text)
        for node, (text, _) in zip(schema.root.children, leaves, strict=True)
        if node.kind is NodeKind.LEX
    )
    pattern = Pattern(schema, (Triple("A", relation, "B"),), None, ())
    modifier = Modifier.of([relation], " ".join(texts).split() if foot else ())
    scores = {
        "trees": 1.0,
        "tree frequency": log10(share * own_share),
        "relative clauses": float(modifier.opening == "which"),
        "conjuncts": float(foot == "S"),
        **_ORIGIN_FEATURES[origin],
    }
    entry = Proposal(
        (anchor,),
        schema.family,
        _PARAMETERS,
        equations=equations + asks,
        semantics=(Literal(relation, _PARAMETERS),),
        origin=origin,
        pattern=pattern,
        features=scores,
        modifier=modifier,
        schema=schema,
    )
    pattern.entries[""] = [entry]
    return pattern


def _leaves(tokens: Words) -> Iterator[tuple[str, str]]:
    """Each slot with its category, and each run of plain words with none."""
    marked: list[tuple[str, str]] = []
    for at, token in enumerate(tokens):
        if token == _POSSESSIVE and tokens[at - 1] in SLOTS:
            marked[-1] = (tokens[at - 1], POSSESSOR)
        elif token not in SLOTS:
            marked.append((token, ""))
        elif (
            at and tokens[at - 1] in INDEFINITE_ARTICLES and not _is_plain(tokens[at + 1 : at + 2])
        ):
            marked[-1] = (token, CLASS)
        else:
            marked.append((token, BARE if _is_determined(tokens[:at]) else "NP"))
    for joins, run in groupby(
        marked,
        lambda leaf: not leaf[1] and leaf[0].isalpha() and leaf[0] not in INDEFINITE_ARTICLES,
    ):
        members = list(run)
        yield from [(" ".join(text for text, _ in members), "")] if joins else members


def _is_plain(words: Words) -> bool:
    return any(word.isalpha() and word not in FUNCTION_WORDS for word in words)


def _is_determined(before: Words) -> bool:
    """Whether the slot stands inside a noun phrase that has its article: "the award {object}"."""
    for word in reversed(before):
        if word in ("the", *INDEFINITE_ARTICLES):
            return True
        if not _is_plain((word,)) or (
            word is before[-1] and dictionary.is_known(word) and not dictionary.is_noun(word)
        ):
            return False
    return False


@lru_cache(maxsize=1024)
def _schema(
    outline: tuple[tuple[str, str], ...], foot: str, number: str, shares_subject: bool
) -> Schema:
    """Its nodes have the features of induced ones, so that the two kinds combine."""
    first = next(slot for slot, _ in outline if slot)
    owner = Variable(_VARIABLES[first])
    numbered: dict[str, Value] = {"num": number} if number else {}
    leads = not foot and outline[0][1] == "NP" and bool(number)
    children = []
    for at, (slot, label) in enumerate(outline):
        name = f"n{at + 1}"
        if not slot:
            kind = NodeKind.ANCHOR if label else NodeKind.LEX
            children.append(
                Node("head" if label else f"w{at}", kind, features(cat="X"), noadj=bool(label))
            )
        elif foot and not at:
            children.append(Node(name, NodeKind.FOOT, features(cat=foot, idx=owner)))
        else:
            top: dict[str, Value] = {"cat": _NOUN_PHRASE if label == "NP" else label}
            if leads and not at:
                top = {"cat": _NOUN_PHRASE | {"PRP"}, **numbered}
            elif slot == first:
                top["aside"] = "-"
            children.append(
                Node(name, NodeKind.SUBSTITUTION, features(**top, idx=Variable(_VARIABLES[slot])))
            )
    own: dict[str, Value] = {"mode": "other", "subject": "+" if leads else "-"}
    if foot:
        own = {"aside": "+"} if foot == "NP" else {"subject": "+"} if shares_subject else {}
    top = {**own, **numbered, "cat": foot or "S", "idx": owner}
    root = Node("n0", top=features(**top), children=tuple(children), noadj=foot == "NP")
    spelt = "-".join(
        f"{_VARIABLES[slot]}{label.lower().strip('$') + 's' * (label == POSSESSOR)}"
        if slot
        else "X"
        if label
        else "x"
        for slot, label in outline
    )
    return Schema(
        f"english.{'VP' if shares_subject else foot or 'clause'}_{spelt}{number and '.'}{number}",
        root,
        bool(foot),
        parameters=_PARAMETERS,
    )
