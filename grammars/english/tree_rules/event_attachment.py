"""Makes each modifier in a sentence about events be heard as belonging to its own host.

A phrase is `closed` once it ends in a clause, a participle or another event, since what followed
would be heard as part of that. A thing takes one modifier after its noun. An event's noun takes a
circumstance only where no verb stands before it that could claim the circumstance for itself.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from grammars.english import markers
from grammars.english.lists import word_set
from grammars.english.syntax import COPULA_NUMBERS, PERFECT_AUXILIARIES
from grammars.english.words import CLOSING_COMMA, PREPOSITIONS, RELATIVES
from grammars.worded_tree import WordedTree, category
from tag.features import Features, Value, Variable
from tag.trees import Node, NodeKind

ENDS, _OPEN, _CLOSED = "ends", "open", "closed"
# What a phrase ends in. After a noun, "which" and "inside" are heard as the noun's.
_LAST, _WORD, _NOUN = "last", "word", "noun"
AFTER_WORD: Features = ((_LAST, _WORD),)
# Where an event's noun stands: before any verb, after "is", or after another verb.
_STANDS, _FIRST, _AFTER_COPULA, _AFTER_VERB = "stands", "first", "predicate", "object"
ANYWHERE: Features = ((_STANDS, frozenset((_FIRST, _AFTER_COPULA, _AFTER_VERB))),)
# "Erosion" has no article, but "the erosion of soil" has one.
_SPECIFIED = "specified"
DEFINITE: Features = (("def", "+"), (_SPECIFIED, "+"))
BARE_MASS: Features = ((f"n0.top.{_SPECIFIED}", "-"),)
_MODIFIED, _FRONTED = "modified", "fronted"

Equation = tuple[str, Value]


def specified(root: str, has_article: bool) -> Features:
    """For an event's noun that takes "the" if, and only if, a phrase specifies it."""
    top = "+" if has_article else "-"
    return (f"{root}.top.{_SPECIFIED}", top), (f"{root}.bot.{_SPECIFIED}", "-")


def of_list(slots: Sequence[str], has_events: bool) -> Features:
    """A list ends as its last member does. No other has a modifier, which would take in the rest."""
    ends, stands = Variable("Ends"), Variable("Stands")
    return (
        (f"n0.bot.{ENDS}", ends),
        (f"{slots[-1]}.top.{ENDS}", ends),
        *((f"{each}.top.{_MODIFIED}", "-") for each in slots[:-1]),
        *((f"{each}.top.{_STANDS}", stands) for each in ("n0", *slots) if has_events),
    )


@lru_cache(maxsize=16384)
def event_attachment(tree: WordedTree, events: frozenset[str]) -> Features:
    """The equations for an entry. `events` are those of its variables that are events."""
    root = tree.schema.root
    if category(root) == "NOM":
        return ()
    sites = [each for each in root.walk() if each.children and (each is root or each.adjoinable)]
    equations = [each for site in sites for each in _ending(tree, site, events)]
    equations += _slots(tree, events)
    if tree.schema.auxiliary:
        equations += _joining(tree, events)
    given = {path for path, _ in tree.entry.equations}
    return tuple(dict.fromkeys(each for each in equations if each[0] not in given))


def _ending(tree: WordedTree, site: Node, events: Collection[str]) -> Iterator[Equation]:
    """A site ends as its last phrase does, unless a clause begins inside it."""
    last = _last_phrase(tree, site)
    own, variable = tree.variable_at(site), tree.variable_at(last)
    is_slot = last.kind is NodeKind.SUBSTITUTION
    is_other_event = is_slot and variable != own and variable in events
    if is_other_event or (is_slot and category(last) in ("S", "VP")) or _has_clause(tree, site):
        yield f"{site.name}.bot.{ENDS}", _CLOSED
    elif is_slot or last.children or last.kind is NodeKind.FOOT:
        yield f"{site.name}.bot.{ENDS}", (shared := Variable(f"Ends{last.name}"))
        yield f"{last.name}.top.{ENDS}", shared
    if not last.children and last.kind is not NodeKind.FOOT:
        is_noun = is_slot and variable != own and category(last) == "NP"
        yield f"{site.name}.bot.{_LAST}", _NOUN if is_noun else _WORD


def _last_phrase(tree: WordedTree, site: Node) -> Node:
    """The last leaf under a site, or the highest other site that ends with it."""
    closers = {
        leaf.name
        for leaf, text in zip(tree.leaves, tree.words, strict=True)
        if text == CLOSING_COMMA
    }
    node = site
    while node.children and (node is site or not node.adjoinable):
        node = next(each for each in reversed(node.children) if each.name not in closers)
    return node


def _has_clause(tree: WordedTree, site: Node) -> bool:
    names = {each.name for each in site.walk()}
    words = [each.word for each in tree.tokens if each.node.name in names]
    is_after_foot = tree.tokens[0].node.kind is NodeKind.FOOT and site is tree.schema.root
    opening = _opening(tree) if is_after_foot else ""
    is_verbal = opening not in (*PREPOSITIONS, markers.INSTRUMENTAL) and opening.endswith("ing")
    return is_verbal or words[1:2] == [","] * is_after_foot != [] or not RELATIVES.isdisjoint(words)


def _opening(tree: WordedTree) -> str:
    return next((each.word for each in tree.tokens[1:] if each.word != ","), "")


def _slots(tree: WordedTree, events: Collection[str]) -> Iterator[Equation]:
    """Where each event's noun stands, and that a clause inside another begins with its subject."""
    stands, has_phrase = _AFTER_VERB if tree.schema.auxiliary else _FIRST, False
    own = {end for each in tree.relations for end in each[::2]}.intersection(events)
    is_statement = category(tree.schema.root) == "S" and not tree.schema.auxiliary
    for word, variable, node in tree.tokens:
        if word in COPULA_NUMBERS and is_statement and len(own) == 1 and stands == _FIRST:
            stands = _AFTER_COPULA
        elif category(tree.schema.root) == "VP" or (
            stands == _FIRST and _is_verb(word, has_phrase)
        ):
            stands = _AFTER_VERB
        elif node.kind is NodeKind.SUBSTITUTION and category(node) == "S" and has_phrase:
            yield f"{node.name}.top.{_FRONTED}", "-"
        if node.kind is NodeKind.SUBSTITUTION and category(node) == "NP" and variable in events:
            is_own = variable == tree.variable_at(tree.schema.root) and stands != _AFTER_COPULA
            yield f"{node.name}.top.{_STANDS}", _FIRST if is_own else stands
        if node.kind is NodeKind.SUBSTITUTION and tree.before.get(variable) in PERFECT_AUXILIARIES:
            yield from [(f"{node.name}.top.def", "-")] * (
                "def" not in dict(node.top)
            )  # "has a lid"
        has_phrase |= bool(variable) or word == markers.DEMONSTRATIVE


def _is_verb(word: str, has_subject: bool) -> bool:
    return (
        bool(word)
        and has_subject
        and word not in (*PREPOSITIONS, ",", *word_set("closed_classes", "articles"))
    )


def _joining(tree: WordedTree, events: Collection[str]) -> Iterator[Equation]:
    """What a modifier asks of its host, and makes of it."""
    root = tree.schema.root
    foot = next(each for each in tree.leaves if each.kind is NodeKind.FOOT)
    if foot is not tree.leaves[0]:
        if category(root) == "S":
            yield from ((f"{foot.name}.top.{_FRONTED}", "-"), (f"{root.name}.bot.{_FRONTED}", "+"))
        return
    yield f"{foot.name}.top.{ENDS}", _OPEN
    opening = _opening(tree)
    if tree.variable_at(root) not in events:
        if category(root) == "NP":
            yield from (
                (f"{foot.name}.top.{_MODIFIED}", "-"),
                (f"{root.name}.bot.{_MODIFIED}", "+"),
            )
        return
    if opening in RELATIVES - {markers.RESTRICTIVE}:
        yield f"{foot.name}.top.{_LAST}", _WORD
    if category(root) != "NP":
        return
    if opening in (markers.GENITIVE, markers.RESTRICTIVE):
        yield f"{root.name}.bot.{_SPECIFIED}", "+"
    else:
        yield f"{root.name}.bot.{_SPECIFIED}", (same := Variable("Specified"))
        yield f"{foot.name}.top.{_SPECIFIED}", same
    if opening not in (markers.RESTRICTIVE, *word_set("events", "bound_prepositions")):
        is_participle = tree.tokens[1].word == "," and opening not in RELATIVES
        stands = _AFTER_COPULA if is_participle else frozenset((_FIRST, _AFTER_COPULA))
        yield f"{root.name}.top.{_STANDS}", stands
