"""A grammar's entries and schemas as a reader sees them: words and slots, counts and origins."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from grammars.english.words import tokenise
from grammars.geni.writer import format_literal
from grammars.model.lineage import Lineage
from grammars.model.statistics import EntryStatistics
from tag.features import SchemaDisjunction, Value, Variable
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind

SEEN, DERIVED, WRITTEN = "seen", "derived", "hand-written"
_NAMINGS = ("instance-of", "value")
_SHOWN = ("num", "def", "voice")
_INITIAL = {"S": "clause", "NP": "noun phrase", "NOM": "nominal", "VP": "verb phrase"}
_INITIAL |= {"ADJP": "adjective phrase", "ADVP": "adverb phrase", "PP": "prepositional phrase"}
_AUXILIARY = {"S": "clause modifier", "NP": "noun modifier", "VP": "verb modifier"}
_AUXILIARY |= {"NOM": "nominal modifier"}
_RELATIVES, _CONJUNCTION = {"WDT", "WP", "WP$", "WRB"}, "CC"


def relations_of(entry: Entry) -> tuple[str, ...]:
    """Those that it says, in alphabetical order; none if it only names something."""
    own = (each for each in entry.semantics if not _is_naming(each))
    return tuple(sorted({_shown(each.predicate) for each in own}))


def _is_naming(literal: Literal) -> bool:
    last = literal.arguments[-1] if literal.arguments else None
    is_relation = literal.predicate == _NAMINGS[1] and isinstance(last, Variable)
    return literal.predicate in _NAMINGS and not is_relation


def kind_of_schema(schema: Schema) -> str:
    """What its trees are, such as "clause" or "verb modifier"."""
    category = schema.root.shown("cat").upper()
    if not schema.auxiliary:
        return _INITIAL.get(category, "phrase")
    words = (e for e in schema.root.leaves() if e.kind in (NodeKind.ANCHOR, NodeKind.LEX))
    tags = [tag for each in words if (tag := each.shown("cat")) != ","]
    if category == "NP" and not _RELATIVES.isdisjoint(tags[:2]):
        return "relative"
    return "conjunct" if tags[:1] == [_CONJUNCTION] else _AUXILIARY.get(category, "modifier")


def words_of(schema: Schema, entry: Entry) -> dict[str, str]:
    """The words of each leaf that has any, by its name."""
    given = {path.partition(".")[0]: e for path, e in entry.equations if path.endswith(".lex")}
    words = {}
    for leaf in schema.root.leaves():
        if leaf.kind is NodeKind.ANCHOR:
            words[leaf.name] = "|".join(entry.lemmas)
        elif leaf.name in given or leaf.words:
            words[leaf.name] = (
                _shown(given[leaf.name]) if leaf.name in given else "|".join(leaf.words)
            )
    return words


def wording_of(schema: Schema, entry: Entry | None = None) -> str:
    """The leaves in order: `[NP ?B num:sg] lifts [NP ?C]`. Without an entry, a word is its tag."""
    words = words_of(schema, entry) if entry else {}
    given = dict(zip(schema.parameters, entry.parameters, strict=False)) if entry else {}

    def spelt(leaf: Node) -> str:
        if leaf.name in words or leaf.kind not in (NodeKind.SUBSTITUTION, NodeKind.FOOT):
            return words.get(leaf.name, "|".join(leaf.words) or leaf.shown("cat") or leaf.name)
        is_foot = leaf.kind is NodeKind.FOOT
        # What a modifier asks of its host stands in its root's top.
        own = dict((*leaf.bottom, *leaf.top, *(schema.root.top if is_foot else ())))
        values = {
            k: given.get(e, e) for k, e in own.items() if not isinstance(e, SchemaDisjunction)
        }
        index = [_shown(values["idx"])] if "idx" in values else []
        asked = (f"{k}:{each}" for k in _SHOWN if isinstance(each := values.get(k), str))
        return f"[{' '.join((leaf.shown('cat') + '*' * is_foot, *index, *asked))}]"

    return " ".join(filter(None, map(spelt, schema.root.leaves())))


def _shown(value: Value) -> str:
    if isinstance(value, Variable):
        return f"?{value.name}"
    return value if isinstance(value, str) else "|".join(sorted(value))


@dataclass(frozen=True)
class ListedEntry:
    """An entry with its origin: "seen", "derived" or "hand-written".

    `count` is how often training had it word for word. `source` and `sentence` are a training input
    that had it, or that had the tree from which the `rules` made it.
    """

    entry: Entry
    schema: Schema | None
    origin: str
    count: int = 0
    rules: str = ""
    source: str = ""
    sentence: str = ""

    @cached_property
    def wording(self) -> str:
        """Its words and slots, in order."""
        return wording_of(self.schema, self.entry) if self.schema else "|".join(self.entry.lemmas)

    @property
    def words(self) -> list[str]:
        own = words_of(self.schema, self.entry).values() if self.schema else self.entry.lemmas
        return [word for each in own for choice in each.split("|") for word in choice.split()]

    @property
    def meaning(self) -> str:
        return " ".join(map(format_literal, self.entry.semantics))

    @cached_property
    def relations(self) -> tuple[str, ...]:
        return relations_of(self.entry)

    @property
    def provenance(self) -> str:
        """Its origin in a few words, with the input and the sentence."""
        where = f'{self.source}: "{self.sentence}"'
        if self.origin == SEEN:
            return (
                f"seen once, in {where}"
                if self.count == 1
                else f"seen {self.count:,} times, as in {where}"
            )
        if self.origin == WRITTEN:
            return WRITTEN
        rules = f"derived by rule ({self.rules})" if self.rules else "derived by rule"
        return f"{rules} from {where}" if self.source else rules


@dataclass(frozen=True)
class Catalogue:
    """A grammar with what is known of its entries, which may anchor `built_in` schemas too."""

    grammar: Grammar
    statistics: Mapping[str, EntryStatistics]
    lineage: Lineage | None = None
    built_in: Sequence[Schema] = ()

    @cached_property
    def entries(self) -> list[ListedEntry]:
        return [self.listed(each) for each in self.grammar.entries]

    @cached_property
    def by_family(self) -> dict[str, list[ListedEntry]]:
        """The commonest first."""
        found = defaultdict(list)
        for each in sorted(self.entries, key=lambda each: -each.count):
            found[each.entry.family].append(each)
        return dict(found)

    @property
    def is_exact(self) -> bool:
        """Otherwise the counts are the ranker's, to which derived forms have added."""
        return self.lineage is not None or not self.statistics

    @cached_property
    def _schemas(self) -> dict[str, list[Schema]]:
        found = defaultdict(list)
        for each in (*self.grammar.schemas, *self.built_in):
            found[each.family].append(each)
        return found

    def listed(self, entry: Entry) -> ListedEntry:
        """Of a family's several schemas, it has the first that suits the entry's interface."""
        name, family = entry.name or "", self._schemas.get(entry.family, ())
        schema = next((each for each in family if _suits(each, entry)), None)
        if (seen := self.statistics.get(name)) is None:
            return ListedEntry(entry, schema, WRITTEN)
        if self.lineage:
            count, rules = self.lineage.counts.get(name, 0), self.lineage.rules.get(name, "")
        else:
            own = ListedEntry(entry, schema, SEEN).words
            count, rules = max(round(seen.times), 1) * _was_seen(own, seen), ""
        source = "".join(seen.sources[:1])
        return ListedEntry(
            entry, schema, SEEN if count else DERIVED, count, rules, source, seen.sentence
        )


def _suits(schema: Schema, entry: Entry) -> bool:
    asked = {name: each for name, each in entry.interface if isinstance(each, str)}
    return all(asked.get(k, each) == each for k, each in schema.interface if isinstance(each, str))


def _was_seen(words: Sequence[str], seen: EntryStatistics) -> bool:
    """An older folder has one count for both numbers of a verb, and the sentence of only one."""
    tokens = {each.lower() for each in tokenise(seen.sentence)}
    plain = (each for each in words if each.isalpha() and each.islower() and len(each) > 2)
    return not seen.derived and (not (tokens and seen.fillers) or tokens.issuperset(plain))
