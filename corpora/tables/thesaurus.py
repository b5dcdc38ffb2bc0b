"""Words related to a type: a user's synonym sets, and parents and siblings in an ontology."""

from pathlib import Path

from corpora.files.source import Source
from corpora.tables.table import DELIMITER, clean, read_rows
from grammars.english.words import name_words
from tag.errors import KbtagError, Location


def read_synonyms(path: Path) -> list[frozenset[str]]:
    """The sets of synonyms, one from each line, in lower case."""
    source = Source.read(path)
    shape = "a line holds two or more synonyms, with commas, semicolons or tabs between them"
    sets = []
    for line, cells in read_rows(source, shape):
        terms = [clean(term).lower() for cell in cells for term in DELIMITER.split(cell)]
        if sum(map(bool, terms)) < 2:
            message = f"this line has no synonyms; {shape}, and a title starts with #"
            raise source.error(message, line, 1)
        sets.append(frozenset(filter(None, terms)))
    if not sets:
        raise source.error(f"the file has no synonym sets; {shape}")
    return sets


def class_key(name: str) -> str:
    """A class's name in plain words: `Make-Inaccessible` is "make inaccessible"."""
    return " ".join(name_words(name)).lower()


def read_relatives(path: Path) -> dict[str, frozenset[str]]:
    """Each class's direct parents and siblings, all as `class_key` writes them."""
    from pyoxigraph import NamedNode  # only an ontology needs the RDF parser

    from corpora.rdf.names import best_labels, name_in
    from corpora.rdf.statements import RDFS, read_statements

    statements = read_statements(path)
    labels = best_labels(statements)

    def names(node: NamedNode) -> set[str]:
        label = labels[node].value if node in labels else name_in(node)
        return {class_key(name_in(node)), class_key(label)}

    families: dict[NamedNode, set[str]] = {}
    for child, predicate, parent, *_ in statements:
        is_subclass = predicate.value == f"{RDFS}subClassOf"
        if is_subclass and isinstance(child, NamedNode) and isinstance(parent, NamedNode):
            families.setdefault(parent, set()).update(names(child))
    if not families:
        message = "no class has an rdfs:subClassOf here; give an ontology in RDF"
        raise KbtagError(message, Location(str(path), 1))
    relatives: dict[str, frozenset[str]] = {}
    for parent, children in families.items():
        family = frozenset(children | names(parent))
        for name in children:
            relatives[name] = relatives[name] | family if name in relatives else family
    return relatives
