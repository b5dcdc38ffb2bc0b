"""Makes the tree and the entry for one form of an event's verb or of a role's phrase."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import log10

from corpora.graph import INSTANCE_OF
from corpora.scenario import Triple
from grammars import flat_trees
from grammars.english.events.forms import Gap, RoleForm
from grammars.english.modifiers import Modifier
from grammars.english.words import FUNCTION_WORDS
from realiser.entries import Origin, Pattern, flat_entry
from tag.features import Features, Value, Variable, features
from tag.semantics import Literal
from tag.trees import Node, NodeKind

_BACK_OFF = {Origin.PHRASEBOOK: {"back-off": 0.5}, Origin.FRAMES: {"back-off": 0.25}}
_ROOT, _SITE = "n0", "vp"


@lru_cache(maxsize=2048)
def pattern_of(form: RoleForm, facts: tuple[Triple, ...], named: str, origin: Origin) -> Pattern:
    """The tree that says these facts, and whose own words name the variables in `named`.

    Its schema has only categories and indices, so that the family's name can spell all of it.
    """
    words = [each for each in form.leaves if isinstance(each, str)]
    head = max(words, key=lambda each: (each[0].isalpha(), each not in FUNCTION_WORDS), default="")
    anchor = form.leaves.index(head) if head else -1
    nodes, spelt = map(
        list, zip(*(_leaf(e, at, at == anchor) for at, e in enumerate(form.leaves)), strict=True)
    )
    if size := form.verb_phrase:
        site = Node(_SITE, top=features(cat="VP", idx=Variable("A")), children=(*nodes[-size:],))
        nodes[-size:], spelt[-size:] = [site], ["v", *spelt[-size:]]
    variables = {form.topic, *(each.variable for each in form.leaves if isinstance(each, Gap))}
    follows = isinstance(first := form.leaves[0], Gap) and first.is_foot
    modifier = Modifier.of((each.relation for each in facts), " ".join(words).split() * follows)
    entry = flat_entry(
        f"english.{form.topic}{form.category.lower()}_{'-'.join(spelt)}",
        features(cat=form.category, idx=Variable(form.topic)),
        nodes,
        tuple(map(Variable, sorted(variables))),
        equations=tuple(_equations(form)),
        semantics=(
            *(Literal(INSTANCE_OF, (Variable(each), "")) for each in named),
            *(Literal(name, (Variable(a), Variable(b))) for a, name, b in facts),
        ),
        origin=origin,
        modifier=modifier,
        features={
            "trees": 1.0,
            "tree frequency": log10(form.share),
            "relative clauses": float(modifier.is_relative),
            **_BACK_OFF.get(origin, {}),
        },
    )
    assert entry.schema
    pattern = Pattern(entry.schema, entry, facts, None, ())
    pattern.entries[""] = [replace(entry, pattern=pattern)]
    return pattern


def _leaf(leaf: str | Gap, at: int, is_anchor: bool) -> tuple[Node, str]:
    """The node, and what spells it in the family's name."""
    if isinstance(leaf, str):
        make = flat_trees.anchor if is_anchor else flat_trees.word
        return make(leaf, cat="X"), "X" if is_anchor else "x"
    labels = leaf.category.split("|")
    top = features(cat=frozenset(labels) if labels[1:] else labels[0], idx=Variable(leaf.variable))
    node = Node(f"n{at + 1}", NodeKind.FOOT if leaf.is_foot else NodeKind.SUBSTITUTION, top)
    return node, f"{leaf.variable}{''.join(labels).lower().replace('$', 's')}{'f' * leaf.is_foot}"


def _equations(form: RoleForm) -> Iterator[tuple[str, Value]]:
    asked: list[tuple[str, Features]] = [(_ROOT, form.gives), (_SITE, form.voiced)]
    asked += ((f"n{at}", e.asks) for at, e in enumerate(form.leaves, 1) if isinstance(e, Gap))
    return ((f"{node}.top.{name}", value) for node, own in asked for name, value in own)
