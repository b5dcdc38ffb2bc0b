"""What a graph calls its resources and predicates."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial

from pyoxigraph import Literal, NamedNode

from corpora.rdf import VOCABULARIES
from corpora.rdf.nesting import is_helper
from corpora.rdf.statements import OWL, RDF, Statement, StatementIndex, Term
from grammars.english.kinds import EntityKind, head_noun, kind_of_noun
from grammars.english.lists import word_list, word_set
from grammars.english.relations.names import relation_name
from grammars.spelling import local_name, plain

Labels = Mapping[Term, Literal]
NAMING = {iri: rank for rank, iri in enumerate(word_list(VOCABULARIES, "names"))}
_listed = partial(word_set, VOCABULARIES)
_LAST_RESORTS = word_list(VOCABULARIES, "last_resort_names")
_POSTAL_LINKS = _listed("postal_links")
_LINKS, _LINKING = _listed("links"), _listed("linking_predicates")
_NAME_PARTS = sorted(_listed("given_names")), sorted(_listed("family_names"))
_HONORIFICS = _listed("honorifics")

# The ids of Wikibase and of the OBO ontologies mean nothing to a reader.
_CATALOGUED = re.compile(r".*/(?:entity|prop/\w+)/[QPLM]\d+(?:-[FS]\d+)?|.*/obo/[A-Za-z]+_\d+")
_OPAQUE = re.compile(r"[a-z]?\d+|[QP]\d+|(?=.*\d)[\da-fA-F-]{16,}|[A-Z]+_\d{5,}|me|this|it|i")
_ADDRESS = re.compile(
    r"(?:mailto|tel|fax|sms|urn:(?:isbn|issn|doi)|doi|geo):.*"
    r"|\w+://[^/]+/?|\w+://[^#]*(?:/|\?.*|\.(?:s?html?|php|aspx?|pdf|jpe?g|png|gif|svg|mp[34]))",
    re.IGNORECASE,
)
_HUMP = re.compile(r"(?<=[A-Za-z][a-z])(?<!\bMc)(?<!\bMac)(?=[A-Z][a-z])")


def is_foreign(term: Term) -> bool:
    """Whether it is a literal in a language other than English."""
    language = (term.language or "en") if isinstance(term, Literal) else "en"
    return language.partition("-")[0] not in ("en", "mul")


def best_labels(statements: Iterable[Statement]) -> dict[Term, Literal]:
    """Each subject's name: in English or for all languages, or else untagged, or else any."""
    found: dict[Term, tuple[tuple[object, ...], Literal]] = {}
    for each in statements:
        label = each.object
        if each.predicate.value in NAMING and isinstance(label, Literal) and label.value.strip():
            tag = label.language or ""
            rank = (is_foreign(label), not tag, NAMING[each.predicate.value], tag, label.value)
            if each.subject not in found or rank < found[each.subject][0]:
                found[each.subject] = rank, label
    return {subject: label for subject, (_, label) in found.items()}


@lru_cache(maxsize=4096)
def identifies(predicate: NamedNode) -> bool:
    """Whether it may tell what its subject is or is called, for other subjects' descriptions."""
    iri, name = predicate.value, local_name(predicate.value)
    if iri in NAMING or iri.startswith((RDF, OWL)) or ("/foaf/" in iri and name != "knows"):
        return True
    return name in _LAST_RESORTS or any(name in each for each in _NAME_PARTS)


def name_in(iri: NamedNode) -> str:
    return plain(local_name(iri.value).replace("_", " ")) or iri.value


class Names:
    """The names of a graph's resources, classes and predicates, from labels or from IRIs."""

    def __init__(self, index: StatementIndex, labels: Labels) -> None:
        self._index, self._labels = index, labels
        self._given: dict[Term, str] = {}
        self._resources: dict[Term, str] = {}

    def label(self, node: Term) -> str:
        """The name that the graph gives, if any. A readable IRI beats another language."""
        if node not in self._given:
            self._given[node] = self._label(node)
        return self._given[node]

    def _label(self, node: Term) -> str:
        label = self._labels.get(node)
        if label is None or is_foreign(label):
            if parts := self.naming(node):
                return " ".join(text_of(each.object) for each in parts)
            is_named = isinstance(node, NamedNode) and not is_opaque(node) and name_in(node)[2:]
            if label is None or is_named:
                return ""
        return text_of(label)

    def naming(self, node: Term) -> list[Statement]:
        """The facts that lend their values to a node with no other name."""
        has_label = node in self._labels and not is_foreign(self._labels[node])
        texts = {
            local_name(each.predicate.value): each
            for each in sorted(() if has_label else self._index.of(node), key=_value, reverse=True)
            if is_english_text(each.object) and each.predicate.value not in _HONORIFICS
        }
        is_readable = isinstance(node, NamedNode) and not (is_opaque(node) or is_helper(node))
        for name in _LAST_RESORTS[: 1 if is_readable else None]:
            if name in texts:
                return [texts[name]]
        parts = [next((texts[e] for e in names if e in texts), None) for names in _NAME_PARTS]
        return list(filter(None, parts)) if all(parts) else []

    def is_unsayable(self, node: Term) -> bool:
        """Whether it is a catalogue's id, with no label."""
        is_id = isinstance(node, NamedNode) and _CATALOGUED.fullmatch(node.value)
        return bool(is_id) and not self.label(node)

    def of_resource(self, node: NamedNode) -> str:
        """The resource's label, or the name in its IRI, or else the whole IRI."""
        if node not in self._resources:
            self._resources[node] = self._of_resource(node)
        return self._resources[node]

    def _of_resource(self, node: NamedNode) -> str:
        if label := self.label(node):
            return label
        if is_opaque(node):
            return node.value
        name = name_in(node)
        if " " not in name and not re.search("/(resource|wiki)/", node.value):
            name = _HUMP.sub(" ", name) if name[0].isupper() or self._is_person(node) else name
        return name.title() if name[0].islower() and self._is_person(node) else name

    def of_class(self, node: NamedNode) -> str:
        return self.label(node) or _HUMP.sub(" ", name_in(node))

    def of_predicate(self, predicate: NamedNode) -> str:
        return self.label(predicate) or plain(local_name(predicate.value)) or predicate.value

    def is_address(self, node: NamedNode, predicate: NamedNode) -> bool:
        """Whether the IRI is itself the value, as a homepage is."""
        words = relation_name(self.of_predicate(predicate)).words
        is_link = words[-1].lower() in _LINKS or local_name(predicate.value) in _LINKING
        if is_link and words[-1] not in _POSTAL_LINKS and not _CATALOGUED.fullmatch(node.value):
            is_named = self.label(node) or node in self._index.about
            return not is_named or bool(_ADDRESS.fullmatch(node.value))
        return not self.label(node) and bool(_ADDRESS.fullmatch(node.value))

    def _is_person(self, node: NamedNode) -> bool:
        classes = (_HUMP.sub(" ", local_name(each)) for each in self._index.types(node))
        is_known = any("/foaf/" in each.predicate.value for each in self._index.of(node))
        return is_known or any(kind_of_noun(head_noun(e)) is EntityKind.PERSON for e in classes)


def is_opaque(node: NamedNode) -> bool:
    return bool(_OPAQUE.fullmatch(local_name(node.value)) or _ADDRESS.fullmatch(node.value))


def text_of(term: Term | None) -> str:
    return plain(term.value.replace("\0", " ")) if isinstance(term, Literal) else ""


def is_english_text(term: Term) -> bool:
    return bool(text_of(term)) and not is_foreign(term)


def _value(statement: Statement) -> str:
    return text_of(statement.object)
