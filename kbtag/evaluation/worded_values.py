"""The values that a text says in the words of the user's row: "embarked at Southampton" for S."""

from collections.abc import Sequence
from dataclasses import replace

from corpora.scenario import Reference, Scenario, Triple
from grammars.english.paraphrases import lemmas
from grammars.english.relation_phrases import RelationPhrase, slots_in
from grammars.english.relations.names import relation_name
from grammars.english.words import FUNCTION_WORDS
from kbtag.evaluation.name_mentions import FoldedText


def without_worded_values(
    text: str, scenario: Scenario, phrases: Sequence[RelationPhrase]
) -> tuple[Scenario, list[str]]:
    """The scenario less each fact whose row's words the text has, and those words.

    They become references, so that the text may have them.
    """
    if not (rows := [each for each in phrases if each.object.values and not each.says_object]):
        return scenario, []
    said = {lemma for word in FoldedText(text).words for lemma in (word, *lemmas(word))}
    worded: dict[Triple, str] = {}
    for fact in scenario.triples:
        for words in (_words(row, fact) for row in rows if _is_for(row, fact, scenario)):
            content = (each for each in FoldedText(words).words if each not in FUNCTION_WORDS)
            if all(each in said or not said.isdisjoint(lemmas(each)) for each in content):
                worded[fact] = words
    triples = tuple(each for each in scenario.triples if each not in worded)
    kept = {each.subject for each in scenario.triples} | {each.object for each in triples}
    instances = {variable: e for variable, e in scenario.instances.items() if variable in kept}
    references = (*scenario.references, *(Reference(e, scenario.location) for e in worded.values()))
    rest = replace(scenario, triples=triples, instances=instances, references=references)
    return rest, list(worded.values())


def _is_for(row: RelationPhrase, fact: Triple, scenario: Scenario) -> bool:
    own, given = relation_name(row.relation), relation_name(fact.relation)
    bare = replace(given, negator="", unit="", qualifier="")
    value = scenario.instances[fact.object].value
    return own.key in (given.key, bare.key) and value in (row.object.values or ())


def _words(row: RelationPhrase, fact: Triple) -> str:
    """The row's words, after any negator of the relation's that they lack."""
    words = row.text
    for slot in slots_in(words):
        words = words.replace(f"{slot}'s", "").replace(slot, "")
    negator = "" if relation_name(row.relation).negator else relation_name(fact.relation).negator
    return f"{negator} {words}".strip()
