"""Makes each modifier in a sentence about events be heard as belonging to its own host.

A phrase is closed once it ends in a clause, a participle or another event, since what followed
would be heard as part of that. A thing takes one modifier after its noun. An event's noun takes a
circumstance only where no verb stands before it that could claim the circumstance for itself.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from grammars.english import markers
from grammars.english.lists import word_set
from grammars.english.syntax import COPULA_NUMBERS, PERFECT_AUXILIARIES
from grammars.english.words import ARTICLES, CLOSING_COMMA, PREPOSITIONS, RELATIVES
from grammars.worded_tree import WordedTree, category
from tag.features import Features, Value, Variable
from tag.trees import Node, NodeKind

_ENDS, _OPEN, _CLOSED = "ends", "open", "closed"
# What a phrase ends in. After a noun, "which" and "inside" are heard as the noun's.
_LAST, _WORD, _NOUN = "last", "word", "noun"
AFTER_WORD: Features = ((_LAST, _WORD),)
# Where an event's noun stands: before any verb, after "is", or after another verb.
_STANDS, _FIRST, _AFTER_COPULA, _AFTER_VERB = "stands", "first", "predicate", "object"
# "Erosion" has no article, but "the erosion of soil" has one.
_SPECIFIED = "specified"
DEFINITE: Features = (("def", "+"), (_SPECIFIED, "+"))
BARE_MASS: Features = ((f"n0.top.{_SPECIFIED}", "-"),)
_MODIFIED, _FRONTED = "modified", "fronted"

_Equations = Iterator[tuple[str, Value]]


def specified(has_article: bool) -> Features:
    """For an event's noun that takes "the" if, and only if, a phrase specifies it."""
    return (f"n0.top.{_SPECIFIED}", "+" if has_article else "-"), (f"n0.bot.{_SPECIFIED}", "-")


def of_list(slots: Sequence[str], has_events: bool) -> Features:
    """A list ends as its last member does. A modifier of another would take in the rest."""
    ends, stands = Variable("Ends"), Variable("Stands")
    return (
        (f"n0.bot.{_ENDS}", ends),
        (f"{slots[-1]}.top.{_ENDS}", ends),
        *((f"{each}.top.{_MODIFIED}", "-") for each in slots[:-1]),
        *((f"{each}.top.{_STANDS}", stands) for each in ("n0", *slots) if has_events),
    )


@lru_cache(maxsize=16384)
def event_attachment(tree: WordedTree, events: frozenset[str]) -> Features:
    """The equations for an entry. `events` are those of its variables that are events."""
    root = tree.schema.root
    if _label(tree) == "NOM":
        return ()
    sites = [each for each in root.walk() if each.children and (each is root or each.adjoinable)]
    equations = [each for site in sites for each in _ending(tree, site, events)]
    equations += _slots(tree, events)
    if tree.schema.auxiliary:
        equations += _joining(tree, events)
    given = {path for path, _ in tree.entry.equations}
    return tuple(dict.fromkeys(each for each in equations if each[0] not in given))


@lru_cache(maxsize=16384)
def indefinite_parts(tree: WordedTree) -> Features:
    """For a learnt tree: a pan "has a lid", though the corpus has more of "the lid of a pan"."""
    slots = (e for e in tree.tokens if e.variable and category(e.node) == "NP")
    had = (e.node for e in slots if tree.before.get(e.variable) in PERFECT_AUXILIARIES)
    return tuple((f"{each.name}.top.def", "-") for each in had if "def" not in dict(each.top))


def _label(tree: WordedTree) -> str:
    """The root's category, which a built-in tree may take as a parameter."""
    given = dict(zip(tree.schema.parameters, tree.entry.parameters, strict=True))
    own = dict(tree.schema.root.top).get("cat")
    return str(given[own]) if isinstance(own, Variable) else category(tree.schema.root)


def _ending(tree: WordedTree, site: Node, events: Collection[str]) -> _Equations:
    """A site ends as its last phrase does, unless a clause begins inside it."""
    last = _last_phrase(tree, site)
    is_slot = last.kind is NodeKind.SUBSTITUTION
    is_other = is_slot and tree.variable_at(last) != tree.variable_at(site)
    if (is_other and tree.variable_at(last) in events) or _has_clause(tree, site):
        yield f"{site.name}.bot.{_ENDS}", _CLOSED
    elif is_slot or last.children or last.kind is NodeKind.FOOT:
        yield f"{site.name}.bot.{_ENDS}", (shared := Variable(f"Ends{last.name}"))
        yield f"{last.name}.top.{_ENDS}", shared
    if is_slot and not is_other:  # "carries out the erosion of B"
        yield f"{site.name}.bot.{_LAST}", (same := Variable("Last"))
        yield f"{last.name}.top.{_LAST}", same
    elif not last.children and last.kind is not NodeKind.FOOT:
        yield f"{site.name}.bot.{_LAST}", _NOUN if is_other and category(last) == "NP" else _WORD


def _last_phrase(tree: WordedTree, site: Node) -> Node:
    """The last leaf under a site, or the highest other site that ends with it."""
    words = {leaf.name: text for leaf, text in zip(tree.leaves, tree.words, strict=True)}
    node = site
    while node.children and (node is site or not node.adjoinable):
        node = next(e for e in reversed(node.children) if words.get(e.name) != CLOSING_COMMA)
    return node


def _has_clause(tree: WordedTree, site: Node) -> bool:
    """Whether a relative clause, an aside or a participle begins under the site."""
    names = {each.name for each in site.walk()}
    words = [each.word for each in tree.tokens if each.node.name in names]
    follows_foot = site is tree.schema.root and tree.tokens[0].node.kind is NodeKind.FOOT
    opening = words[1] if follows_foot else ""
    is_participle = opening.endswith("ing") and opening not in (*PREPOSITIONS, markers.INSTRUMENTAL)
    return opening == "," or is_participle or not RELATIVES.isdisjoint(words)


def _slots(tree: WordedTree, events: Collection[str]) -> _Equations:
    """Where each event's noun stands. A clause inside another begins with its subject."""
    own = {end for each in tree.relations for end in each[::2] if end in events}
    is_statement = _label(tree) == "S" and not tree.schema.auxiliary
    stands = _AFTER_VERB if tree.schema.auxiliary or _label(tree) == "VP" else _FIRST
    has_subject = False
    for word, variable, node in tree.tokens:
        if stands == _FIRST and word in COPULA_NUMBERS and is_statement and len(own) == 1:
            stands = _AFTER_COPULA
        elif stands == _FIRST and has_subject and word not in ("", ",", *PREPOSITIONS, *ARTICLES):
            stands = _AFTER_VERB
        label = category(node) if node.kind is NodeKind.SUBSTITUTION else ""
        if label == "S" and has_subject:
            yield f"{node.name}.top.{_FRONTED}", "-"
        if label == "NP" and variable in events:
            is_topic = variable == tree.variable_at(tree.schema.root) and stands != _AFTER_COPULA
            yield f"{node.name}.top.{_STANDS}", _FIRST if is_topic else stands
        has_subject |= bool(variable) or word == markers.DEMONSTRATIVE


def _joining(tree: WordedTree, events: Collection[str]) -> _Equations:
    """What a modifier asks of its host, and makes of it."""
    root, label = tree.schema.root.name, _label(tree)
    foot = next(each.name for each in tree.leaves if each.kind is NodeKind.FOOT)
    if foot != tree.leaves[0].name:
        yield from ((f"{foot}.top.{_FRONTED}", "-"), (f"{root}.bot.{_FRONTED}", "+"))
        return
    yield f"{foot}.top.{_ENDS}", _OPEN
    if tree.variable_at(tree.schema.root) not in events:
        if label == "NP":
            yield from ((f"{foot}.top.{_MODIFIED}", "-"), (f"{root}.bot.{_MODIFIED}", "+"))
        return
    opening = next(each.word for each in tree.tokens[1:] if each.word != ",")
    if opening in RELATIVES - {markers.RESTRICTIVE}:
        yield f"{foot}.top.{_LAST}", _WORD
    if label == "NP":
        yield from _after_event(root, foot, opening, tree.tokens[1].word == ",")


def _after_event(root: str, foot: str, opening: str, is_aside: bool) -> _Equations:
    if opening in (markers.GENITIVE, markers.RESTRICTIVE):
        yield f"{root}.bot.{_SPECIFIED}", "+"
    else:
        yield f"{root}.bot.{_SPECIFIED}", (same := Variable("Specified"))
        yield f"{foot}.top.{_SPECIFIED}", same
    if is_aside and opening not in (*RELATIVES, *PREPOSITIONS):
        yield f"{root}.top.{_STANDS}", _AFTER_COPULA  # in a subject it would dangle
    elif opening not in (markers.RESTRICTIVE, *word_set("events", "bound_prepositions")):
        yield f"{root}.top.{_STANDS}", frozenset((_FIRST, _AFTER_COPULA))
