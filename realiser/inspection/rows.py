"""Finds the rows of phrases that a tree was made from, so that `explain` can name their lines."""

from collections.abc import Iterator
from dataclasses import dataclass

from corpora.genre import EVENTS
from corpora.graph import Graph, relation_literal
from corpora.scenario import Triple
from grammars.english.morphology import singular, verb_lemmas
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.tree_rules.attachment import CLASS_HEAD
from grammars.english.words import AUXILIARIES, is_word
from realiser.entries import Origin, proposal_of
from realiser.lookup.linking import Linker
from realiser.lookup.phrase_rows import PhraseRows, suitable
from realiser.lookup.role_rows import ORIGINS
from realiser.lookup.values_apart import rows_for_value
from realiser.referring.profiles import Profiles
from tag.elementary import ElementaryTree


@dataclass(eq=False)
class RowFinder:
    """Like rows give one tree, which is made once, so a tree cannot carry its row's place.

    Of the rows that suit a fact, the tree's is the first that has most of its words and no others.
    """

    rows: PhraseRows
    profiles: Profiles
    linker: Linker

    def behind(self, graph: Graph, whole: Graph, tree: ElementaryTree) -> list[RelationPhrase]:
        """`graph` is the sentence's, which is a part of the `whole` input."""
        entry = proposal_of(tree)
        if entry.origin not in ORIGINS:
            return []
        words = {form for own in tree.words.values() for e in own[0].split() for form in _forms(e)}
        facts = [each for each in graph.triples if relation_literal(each) in entry.semantics]

        is_on_class = CLASS_HEAD in tree.schema.root.constants("cat")

        def likeness(row: RelationPhrase) -> int:
            own = (*row.clause.noun, *row.clause.words)
            telling = (e for e in own if is_word(e) and e[0] != "{" and e not in AUXILIARIES)
            return sum(-1 if words.isdisjoint(_forms(each)) else 1 for each in telling)

        found: list[RelationPhrase] = []
        for fact in facts:
            own = [
                each
                for each in self._suiting(fact, graph, whole, entry.origin)
                if len(each.joined) <= len(facts) and (is_on_class or not each.modifies_class)
            ]
            own.sort(key=lambda each: not each.modifies_class)
            found += [max(own, key=likeness)] if own else []
        return [each for each in found if each.joined][:1] or found

    def _suiting(
        self, fact: Triple, graph: Graph, whole: Graph, origin: Origin
    ) -> Iterator[RelationPhrase]:
        if whole.genre is EVENTS:
            roles = self.linker.rows.suiting(fact, graph)
            yield from (each.phrase for each in roles if each.origin is origin)
        if fact.object not in whole.instances or fact.subject not in whole.instances:
            return
        yield from rows_for_value(fact, whole, self.rows, self.profiles)
        clauses = self.rows.own(fact.relation)[0] or self.rows.listed(fact.relation)
        kinds, nouns = self.profiles.kinds_of(fact, whole), self.profiles.of(fact[0], whole).nouns
        for rows in clauses, [*self.rows.modifiers(fact.relation)[0]]:
            yield from suitable(rows, whole.value(fact.object), kinds, nouns)
        yield from (row for row, _ in self.rows.joints(fact.relation))


def _forms(word: str) -> set[str]:
    return {word.lower(), singular(word.lower()), *verb_lemmas(word.lower())}
