"""What a learnt tree's words claim, beside its relations. It does not depend on the input."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from grammars.english import dictionary, paraphrases, units
from grammars.english.clauses import MODALS, is_adverb, is_finite
from grammars.english.kinds import EntityKind, kind_of_noun
from grammars.english.lists import word_set
from grammars.english.morphology import is_plural, singular
from grammars.english.paraphrases import lemmas, says
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import is_participle, is_past
from grammars.english.syntax import (
    COPULA_NUMBERS,
    PAST_COPULAS,
    RELATION_STAND_INS,
    TELLING_PREPOSITIONS,
)
from grammars.english.words import (
    AUXILIARIES,
    CLAUSE_CONJUNCTION,
    CONJUNCTION,
    DETERMINERS,
    FUNCTION_WORDS,
    INDEFINITE_ARTICLES,
    POSSESSIVES,
    POSSESSOR,
    PREPOSITIONS,
    SUBJECT_RELATIVES,
    is_word,
)
from grammars.worded_tree import Leaf, WordedTree, category

_LASTING = word_set("kinds", "lasting")
_PRESENT_AUXILIARIES = word_set("syntax", "present_auxiliaries")
_BARE_NOUNS = word_set("relation_names", "bare_nouns")
_SHAPES = {shape.relation for shape in Shape}
_Triple = tuple[str, str, str]


class Telling(StrEnum):
    """How much of a relation's name a tree says."""

    ALL = "all"
    SOME = "some"
    NONE = "none"
    WRONG = "wrong"  # it drops a word such as "first", or turns the relation round


class Claims(NamedTuple):
    """What a tree's words assert.

    `descriptions` tell what an entity is, by its variable: the "dish" of "the dish A".

    `paraphrases` are its other words that no relation's name accounts for: "comes from".
    """

    telling: tuple[Telling, ...] = ()  # for each relation
    descriptions: tuple[tuple[str, str], ...] = ()
    paraphrases: tuple[str, ...] = ()
    frame: str = ""  # its prepositions, which are all that "A is in B" has
    units: tuple[str, ...] = ()
    counting: tuple[str, ...] = ()  # the variables that a plural noun follows: "B pages"
    commas: tuple[tuple[str, str], ...] = ()  # the variables that a bare comma joins
    places: tuple[str, ...] = ()  # the variables that "where" follows
    is_negative: bool = False
    is_present: bool = False
    is_garbled: bool = False  # "A owner is B"; "and the leader is B", which does not say whose
    is_clipped: bool = False  # "A is manager of B", which suits only some nouns

    def as_json(self) -> dict[str, object]:
        return {name: each for name, each in self._asdict().items() if each}

    @classmethod
    def from_json(cls, row: Mapping[str, Any]) -> "Claims":
        return cls(**{**row, "telling": tuple(map(Telling, row["telling"]))})


def claims_of(tree: WordedTree) -> Claims:
    tokens = tree.tokens
    words = [each.word.lower() for each in tokens]
    names = [_name(relation) for _, relation, _ in tree.relations]
    own = [word for name in names for word in (*name.words, *name.qualifier.split())]
    unit_places = set(_unit_places(tokens))
    described = dict(_described(tokens))
    strays = [
        at
        for at in range(len(tokens))
        if _is_content(words, at)
        and lemmas(words[at]).isdisjoint(paraphrases.LIGHT_WORDS)
        and not any(says(words[at], each) for each in own)
        and not (at in unit_places and any(name.unit for name in names))
    ]
    slots = [at for at, each in enumerate(tokens) if each.variable]
    return Claims(
        tuple(_telling(tokens, *each) for each in zip(tree.relations, names, strict=True)),
        tuple((described[at], singular(words[at])) for at in strays if at in described),
        tuple(_lemma(words[at]) for at in strays if at not in described),
        f"( {' '.join(word for word in words if word in PREPOSITIONS)} )",
        tuple(tokens[at].word for at in sorted(unit_places)),
        tuple(tokens[at].variable for at in slots if any(map(is_plural, _run(tokens[at + 1 :])))),
        tuple(
            (tokens[first].variable, tokens[second].variable)
            for first, second in pairwise(slots)
            if words[second - 1] == "," and len(_run(tokens[first + 1 :])) == second - first - 2
        ),
        tuple(tokens[at].variable for at in slots if "where" in words[at + 1 : at + 3]),
        any(not lemmas(word).isdisjoint(paraphrases.NEGATIVES) for word in words if word),
        _is_present(tokens) and _LASTING.isdisjoint(words),
        _lacks_possessor(tree, words) or _has_stray_comma(tokens),
        _lacks_article(tokens),
    )


def _name(relation: str) -> RelationName:
    """A tree for any relation of a shape has stand-ins for its name."""
    if relation in _SHAPES:
        return RelationName(tuple(" ".join(RELATION_STAND_INS.values()).split()))
    return relation_name(relation)


def _lacks_possessor(tree: WordedTree, words: Sequence[str]) -> bool:
    first, *rest = tree.tokens
    if CLAUSE_CONJUNCTION in words and POSSESSIVES.isdisjoint(words):
        return any(first.variable in each[::2] for each in tree.relations)
    run = _run(rest)
    if not (run and first.variable and category(first.node) == "NP") or tree.schema.auxiliary:
        return False
    is_verb = is_finite(run[0]) or is_adverb(run[0])
    return not is_verb or any(word in COPULA_NUMBERS for word in words[len(run) + 1 :][:1])


def _has_stray_comma(tokens: Sequence[Leaf]) -> bool:
    """ "the area, of A is B", or "A is, B"."""
    threes = zip(tokens, tokens[1:], tokens[2:], strict=False)
    return any(
        comma.word == ","
        and (
            after.word == "of"
            or before.word in COPULA_NUMBERS
            or (before.word and after is tokens[-1])
        )
        for before, comma, after in threes
    )


def _lacks_article(tokens: Sequence[Leaf]) -> bool:
    for at, token in enumerate(tokens):
        if token.word in AUXILIARIES or token.word in PREPOSITIONS:
            run = _run(tokens[at + 1 :])
            is_counted = bool(run) and dictionary.is_count(run[-1]) and run[-1] not in _BARE_NOUNS
            if is_counted and not is_participle(run[0]) and not is_plural(run[-1]):
                return True
    return False


def _lemma(word: str) -> str:
    return word if word in AUXILIARIES else min(lemmas(word), key=lambda each: (len(each), each))


def _is_content(words: Sequence[str], at: int) -> bool:
    """Also "from", and the "was" of "A was B", which says that it no longer is."""
    word = words[at]
    if word in PAST_COPULAS:
        return not any(map(is_participle, words[at + 1 : at + 3]))
    if word in MODALS or (word == "been" and not any(map(is_participle, words[at + 1 : at + 2]))):
        return True
    if word in TELLING_PREPOSITIONS:
        return word != "for" and not (
            at
            and is_word(words[at - 1])
            and words[at - 1] not in FUNCTION_WORDS
            and words[at - 1] != CONJUNCTION
        )
    return is_word(word) and word.strip("(.)") not in FUNCTION_WORDS


def _run(tokens: Sequence[Leaf]) -> list[str]:
    """The content words up to the next small word, mark or slot."""
    words = (each.word for each in tokens)
    return list(takewhile(lambda word: word[:1].isalnum() and word not in FUNCTION_WORDS, words))


def _unit_places(tokens: Sequence[Leaf]) -> Iterator[int]:
    for at, token in enumerate(tokens):
        before = [each.word for each in tokens[max(at - 2, 0) : at]]
        is_placed = before[-1:] in ([""], ["in"], ["("], ["square"]) or token.word in (
            "feet",
            "metres",
        )
        if (
            token.word
            and is_placed
            and token.word not in FUNCTION_WORDS
            and units.unit_of(token.word)
        ):
            yield at


def _described(tokens: Sequence[Leaf]) -> Iterator[tuple[int, str]]:
    """The place of each word that describes an entity, with the entity's variable."""
    words = [each.word for each in tokens]
    for at, token in enumerate(tokens):
        if not token.variable:
            continue
        # "the dish A", "the city of A", "architect A"
        end = at - (words[at - 1] in ("of", ",") if at else 0)
        run = _run(tokens[:end][::-1])
        opener = words[end - len(run) - 1] if end > len(run) else "the"
        is_apposed = opener in DETERMINERS or (opener in PREPOSITIONS and end == at)
        if words[at - 1 : at] == ["of"]:
            is_apposed = bool(run) and opener == "the" and kind_of_noun(run[0]) is EntityKind.PLACE
        if run and is_apposed and dictionary.is_noun(run[0]):
            yield from ((place, token.variable) for place in range(end - len(run), end))
        # "the A region"
        if at and words[at - 1] in DETERMINERS:
            yield from ((at + 1 + n, token.variable) for n in range(len(_run(tokens[at + 1 :]))))
        # "A is a dish", "A, a dish"
        start = at + 1
        while words[start : start + 1] and words[start] in (
            ",",
            CONJUNCTION,
            *SUBJECT_RELATIVES,
            *COPULA_NUMBERS,
        ):
            start += 1
        if start > at + 1 and INDEFINITE_ARTICLES.intersection(words[start : start + 1]):
            nouns = takewhile(lambda word: not is_participle(word), _run(tokens[start + 1 :]))
            yield from ((start + 1 + n, token.variable) for n, _ in enumerate(nouns))


def _is_present(tokens: Sequence[Leaf]) -> bool:
    for before, token in pairwise(tokens):
        follows_subject = before.word in (CONJUNCTION, "now", *SUBJECT_RELATIVES) or (
            before.variable and category(before.node) == "NP"
        )
        if token.word in _PRESENT_AUXILIARIES or (
            follows_subject
            and dictionary.lemma_as(token.word, "VBZ", "VBP")
            and not dictionary.lemma_as(token.word, "VBD")
        ):
            return True
    return False


def _telling(tokens: Sequence[Leaf], triple: _Triple, name: RelationName) -> Telling:
    if triple[1] in _SHAPES:
        return Telling.ALL
    words = [each.word for each in tokens if each.word]
    content = [each.lower() for each in name.words if each.lower() not in FUNCTION_WORDS]
    unsaid = [each for each in content if not any(says(word, each) for word in words)]
    must = [*name.qualifier.split(), *(each for each in content if _is_restrictive(each))]
    if not all(any(says(word, each) for word in words) for each in must) or _is_reversed(
        tokens, triple, name
    ):
        return Telling.WRONG
    keys = [
        each for each in content if lemmas(each).isdisjoint(paraphrases.DISPENSABLE_WORDS)
    ] or content
    missing = [each for each in keys if each in unsaid]
    if len(missing) == len(keys):
        # "is named B" does not give a runway's name.
        return Telling.WRONG if len(unsaid) < len(content) else Telling.NONE
    # The object's own class may go unsaid: "serves B" for `cityServed`.
    is_whole = all(
        kind_of_noun(each) and each in (name.head, content[0]) and is_participle(content[-1])
        for each in missing
    )
    return Telling.ALL if is_whole else Telling.SOME


def _is_restrictive(word: str) -> bool:
    return word in paraphrases.RESTRICTIVE_WORDS or word[0].isdigit()


def _is_reversed(tokens: Sequence[Leaf], triple: _Triple, name: RelationName) -> bool:
    """For `advisor`, "A is the advisor of B" and "B's advisor is A" are the wrong way round."""
    subject, relation, object_ = triple
    is_noun = reading_of(relation).shape in (Shape.NOUN, Shape.POSSESSION)
    if not is_noun or is_past(name.head) or name.head in paraphrases.CLASSIFYING_NOUNS:
        return False
    skeleton = []
    for each in tokens:
        if each.variable in (subject, object_):
            mark = "S" if each.variable == subject else "O"
            skeleton.append(mark + "'s" * (category(each.node) == POSSESSOR))
        elif each.word in COPULA_NUMBERS:
            skeleton.append("is")
        elif each.word in PREPOSITIONS:
            skeleton.append("of")
        elif each.word and (
            singular(each.word.lower()) == name.head
            or (name.head.endswith(each.word.lower()) and len(each.word) > 3)
        ):
            skeleton.append("N")
    return " ".join(skeleton) in ("S is N of O", "N of O is S", "O's N is S", "S is O's N")
