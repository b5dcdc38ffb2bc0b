"""From RDF statements to a scenario for each subject."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pyoxigraph import BlankNode, Literal, NamedNode

from corpora.checks.size_check import far_too_many_facts
from corpora.choice import Choice
from corpora.notation.terms import named_scenario
from corpora.omissions import Omitted, Reason, listed
from corpora.rdf.classes import Classes, range_noun
from corpora.rdf.fact import Fact
from corpora.rdf.facts import Described, Facts
from corpora.rdf.housekeeping import is_dbpedias_link
from corpora.rdf.literals import made_literal, read_literal
from corpora.rdf.names import NAMING, Labels, Names, is_opaque, name_in, text_of
from corpora.rdf.nesting import is_nested
from corpora.rdf.ontology import Ontology
from corpora.rdf.repeats import are_one
from corpora.rdf.schema import FirstLiterals, GraphSchema
from corpora.rdf.statements import TYPE, Statement, StatementIndex, Term
from corpora.rdf.wikibase import NONE, WikibaseClaims, is_wikibase
from corpora.scenario import Instance, Scenario, Translation, Triple, Unreadable
from corpora.term import Term as ReadTerm
from grammars.english.descriptions import Description, class_noun, described
from grammars.english.gaps import as_possession
from grammars.english.kinds import EntityKind, gives_class
from grammars.english.qualifiers import Qualifiers
from grammars.english.suffixes import SUFFIX
from grammars.english.values import VERBATIM, Value, as_it_stands
from grammars.limits import MOST_READ_FACTS, MOST_SHARING
from grammars.spelling import local_name, plain
from tag.errors import KbtagError, Location


class Descriptions:
    """The subjects of one file. A nested node is part of the descriptions that use it.

    `omitted` is what was left out of the file, and of no description.
    """

    def __init__(
        self, statements: Sequence[Statement], labels: Labels, choice: Choice, first: FirstLiterals
    ) -> None:
        self._index = StatementIndex(statements)
        self._names, self._choice = Names(self._index, labels), choice
        self._claims = WikibaseClaims(self._index, self._names)
        if is_wikibase(self._index):
            self._index = StatementIndex(self._claims.statements())
        self._classes = Classes(self._index, self._names)
        self._schema = GraphSchema(self._index, self._names, self._classes, first)
        self._ontology = Ontology(_without_links(self._index), self._names, choice)
        self._facts = Facts(
            self._index, self._names, self._classes, self._ontology, self._claims.optional, choice
        )
        self.omitted: Omitted = self._ontology.omitted[None] + self._claims.omitted[None]
        self.unnamed: set[str] = set()

    def scenarios(
        self, file_name: str, path: str, subjects: Sequence[Term] = (), before: int = 0
    ) -> list[Scenario | Unreadable]:
        """The entries of `subjects`, or else of all. `before` counts the file's earlier ones."""
        links = (each for each in self._index if each.object != each.subject)
        used = {each.object for each in links if is_nested(each.object, each.predicate)}
        wanted: list[Term] = []
        reached: set[Term] = set()
        # Nested nodes that only use each other are reached from no other subject.
        for subject in sorted(subjects or self._index.about, key=used.__contains__):
            if subject not in reached:
                deque(self._facts.under(subject, reached), 0)
                wanted += [subject] * self._choice.names_entity(*self._called(subject))
        self._check_sharing(wanted, path)
        found = {each: self._facts.about(each) for each in wanted}
        entries: list[Scenario | Unreadable] = []
        for subject in (each for each in self._index.about if each in found):
            facts, omitted, *_ = found[subject]
            omitted += self._ontology.omitted[subject] + self._claims.omitted[subject]
            axioms = self._ontology.axioms.get(subject, ())
            iri, label = self._called(subject)
            if not (facts or axioms or omitted) or not self._choice.wants_entity(iri, label):
                continue
            if not (facts or axioms):
                self.omitted += omitted
                continue
            name = plain(f"{file_name}#{local_name(iri) or before + len(entries) + 1}")
            location = Location(path, self._index.about[subject][0].line)
            if len(facts) > MOST_READ_FACTS:
                entries.append(Unreadable(name, far_too_many_facts(f"the input {name}", location)))
                continue
            try:
                builder = _Builder(self._index, self._names, self._classes, found[subject])
                scenario = builder.scenario(name, location, self._schema)
                omitted.update({(Reason(e.reason), e.what): e.count for e in scenario.left_out})
                self.unnamed |= builder.unnamed
                if language := self._choice.language:
                    scenario = builder.for_templates(scenario, language)
                entries.append(replace(scenario, axioms=tuple(axioms), left_out=listed(omitted)))
            except KbtagError as error:
                entries.append(Unreadable(name, error))
        return entries

    def _called(self, subject: Term) -> tuple[str, str]:
        """Its IRI and its name, by which a user may choose it."""
        if isinstance(subject, NamedNode):
            return subject.value, self._names.of_resource(subject)
        return "", self._names.label(subject)

    def _check_sharing(self, subjects: Sequence[Term], path: str) -> None:
        """Refuses a graph whose shared nodes would make its text far longer than it is."""
        left = MOST_SHARING * sum(map(len, self._index.about.values()))
        for subject in subjects:
            own = [self._index.of(each) for each in self._facts.under(subject, set())]
            if (left := left - sum(map(len, own))) < 0:
                message = (
                    "this node is described again for each subject that shares it, which is over "
                    f"the limit of {MOST_SHARING} times the graph's statements; choose subjects "
                    "with --entity, or make the node a subject of its own, with an IRI"
                )
                raise KbtagError(message, Location(path, max(own, key=len)[0].line))


def _without_links(index: StatementIndex) -> StatementIndex:
    """The graph without DBpedia's `owl:sameAs` and the like, which are no axioms."""
    if not any(map(is_dbpedias_link, index)):
        return index
    return StatementIndex(each for each in index if not is_dbpedias_link(each))


class _Builder:
    """Makes one description's variables. `unnamed` gathers the IRIs that had to be said whole."""

    def __init__(
        self, index: StatementIndex, names: Names, classes: Classes, given: Described
    ) -> None:
        self._index, self._names, self._classes = index, names, classes
        self._facts, self._nameless, self._kinds = given.facts, given.nameless, given.kinds
        self._alike = self._ending_alike()
        self.unnamed: set[str] = set()
        self._variables: dict[tuple[Term, ReadTerm], str] = {}
        self._terms: dict[str, ReadTerm] = {}
        self._descriptions: dict[Term, Description] = {}
        self._copies: Counter[str] = Counter()

    def scenario(self, name: str, location: Location, schema: GraphSchema) -> Scenario:
        for fact in self._facts:
            if not all(isinstance(e, NamedNode | BlankNode | Literal) for e in fact.objects):
                message = "a statement about a triple cannot be said; state the fact directly"
                raise KbtagError(message, replace(location, line=fact.statement.line))
        category = next(self._categories(self._facts[0].subject), "") if self._facts else ""
        self._describe_nameless()
        triples: list[Triple] = []
        lists: list[tuple[str, ...]] = []
        qualified: dict[str, Qualifiers | None] = {}
        likely: dict[str, EntityKind | None] = {}
        for fact in self._facts:
            subject, statement = self._variable(fact.subject, None), fact.statement
            relation = as_possession(fact.relation) if fact.objects == (NONE,) else fact.relation
            objects = [self._variable(each, statement) for each in fact.objects]
            is_list = len(objects) > 1 and not self._descriptions.keys() >= set(fact.objects)
            if is_list or statement.qualifiers:
                objects = list(map(self._copy, objects, fact.objects))
                qualified.update(dict.fromkeys(objects, statement.qualifiers))
            domain, range_ = schema.ends(fact.predicate)
            likely[subject] = likely.get(subject) or domain
            for variable, term in zip(objects, fact.objects, strict=True):
                likely[variable] = likely.get(variable) or schema.kind(term) or range_
            lists += [tuple(objects)] * is_list
            triples += (Triple(subject, relation, each) for each in objects)
        read = self._terms.__getitem__
        scenario = named_scenario(name, triples, location, (), category, read, schema.profile)
        instances = self._completed(scenario.instances, qualified, likely)
        kept = (tuple(each for each in own if each in instances) for own in lists)
        ordered = tuple(each for each in kept if each[1:])
        return replace(scenario, instances=instances, lists=ordered, usages=schema.usages)

    def for_templates(self, scenario: Scenario, language: str) -> Scenario:
        """With its predicates' IRIs, and the names that its things have in a language."""
        translations = (
            Translation(read.label, language, text_of(value))
            for term, read in self._variables
            for iri in NAMING
            for value in self._index.values(term, iri)
            if isinstance(value, Literal) and (value.language or "").partition("-")[0] == language
        )
        predicates = {each.relation: each.predicate.value for each in self._facts}
        return replace(scenario, translations=tuple(translations), predicates=predicates)

    def _completed(
        self,
        given: Mapping[str, Instance],
        qualified: Mapping[str, Qualifiers | None],
        likely: Mapping[str, EntityKind | None],
    ) -> dict[str, Instance]:
        """The instances with all else that is known of them. A placeholder has none."""
        instances, kinds = dict(given), self._unsaid_kinds()
        for (term, _), variable in self._variables.items():
            if variable in given and (term in self._descriptions or term in kinds):
                own, unsaid = self._descriptions.get(term), tuple(kinds.get(term, ()))
                instances[variable] = replace(given[variable], description=own, unsaid=unsaid)
        for variable, each in instances.items():
            if (qualifiers := qualified.get(variable)) or likely.get(variable):
                instances[variable] = replace(each, qualifiers=qualifiers, likely=likely[variable])
        return instances

    def _categories(self, node: Term) -> Iterator[str]:
        for fact in self._facts:
            value = fact.objects[0]
            if fact.subject == node and gives_class(fact.relation) and isinstance(value, NamedNode):
                yield self._names.of_class(value)

    def _unsaid_kinds(self) -> dict[Term, list[tuple[str, Value]]]:
        """The classes that are left out, but still show that a baker is no "it"."""
        found: dict[Term, list[tuple[str, Value]]] = {}
        nouns = ((e, self._term(e.objects[0], e.statement).label) for e in self._kinds)
        for fact, noun in sorted(nouns, key=lambda each: each[1]):
            found.setdefault(fact.subject, []).append((fact.relation, as_it_stands(noun, False)))
        return found

    def _ending_alike(self) -> set[Term]:
        """The objects with no label whose IRIs end as their subject's or a fellow object's does."""
        called: dict[tuple[Term, str, str], dict[NamedNode, None]] = {}
        for fact in (each for each in self._facts if not each.is_class):
            subject = () if self._names.label(fact.subject) else (fact.subject,)
            for term in (*subject, *fact.objects):
                if isinstance(term, NamedNode):
                    key = fact.subject, fact.relation, self._names.of_resource(term)
                    called.setdefault(key, {})[term] = None
        return {
            term
            for (subject, *_), terms in called.items()
            for term in terms
            if len(terms) > 1 and term != subject and not self._names.label(term)
            if any(not are_one(term, other, self._index) for other in terms if other != term)
        }

    def _describe_nameless(self) -> None:
        """Describes each nameless node by its first class, which is then not said as a fact."""
        relations: dict[Term, str] = {}
        types: dict[Term, Fact] = {}
        ranges: dict[Term, str] = {}
        for fact in self._facts:
            relations.setdefault(fact.subject, "")
            for each in fact.objects:
                relations.setdefault(each, fact.relation)
                ranges.setdefault(each, range_noun(fact.predicate))
            if fact.statement.predicate == TYPE and isinstance(fact.objects[0], NamedNode):
                types.setdefault(fact.subject, fact)
        nouns: set[Fact] = set()
        for node, relation in relations.items():
            if node in self._nameless:
                noun = ranges.get(node, "")
                if node in types and len(self._facts) > len(nouns) + 1:
                    nouns.add(types[node])
                    noun = class_noun(self._term(types[node].objects[0], types[node].statement)[0])
                self._descriptions[node] = described(noun, relation)
        self._facts = [each for each in self._facts if each not in nouns]

    def _variable(self, term: Term, use: Statement | None) -> str:
        read = self._term(term, use)
        if (term, read) not in self._variables:
            # The parser's names for blank nodes are random.
            written = f"_:b{len(self._variables)}" if isinstance(term, BlankNode) else str(term)
            written += "'" * (written in self._terms)
            self._variables[term, read], self._terms[written] = written, read
        return self._variables[term, read]

    def _copy(self, variable: str, term: Term) -> str:
        """A variable for one more use of a term: a list may repeat it, or a post be held twice."""
        self._copies[variable] += 1
        if isinstance(term, BlankNode) and self._copies[variable] == 1:
            return variable
        copy, read = f"{variable} #{self._copies[variable]}", self._terms[variable]
        is_listed_truth = read.datatype == "boolean" and term != NONE
        self._terms[copy] = read._replace(datatype=VERBATIM) if is_listed_truth else read
        return copy

    def _term(self, term: Term, use: Statement | None) -> ReadTerm:
        names = self._names
        if isinstance(term, Literal):
            return read_literal(term, use.predicate.value if use else "")
        if term == NONE:
            return ReadTerm("false", True, "boolean")
        if term in self._descriptions:
            return ReadTerm(self._descriptions[term].noun)
        if not isinstance(term, NamedNode):
            return _named(names.label(term))
        if use and use.predicate == TYPE:
            return ReadTerm(self._classes.noun(term))
        if use and names.is_address(term, use.predicate):
            return read_literal(made_literal(term.value, "anyURI"))
        if term in self._alike or (is_opaque(term) and not names.label(term)):
            self.unnamed.add(term.value)
            return ReadTerm(term.value)
        return _named(names.of_resource(term), name_in(term))


def _named(label: str, in_iri: str = "") -> ReadTerm:
    """A name's brackets are part of it, unless its IRI has them too, to tell namesakes apart."""
    suffix = SUFFIX.search(label)
    return ReadTerm(label, is_literal=bool(suffix and not in_iri.endswith(suffix[0])))
