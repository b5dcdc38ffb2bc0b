"""The entries that name an input's variables: nouns with their determiners, values and lists."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from corpora.genre import ATTRIBUTES, EVENTS, NAMED_THINGS, Genre
from corpora.graph import Graph, relation_literal
from corpora.scenario import NAMELESS, Kind, Triple
from grammars import flat_trees
from grammars.english.articles import DEFINITE
from grammars.english.clause_forms import BARE
from grammars.english.coordination import (
    conjunction_for,
    coordinated,
    in_a_list,
    in_sequence,
    may_share_article,
    serial_mark,
)
from grammars.english.entities import gives_sex, stated_pronoun
from grammars.english.events.relations import AGENT, NEXT, role_key
from grammars.english.kinds import may_be_a_person
from grammars.english.markers import NEUTER, PLURAL
from grammars.english.relations.names import relation_name
from grammars.english.tree_rules.attachment import CLASS, CLASS_HEAD
from grammars.english.tree_rules.event_attachment import BARE_MASS, of_list, specified
from grammars.english.words import PERSONAL, POSSESSOR
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from grammars.worded_tree import category
from realiser.entries import NounPhrase, Origin, Proposal, flat_entry
from realiser.lookup.patterns import PatternIndex, ground
from realiser.lookup.words import WordFinder
from realiser.planning.discourse import Discourse
from realiser.referring.common_nouns import CommonNouns
from realiser.referring.proper_names import ProperNames, regions_of
from realiser.referring.referrer import Referrer, Scored
from tag.features import Features, Value, Variable, features
from tag.semantics import Literal
from tag.trees import Node, NodeKind

# "its size" is better than "the size of it".
_AS_OBJECT = 3.0
# And "Marsh's father" is better than "the father of Marsh".
_AS_POSSESSOR = 0.5
_SERIAL_FAMILIES = {"": "", ",": "serial-", ";": "semicolon-"}


class NounPhrases:
    """Makes the entries for each variable, with the `Referrer` of its genre."""

    def __init__(
        self, index: PatternIndex, knowledge: Knowledge, wording: WordFinder, names: ProperNames
    ) -> None:
        self._wording, self._names = wording, names
        self._specifies = knowledge.stages >= {Stage.SCREENING, Stage.AGREEMENT}
        self._referrers: dict[Genre, Referrer] = {
            EVENTS: CommonNouns(index, knowledge, wording),
            NAMED_THINGS: names,
            ATTRIBUTES: names,
        }

    def propose(
        self, graph: Graph, discourse: Discourse, slots: Mapping[str, frozenset[str]]
    ) -> list[list[Proposal]]:
        """Each variable's entries, for `slots` of the categories that the sentence's trees have.

        They are made once for an input, and again only where a sentence bears on them otherwise.
        """
        if graph.runs or graph.echoes:  # they depend on the facts of other variables
            return [
                list(self._made(each, graph, discourse, slots[each])) for each in graph.instances
            ]
        memo, regions, members, found = discourse.whole.memo, regions_of(graph), graph.members, []
        for variable, instance in graph.instances.items():
            own = variable, instance.kind, variable in members, *graph.roles(variable)
            is_classed = variable in discourse.classed
            given = discourse.earlier.get(variable), variable == discourse.subject, is_classed
            if (known := memo.get(key := (self, own, given, slots[variable], regions))) is None:
                known = memo[key] = list(self._made(variable, graph, discourse, slots[variable]))
            found.append(known)
        return found

    def of_objects(
        self,
        facts: Sequence[Triple],
        graph: Graph,
        discourse: Discourse,
        slots: Mapping[str, frozenset[str]],
    ) -> list[list[Proposal]]:
        """The same for the objects of these facts alone."""
        variables = (e for _, _, end in facts for e in (end, *graph.groups.get(end, ())))
        return [list(self._made(each, graph, discourse, slots[each])) for each in variables]

    def _made(
        self, variable: str, graph: Graph, discourse: Discourse, slots: Collection[str]
    ) -> Iterator[Proposal]:
        naming, instance = graph.naming(variable), graph.instances[variable]
        if naming is None:
            return
        if variable in graph.groups:
            own = "ADJP" if graph.kind(variable) is Kind.TEXT else "NP"
            classes = self._classes(variable, graph, discourse.whole) if CLASS in slots else []
            yield from classes
            is_choice = graph.is_alternative(variable)
            number = self._names.number(variable, discourse.whole) if is_choice else "pl"
            yield from (
                _list(variable, graph, naming, each, number)
                for each in (own, BARE, *[CLASS] * (not classes))
                if each == own or each in slots
            )
            return
        if run := graph.runs.get(variable):
            yield from self._run(run, graph, discourse, slots) if variable == run[0] else ()
            return
        if instance.type == NAMELESS:
            it = NounPhrase(variable, NEUTER, "sg", "")
            yield from _pronouns(it, {"pronouns": 0.0}, naming)
            yield _one_leaf(it, {"back-off": _AS_OBJECT}, naming, "NP")
            return
        referrer = self._referrers[graph.genre]
        is_free = variable not in graph.counted and variable not in discourse.earlier
        is_free &= not (instance.description or instance.qualifiers or variable in graph.echoes)
        found = set()
        for label in instance.labels if is_free else ():
            for pattern, entry in self._wording.names(label):
                is_written = entry.origin is Origin.HAND_WRITTEN
                if is_written or referrer.takes_entries_as_learnt or instance.kind is Kind.TEXT:
                    found.add(category(pattern.schema.root))
                    binding = {pattern.head or "": variable}
                    yield ground(entry, binding, graph, features={"hand-written": is_written})
        if instance.kind is Kind.TEXT:
            if "ADJP" not in found:
                yield Proposal((instance.type,), "english.value", (variable,), semantics=(naming,))
            for label in sorted({BARE, CLASS}.intersection(slots)):
                yield _one_leaf(NounPhrase(variable, instance.type, "sg", ""), {}, naming, label)
            return
        phrases = referrer.phrases(variable, graph, discourse)
        possessive = (
            list(_possessive(phrases[0][0], graph, naming))
            if variable in graph.echoes and POSSESSOR in slots
            else []
        )
        if possessive:
            phrases = [(phrase, {**scores, "repeated subject": 1.0}) for phrase, scores in phrases]
        if "NP" not in found or not referrer.takes_entries_as_learnt:
            for phrase, scores in phrases:
                equations: Features = (("det.lex", phrase.determiner),) * bool(phrase.determiner)
                if self._specifies and instance.kind is Kind.EVENT and is_free:
                    equations += _by_article(phrase, phrases)
                elif self._specifies and instance.kind is Kind.ENTITY and phrase[2:] == ("sg", ""):
                    equations += BARE_MASS * (len(phrases) > 1)
                yield _mention(phrase, scores, naming, *referrer.tree(phrase), equations=equations)
        if "NOM" in slots and "NOM" not in found and variable not in graph.counted:
            yield from _nominals([p for p in phrases if referrer.may_premodify(p[0])], naming)
        if BARE in slots and not instance.description:
            phrase, scores = max(phrases, key=lambda each: sum(each[1].values()))
            yield _one_leaf(phrase, scores, naming, BARE, phrase.word)
        if CLASS in slots and not instance.description:
            class_ = referrer.as_class(variable, discourse.whole)
            is_modified = CLASS_HEAD in slots
            yield _class(class_, (naming,)) if is_modified else _one_leaf(class_, {}, naming, CLASS)
        if instance.is_reflexive:
            reflexive, word = self._names.reflexive(variable, graph, discourse.whole)
            yield _one_leaf(reflexive._replace(word=word), {}, naming, POSSESSOR)
            return
        yield from possessive
        for phrase, scores in (
            phrases if POSSESSOR in slots and variable not in graph.echoes else ()
        ):
            words = f"{phrase.determiner} {phrase.word}".strip()
            if discourse.is_usual and self._names.is_person(variable, discourse.whole):
                scores = {
                    **scores,
                    "tree frequency": _AS_POSSESSOR * (variable in discourse.earlier),
                }
            yield _mention(phrase, scores, naming, "english.possessor", (variable,), words)
        # Only the last sentence's subject is a pronoun, so that none is ambiguous.
        if variable == discourse.subject:
            pronoun, scores = referrer.later_pronoun(variable, discourse)
            # A frame names its subject without asking for its number.
            number = "pl" if pronoun == PLURAL else discourse.earlier[variable].number
            for entry in _pronouns(NounPhrase(variable, pronoun, number, ""), scores, naming):
                yield from (entry, *_saying_sex(entry, variable, graph))

    def _classes(self, group: str, graph: Graph, whole: Graph) -> list[Proposal]:
        """Classes that share their article, if these can: "a poet and playwright"."""
        members = graph.groups[group]
        if not graph.is_individual(group) or any(map(graph.about, members)) or graph.runs:
            return []
        phrases = [self._names.as_class(each, whole) for each in members]
        words = [each.word for each in phrases]
        if not all(each.determiner for each in phrases) or not may_share_article(words):
            return []
        listed = in_a_list(words, conjunction_for(graph.is_alternative(group)), is_serial=True)
        phrase = NounPhrase(group, listed, "sg", phrases[0].determiner)
        return [_class(phrase, tuple(filter(None, map(graph.naming, (group, *members)))))]

    def _run(
        self, members: Sequence[str], graph: Graph, discourse: Discourse, slots: Collection[str]
    ) -> Iterator[Proposal]:
        """A long list's start as one phrase: a chart's time grows as the square of its slots."""
        referrer, is_text = self._referrers[graph.genre], graph.kind(members[0]) is Kind.TEXT

        def words(variable: str, label: str) -> str:
            if is_text:
                return graph.instances[variable].type
            if label == CLASS:
                phrase = referrer.as_class(variable, discourse.whole)
            else:
                phrases = referrer.phrases(variable, graph, discourse)
                phrase, _ = max(phrases, key=lambda each: sum(each[1].values()))
            return phrase.word if label == BARE else f"{phrase.determiner} {phrase.word}".strip()

        namings = tuple(filter(None, map(graph.naming, members)))
        for label in ("ADJP" if is_text else "NP", *sorted({BARE, CLASS}.intersection(slots))):
            mark = _mark(graph.groups[graph.members[members[0]]], graph) or ","
            text = f"{mark} ".join(words(each, label) for each in members)
            yield Proposal((text,), "english.pronoun", (members[0], "pl", label), semantics=namings)


def _mention(
    phrase: NounPhrase,
    scores: Mapping[str, float],
    naming: Literal,
    family: str,
    parameters: tuple[Value, ...],
    words: str = "",
    equations: Features = (),
) -> Proposal:
    own = words or phrase.word, family, parameters, equations
    return _shared(phrase, tuple(scores.items()), naming.predicate, naming.arguments, *own)


@lru_cache(maxsize=4096)
def _shared(
    phrase: NounPhrase,
    scores: tuple[tuple[str, float], ...],
    predicate: Value,
    arguments: tuple[Value, ...],
    words: str,
    family: str,
    parameters: tuple[Value, ...],
    equations: Features,
) -> Proposal:
    """Equal mentions are one object, since each object is anchored once."""
    return Proposal(
        (words,),
        family,
        parameters,
        equations=equations,
        semantics=(Literal(predicate, arguments),),
        features=dict(scores),
        noun_phrase=phrase,
    )


def _class(phrase: NounPhrase, namings: tuple[Literal, ...]) -> Proposal:
    """A class whose noun takes modifiers."""
    return Proposal(
        (phrase.word,),
        "english.class" if phrase.determiner else "english.mass-class",
        (phrase.variable,),
        equations=(("det.lex", phrase.determiner),) * bool(phrase.determiner),
        semantics=namings,
        noun_phrase=phrase,
    )


def _saying_sex(pronoun: Proposal, variable: str, graph: Graph) -> Iterator[Proposal]:
    """ "she", as the wording of the fact that she is female."""
    facts = (
        each for each in graph.triples if each.subject == variable and gives_sex(each.relation)
    )
    for fact in facts if graph.is_individual(variable) else ():
        is_alone = len(graph.roles(fact.object)) == 1 and fact.object not in graph.groups
        stated = stated_pronoun([(fact.relation, graph.value(fact.object))])
        if stated and is_alone and not graph.instances[fact.object].qualifiers:
            said = filter(None, (relation_literal(fact), graph.naming(fact.object)))
            yield pronoun.changed(semantics=(*pronoun.semantics, *said))


def _by_article(phrase: NounPhrase, rivals: Sequence[Scored]) -> Features:
    """An event's noun that can do without "the" takes it just when a phrase specifies it."""
    has_choice = len({each.determiner for each, _ in rivals}) > 1
    return specified(phrase.determiner == DEFINITE) if has_choice else ()


def _possessive(phrase: NounPhrase, graph: Graph, naming: Literal) -> Iterator[Proposal]:
    """ "its", for the second mention of a sentence's agent."""
    first = graph.echoes[phrase.variable]
    is_agent = any(e.object == first and role_key(e.relation) == AGENT for e in graph.triples)
    if is_agent and (phrase.number == "pl" or not may_be_a_person(graph.instances[first].type)):
        word = PERSONAL[PLURAL if phrase.number == "pl" else NEUTER][0]
        own = NounPhrase(phrase.variable, word, phrase.number, "")
        yield _one_leaf(own, {"pronouns": 1.0}, naming, POSSESSOR)


def _pronouns(
    pronoun: NounPhrase, scores: Mapping[str, float], naming: Literal
) -> Iterator[Proposal]:
    """As a subject and as a possessor. There are none for a person whose pronoun is unknown."""
    if pronoun.word in PERSONAL:
        for word, label in ((pronoun.word, "PRP"), (PERSONAL[pronoun.word][0], POSSESSOR)):
            yield _one_leaf(pronoun._replace(word=word), {"pronouns": 1.0, **scores}, naming, label)


def _one_leaf(
    phrase: NounPhrase, scores: Mapping[str, float], naming: Literal, label: str, words: str = ""
) -> Proposal:
    """A phrase that takes no modifier, and fits only a slot of this category."""
    words = words or f"{phrase.determiner} {phrase.word}".strip()
    parameters = (phrase.variable, phrase.number, label)
    return _mention(phrase, scores, naming, "english.pronoun", parameters, words)


def _nominals(phrases: list[Scored], naming: Literal) -> Iterator[Proposal]:
    """The likeliest phrase of each number, without its determiner."""
    for number in ("sg", "pl"):
        alike = [each for each in phrases if each[0].number == number]
        if alike:
            phrase, scores = max(alike, key=lambda each: sum(each[1].values()))
            yield _mention(phrase, scores, naming, "english.nominal", (phrase.variable, number))


def _mark(members: Sequence[str], graph: Graph) -> str:
    names = [graph.value(each).short_text for each in members]
    return serial_mark(names) if graph.is_individual(members[0]) else ""


def _list(variable: str, graph: Graph, naming: Literal, label: str, number: str) -> Proposal:
    """The tree for "A, B and C", whose members are all definite or all not."""
    members = graph.groups[variable]
    members = (members[0], *members[len(graph.runs.get(members[0], members[:1])) :])
    is_denied = any(
        t.object == variable and relation_name(t.relation).negator for t in graph.triples
    )
    group, *indices = (Variable(f"X{position}") for position in range(len(members) + 1))
    is_sequence, has_events = variable in graph.sequences, graph.kind(variable) is Kind.EVENT
    alike: dict[str, Value] = {"cat": label, **({} if has_events else {"def": Variable("Def")})}
    slots = (flat_trees.slot(f"n{at}", **alike, idx=each) for at, each in enumerate(indices, 1))
    is_choice = graph.is_alternative(variable)
    conjunction = conjunction_for(is_denied or is_choice)
    mark = _mark(graph.groups[variable], graph)
    leaves = [
        each
        if isinstance(each, Node)
        else flat_trees.anchor(each, cat="CC")
        if each == conjunction
        else flat_trees.word(each, f"w{at // 2}")
        for at, each in enumerate(coordinated(slots, conjunction, mark), 1)
    ]
    if is_sequence:
        is_sequel = any(
            e.object == variable and role_key(e.relation) == NEXT for e in graph.triples
        )
        tokens = in_sequence(
            [each for each in leaves if each.kind is NodeKind.SUBSTITUTION], is_sequel
        )
        leaves = [flat_trees.word(each) if isinstance(each, str) else each for each in tokens]
    sort = f"sequence{len(leaves)}" if is_sequence else "event-list" if has_events else "list"
    sort = f"{number}-choice" if is_choice else sort
    return flat_entry(
        f"english.{_SERIAL_FAMILIES[mark]}{sort}-of-{len(members)}-{label}",
        features(**alike, idx=group, num=number),
        leaves,
        (group, *indices),
        equations=of_list([f"n{at}" for at in range(1, len(indices) + 1)], has_events)
        if graph.genre.tells_events
        else (),
        parameters=(variable, *members),
        semantics=(naming,),
    )
