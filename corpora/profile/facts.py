"""From triples as they were written to a scenario's facts, each with a value of its own."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from corpora.omissions import Omitted, Reason, listed
from corpora.profile.source import SourceProfile
from corpora.scenario import NO_VALUE, Instance, Kind, Scenario, Triple
from corpora.term import Term
from grammars.english import kinds
from grammars.english.qualifiers import Qualifiers, is_housekeeping, qualifiers_of
from grammars.english.relations import word_classes
from grammars.english.relations.names import relation_name
from grammars.english.senses import NameUse
from grammars.english.sorts import Sort
from grammars.english.values import Value, typed
from tag.errors import KbtagError

_LABEL = "label"


class Qualified(NamedTuple):
    """A triple as it was written, with the name and the value of each qualifier."""

    triple: Triple
    qualifiers: tuple[tuple[str, str], ...] = ()


class _Fact(NamedTuple):
    triple: Triple
    label: str
    value: Value
    qualifiers: Qualifiers | None


def with_facts(
    scenario: Scenario,
    written: Sequence[Qualified],
    read: Callable[[str], Term],
    profile: SourceProfile | None,
) -> Scenario:
    """The scenario with these facts. None repeats, and those without a value are counted."""
    triples = [each.triple for each in written]
    own = profile = profile or SourceProfile(triples, read)
    if not all(profile.knows(each.relation) for each in triples):
        own = SourceProfile(triples, read, profile.form)
    omitted: Omitted = Counter()
    guessed: dict[str, None] = {}
    facts = []
    for triple, named in dict.fromkeys(written):
        subject, relation, cells = triple
        column = (profile if profile.knows(relation) else own).column(relation)
        qualifiers = qualifiers_of(named) if named else None
        for name in (name for name, _ in named if is_housekeeping(name)):
            omitted[Reason.QUALIFIER, name] += 1
        for cell in column.members(cells):
            label, value, is_guess = column.cell(cell, read(cell))
            if is_guess:
                guessed[relation] = None
            if value is None:
                omitted[Reason.MISSING, relation] += 1
            elif not read(subject).label:
                raise KbtagError(f"{subject!r} has nothing to say; name it", scenario.location)
            else:
                facts.append(_Fact(Triple(subject, relation, cell), label, value, qualifiers))
    variables = _Variables(facts, read, profile)
    said = tuple(dict.fromkeys(map(variables.triple, facts)))
    usages = {each.relation: profile.usage(each.relation) for each in said}
    return replace(
        scenario,
        triples=said,
        instances=variables.instances,
        left_out=listed(omitted),
        usages={name: each for name, each in usages.items() if each is not NameUse.UNKNOWN},
        guessed=tuple(guessed),
    )


class _Variables:
    """Gives equal terms one variable only where they are the same thing."""

    def __init__(
        self, facts: Sequence[_Fact], read: Callable[[str], Term], profile: SourceProfile
    ) -> None:
        self._read, self._profile = read, profile
        self._links: dict[str, list[_Fact]] = {each.triple.subject: [] for each in facts}
        for fact in filter(self._is_link, facts):
            self._links[fact.triple.object].append(fact)
        self._names: dict[object, str] = {}
        self._uses = Counter(dict.fromkeys(self._links, 1))
        self.instances: dict[str, Instance] = {}

    def triple(self, fact: _Fact) -> Triple:
        subject, relation, cell = fact.triple
        self._add_subject(subject, relation, True)
        if self._is_link(fact):
            self._add_subject(cell, relation, False)
            return fact.triple
        key = cell, fact.value, _role(relation), fact.qualifiers and (fact.triple, fact.qualifiers)
        if (variable := self._names.get(key)) is None:
            self._uses[cell] += 1
            variable = cell if self._uses[cell] == 1 else f"{cell} #{self._uses[cell]}"
            self._names[key] = variable
            self._add(variable, fact.label, fact.value, relation, False, fact.qualifiers)
        return Triple(subject, relation, variable)

    def _is_link(self, fact: _Fact) -> bool:
        """Whether its object is one of the subjects, and not just spelt like one."""
        subject, relation, cell = fact.triple
        if cell not in self._links or fact.qualifiers or fact.value.sort is Sort.TRUTH:
            return False
        return cell != subject or (fact.value.sort is Sort.NAME and _role(relation) != _LABEL)

    def _add_subject(self, variable: str, relation: str, is_subject: bool) -> None:
        if variable not in self.instances:
            label, is_literal, datatype = self._profile.subject(variable, self._read(variable))
            relations = tuple(dict.fromkeys(e.triple.relation for e in self._links[variable]))
            value = typed(label, relations, datatype, is_literal)
            value = Value(Sort.NAME, label) if value.sort is Sort.TRUTH else value
            self._add(variable, label, value, relation, is_subject, None)

    def _add(
        self,
        variable: str,
        label: str,
        value: Value,
        relation: str,
        is_subject: bool,
        qualifiers: Qualifiers | None,
    ) -> None:
        is_name = value.sort is Sort.NAME and label != NO_VALUE
        kind = self._profile.kind(label, relation, is_subject) if is_name else None
        self.instances[variable] = Instance(
            label, label, Kind.NAME, value, qualifiers=qualifiers, likely=kind
        )


@lru_cache(maxsize=4096)
def _role(relation: str) -> str:
    """Whether the object is a class, a label or anything else: the two Bakers of a baker."""
    if kinds.gives_class(relation):
        return "class"
    is_label = relation_name(relation).head in (*word_classes.listed("code_nouns"), "surname")
    return _LABEL * is_label
