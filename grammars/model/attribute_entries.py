"""The schemas and entries for attributes and acts: how they are made, and what one says.

A frame's entry names its subject, as in `instance-of(?A ?Name)`. A value's own words come to a leaf
by a variable, from `instance-of(?B ?V)`. With `?V/green` or a constant, the entry is that value's.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from itertools import groupby, pairwise
from typing import NamedTuple

from grammars import flat_trees
from grammars.english import markers
from grammars.english.articles import INDEFINITE
from grammars.english.attributes.forms import (
    CLAUSE,
    CLOSE,
    FINISHED,
    FORMS,
    MAIN_VERB,
    NOTHING,
    NOUN,
    OPEN,
    OPEN_NOUNS,
    PLURAL_PREDICATE,
    PREDICATES,
    STOPS,
    SUBJECTS,
    VALUE,
    PieceForm,
    PieceKind,
    in_number,
    last_after,
    value_slot,
)
from grammars.english.attributes.words import INDEFINITE_PRONOUNS
from grammars.english.clauses import Words
from grammars.english.morphology import is_plural
from grammars.english.words import SENTENCE_BREAK
from grammars.geni.writer import format_lexicon
from grammars.model.statistics import EntryStatistics
from tag.features import ANY, Features, Value, Variable, features
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind

FAMILY, ACT_PREFIX = "attribute.", "act."
ANY_VALUE, INDIFFERENT = "*", "dontcare"
NAMING = "instance-of"
OWNERS = Variable("A"), Variable("A2")
NAMES = Variable("Name"), Variable("Name2")
OBJECT = Variable("B")
_STATE = ("noun", "verb", "list")
_HOSTS = frozenset(("NOM", "VP", "S"))
_MOST_ADJECTIVES = 30

Made = tuple[Schema, Entry]


class Saying(NamedTuple):
    """An attribute that an entry says, with one value's key or `ANY_VALUE`."""

    relation: str
    value: str = ANY_VALUE


class AttributePiece(NamedTuple):
    """An attribute's words in one form.

    A phrase stands `after` the noun or one of some attributes, and an object after one of some
    leads. `lead` is what a later object may share. Of two adjectives, that of the lower `level` is
    nearer to the noun. No relative clause follows a piece that `ends_in_name`.
    """

    form: PieceForm
    words: Words
    slot: str
    number: str = ""
    after: frozenset[str] = frozenset()
    lead: str = NOTHING
    level: int = 1
    ends_in_name: bool = False


def in_numbers(piece: AttributePiece, numbers: Iterable[str]) -> list[AttributePiece]:
    """The piece in each of these numbers if its verb agrees with a noun, and else as it is."""
    if not piece.form.agrees:
        return [piece]
    return [piece._replace(words=in_number(piece.words, each), number=each) for each in numbers]


def piece_entry(
    piece: AttributePiece,
    saying: Saying,
    family: str = FAMILY,
    slots: Mapping[str, Node] | None = None,
) -> Made:
    """`slots` has a substitution node for any token that a noun phrase is to fill."""
    form, is_main = piece.form, piece.form is MAIN_VERB
    leaves = list(_leaves((*form.joint, *piece.words), slots or {}))
    top = {"cat": "VP" if is_main else _HOSTS, "idx": OWNERS[0]}
    top |= {"clause": "+"} if form.needs_statement else {}
    asks, gives = _states(form)
    if form.part is PieceKind.ADJECTIVE:
        leaves.append(flat_trees.foot("host", cat="NOM", idx=OWNERS[0], last=NOUN, **asks))
        gives |= {"last": NOUN, "lead": NOTHING}
    elif not is_main:
        leaves.insert(0, flat_trees.foot("host", cat=_HOSTS, idx=OWNERS[0], **asks))
    leaves, shape = _anchored(leaves)
    schema, entry = flat_trees.flat_tree(
        f"{family}{form.name}_{shape}",
        features(**top),
        leaves,
        (OWNERS[0], *[OBJECT] * bool(slots)),
        equations=tuple(_equations(piece)),
        bottom=features(**gives),
    )
    literals = said(saying, OBJECT, Variable("V") if VALUE in piece.words else None)
    return schema, _with_variables(entry, {VALUE: Variable("V")}, literals[: 1 if slots else 2])


def _states(form: PieceForm) -> tuple[dict[str, Value], dict[str, Value]]:
    """The features of the foot, and of the root's bottom. A variable passes a value on."""
    asks: dict[str, Value] = {}
    gives: dict[str, Value] = {}
    for name in _STATE:
        allowed = frozenset(form.asks[name].split()) if name in form.asks else None
        if name in form.gives:
            gives[name] = form.gives[name]
            asks |= {name: one_of(allowed)} if allowed else {}
        elif not (name == NOUN and form.part is PieceKind.PHRASE):
            asks[name] = gives[name] = Variable(name.title(), allowed)
    return asks, gives


def _equations(piece: AttributePiece) -> Iterator[tuple[str, Value]]:
    part = piece.form.part
    if piece.number:
        yield "n0.top.num", piece.number
    if part is PieceKind.ADJECTIVE:
        level = min(piece.level, _MOST_ADJECTIVES)
        yield "host.top.level", one_of(map(str, range(level)))
        yield "n0.bot.level", str(level)
        return
    yield "n0.bot.last", last_after(piece.slot, part, piece.words)
    yield "n0.bot.lead", piece.lead
    if piece.after:
        yield f"host.top.{'lead' if part is PieceKind.OBJECT else 'last'}", one_of(piece.after)
    if part is PieceKind.PHRASE:
        is_comitative = piece.words[0] == markers.COMITATIVE
        # "Near the Mill with a garden" would be heard of the Mill.
        noun = Variable("Noun", OPEN_NOUNS if is_comitative else None)
        yield "host.top.noun", noun
        yield "n0.bot.noun", "none" if piece.ends_in_name else noun
        if is_comitative:
            # All the pieces of a phrase share its top, so that it cannot have two of these.
            yield "n0.top.with", piece.slot


def frame_entry(
    tokens: Words,
    act: str,
    sayings: Sequence[Saying],
    family: str = FAMILY,
    slots: Mapping[str, Node] | None = None,
) -> Made:
    """The initial tree of a frame, which says the `act` and these attributes of its own."""
    is_open = not act and not slots and OPEN not in tokens and PREDICATES.keys().isdisjoint(tokens)
    nodes = {**(slots or {})}
    for token, (number, owner) in PREDICATES.items():
        top = _site_top("VP", OWNERS[owner], number, not act and tokens[-1] == token)
        nodes[token] = flat_trees.slot("", **top)
    leaves, shape = _anchored(list(_with_sites(tokens, nodes, not act)))
    owners = OWNERS[: 1 + (SUBJECTS[1] in tokens)]
    state = {"last": CLAUSE, "lead": NOTHING, "list": "plain", "noun": "none", "verb": NOTHING}
    sort = "clause" if is_open else "pair" if owners[1:] else "act" if act else "statement"
    schema, entry = flat_trees.flat_tree(
        f"{family}{sort}_{shape}",
        features(**(_site_top("S", OWNERS[0], "sg", True) if is_open else {"cat": "S"})),
        leaves,
        owners,
        is_closed=not is_open,
        bottom=features(**state) if is_open else (),
    )
    words = dict(zip(SUBJECTS, NAMES, strict=True))
    literals = [Literal(ACT_PREFIX + act, (OWNERS[0], Variable("Act")))] * bool(act)
    for at, saying in enumerate(sayings):
        word = words[value_slot(at)] = Variable(f"V{at + 1}")
        literals += said(saying, Variable(f"B{at + 1}"), word if value_slot(at) in tokens else None)
    literals += (Literal(NAMING, each) for each in zip(owners, NAMES, strict=False))
    return schema, _with_variables(entry, words, literals)


def _site_top(
    category: str, owner: Variable, number: str, ends_statement: bool
) -> dict[str, Value]:
    clause = "+" if ends_statement else NOTHING
    finished = one_of(FINISHED.split())
    return {"cat": category, "idx": owner, "num": number, "list": finished, "clause": clause}


def _with_sites(tokens: Words, slots: Mapping[str, Node], is_statement: bool) -> Iterator[Node]:
    while OPEN in tokens:
        start, end = tokens.index(OPEN), tokens.index(CLOSE)
        yield from _leaves(tokens[:start], slots)
        words, is_last = tokens[start + 1 : end], is_statement and end == len(tokens) - 1
        is_name = SUBJECTS[0] in words
        is_pronoun = words[-1] in INDEFINITE_PRONOUNS
        has_verb = is_last and markers.EXISTENTIAL not in tokens[:start]
        number = "pl" if words[-1][0] != "{" and is_plural(words[-1]) else "sg"
        state = {"last": NOUN, "lead": NOTHING, "list": "plain", "verb": "-+"[has_verb]}
        state |= {"noun": "name" if is_name else "+", "level": "0-"[is_name or is_pronoun]}
        sort = "name" if is_name else "pronoun" if is_pronoun else NOUN
        yield Node(
            f"{sort}-{number}{'-v' * has_verb}{'-c' * is_last}-{tokens.count(OPEN)}",
            NodeKind.PLAIN,
            features(**_site_top("NOM", OWNERS[0], number, is_last)),
            features(**state),
            tuple(_leaves(words, slots)),
        )
        tokens = tokens[end + 1 :]
    yield from _leaves(tokens, slots)


def _leaves(tokens: Words, slots: Mapping[str, Node]) -> Iterator[Node]:
    """Plain words share a leaf. "a" has its own, since it may become "an"."""
    for is_plain, run in groupby(tokens, lambda each: each.isalpha() and each != INDEFINITE):
        for token in [" ".join(run)] if is_plain else run:
            yield slots.get(token) or flat_trees.word(token)


def with_breaks(tokens: Words) -> Words:
    """A frame's tokens as a tree has them: marked between its sentences, with no last full stop."""
    marked = [e for each in tokens for e in ((each, SENTENCE_BREAK) if each in STOPS else (each,))]
    marked = marked[:-1] if marked[-1] == SENTENCE_BREAK else marked
    return tuple(each for each in marked if each != ".")


def _anchored(leaves: list[Node]) -> tuple[list[Node], str]:
    """The leaves with the longest words as their anchor, and their shape for a family's name."""
    worded = [e for e in leaves if e.words and e.words[0][0].isalnum()]
    head = max(worded, key=lambda each: len(each.words[0]), default=None)

    def spelt(leaf: Node) -> str:
        if leaf.children:
            return f"{leaf.name}.{len(leaf.children)}"
        if leaf.kind is NodeKind.SUBSTITUTION:
            marks = (leaf.shown(each) for each in ("cat", "num", "idx", "clause"))
            return "".join(char for char in "".join(marks) if char.isalnum() or char == "+")
        return "X" if leaf is head else "x" * bool(leaf.words)

    anchored = [flat_trees.anchor(each.words[0]) if each is head else each for each in leaves]
    return anchored, "_".join(filter(None, map(spelt, leaves)))


def said(saying: Saying, variable: Variable, word: Variable | None) -> list[Literal]:
    """The literals of an attribute. `word` is the variable by which a leaf prints its value."""
    value: Value = word or ANY
    if saying.value != ANY_VALUE:
        value = replace(word, allowed=frozenset((saying.value,))) if word else saying.value
    return [Literal(saying.relation, (OWNERS[0], variable)), Literal(NAMING, (variable, value))]


def _with_variables(entry: Entry, words: Mapping[str, Value], literals: Iterable[Literal]) -> Entry:
    equations: Features = tuple(
        (path, words.get(each, each) if isinstance(each, str) and path.endswith(".lex") else each)
        for path, each in entry.equations
    )
    return replace(entry, equations=equations, semantics=tuple(literals))


def form_in(entry: Entry) -> PieceForm | None:
    """The form that a piece's family is named after."""
    return _form_of_family(entry.family)


@lru_cache(maxsize=1024)
def _form_of_family(family: str) -> PieceForm | None:
    return FORMS.get(family.partition("_")[0].rpartition(".")[2])


def has_plural_place(tokens: Words) -> bool:
    """Whether a frame needs predicates in the plural."""
    nouns = (word for word, after in pairwise(tokens) if after == CLOSE and word[0] != "{")
    return PLURAL_PREDICATE in tokens or any(map(is_plural, nouns))


def named_grammar(
    made: Iterable[tuple[Made, EntryStatistics]],
) -> tuple[Grammar, dict[str, EntryStatistics]]:
    """The grammar of these entries, and their statistics under a name for each."""
    schemas, entries, statistics = dict[str, Schema](), [], {}
    for (schema, entry), seen in made:
        schemas[schema.family] = schema
        entry = with_name(entry)
        if (name := entry.name or "") not in statistics:
            entries.append(entry)
            statistics[name] = seen
    return Grammar(tuple(schemas[each] for each in sorted(schemas)), tuple(entries)), statistics


def with_name(entry: Entry) -> Entry:
    """Like entries get one name."""
    name = "a" + sha256(format_lexicon([entry]).encode()).hexdigest()[:10]
    return replace(entry, interface=(("entry", name),))


def one_of(values: Iterable[str]) -> Value:
    own = frozenset(values)
    return own if len(own) > 1 else min(own)


def filler_entry(words: Words, saying: Saying, top: Features) -> Made:
    """An initial tree for a slot that a frame has for one attribute."""
    leaves, shape = _anchored(list(_leaves(words, {})))
    equations = tuple((f"n0.top.{name}", value) for name, value in top)
    schema, entry = flat_trees.flat_tree(
        f"{FAMILY}filler_{shape}",
        features(cat="X", idx=OWNERS[0]),
        leaves,
        OWNERS[:1],
        is_closed=True,
        equations=equations,
    )
    literals = said(saying, OBJECT, Variable("V") if VALUE in words else None)
    return schema, _with_variables(entry, {VALUE: Variable("V")}, literals)
