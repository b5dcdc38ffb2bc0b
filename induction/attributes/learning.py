"""From attribute-value scenarios to their grammar, and the sentences for its language model."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from corpora.scenario import NO_VALUE, Scenario
from grammars.english import markers
from grammars.model.attribute_grammar import (
    ANY_VALUE,
    FIRST,
    NEXT,
    SCORED_SUBJECT,
    SCORED_VALUE,
    SUBJECT,
    VALUE,
    AttributeGrammar,
    Tokens,
    Tree,
    ValuePhrase,
    neighbours,
    slots_of,
)
from induction.attributes.cues import Cues, find_cues
from induction.attributes.cutting import Cut, cut, is_faithful_phrase, is_faithful_tree
from induction.attributes.inventory import closed_values
from induction.attributes.texts import TrainingText, sentences_of, texts_of, usual_spellings

# A paraphrase says a value if it came with it so often, and in so many of its uses.
_LEAST_USES, _LEAST_PRECISION = 3, 0.9
# A denial may stand far from its phrase, so one that affirms is trusted sooner.
_LEAST_AFFIRMATION = 0.5
# Rarer wordings add things of their own. These are shares of a slot's uses, and of a value's.
_LEAST_WORDING, _LEAST_PARAPHRASE = 0.004, 0.025
# A phrase suits any value if it was seen with so many values, and such a share of a closed set.
_LEAST_VALUES, _LEAST_SHARE = 3, 0.8
# Of the trees with the same slots so many are kept, and one seen once only where there are few.
_MOST_TREES, _ENOUGH_TREES = 40, 6


class _Sentence(NamedTuple):
    text: TrainingText
    place: str
    found: Cut


def learn(scenarios: Sequence[Scenario]) -> tuple[AttributeGrammar, list[str]]:
    texts = [text for each in scenarios for text in texts_of(each)]
    closed = closed_values(scenarios)
    cues = find_cues(texts, closed)
    sentences = [each for text in texts for each in _sentences(text, cues)]
    sayings = _sayings(sentences, cues, closed)
    spellings = usual_spellings(texts)

    def spelt(tokens: Tokens) -> Tokens:
        return tuple(spellings.get(each, each) for each in tokens)

    trees: Counter[Tree] = Counter()
    phrases: Counter[ValuePhrase] = Counter()
    written = []
    for text, place, found in sentences:
        said = [(slot, text.attributes[slot].value, each) for slot, each in found.phrases.items()]
        if not sayings.issuperset(said) or not is_faithful_tree(found, text, cues):
            continue
        tree = spelt(found.tree)
        trees[Tree(text.act, place, tree)] += 1
        for slot, value, tokens in said:
            before, after = neighbours(tree, tree.index(slot))
            phrases[ValuePhrase(slot, value, spelt(tokens), before, after)] += 1
        written.append(" ".join(_as_scored(found, text, closed)))
    return AttributeGrammar(_pruned(trees), _generalised(phrases, closed)), written


def _sentences(text: TrainingText, cues: Cues) -> Iterator[_Sentence]:
    parts = [text.words] if text.act else sentences_of(text.words)
    is_introduced = False
    for words in parts:
        has_name = any(each.text == SUBJECT for each in words)
        found = cut(words, text, cues)
        if found and (found.phrases or text.act) and (is_introduced or has_name == text.is_named):
            yield _Sentence(text, NEXT if is_introduced else FIRST, found)
        is_introduced |= has_name or not text.is_named


def _sayings(
    sentences: Sequence[_Sentence], cues: Cues, closed: Mapping[str, set[str]]
) -> set[tuple[str, str, Tokens]]:
    """Each slot and value, with each phrase that can be trusted to say it."""
    uses = Counter(
        (slot, text.attributes[slot].value, tokens)
        for text, _, found in sentences
        for slot, tokens in found.phrases.items()
    )
    totals: Counter[tuple[str, Tokens]] = Counter()
    of_value: Counter[tuple[str, str]] = Counter()
    of_slot: Counter[str] = Counter()
    for (slot, value, tokens), times in uses.items():
        totals[slot, tokens] += times
        of_value[slot, value] += times
        of_slot[slot] += times

    def is_trusted(slot: str, value: str, tokens: Tokens) -> bool:
        times, total = uses[slot, value, tokens], totals[slot, tokens]
        if VALUE in tokens:
            return total >= _LEAST_WORDING * of_slot[slot]
        # "moderately priced" has the value's own name, whatever else people use it for.
        least = _LEAST_AFFIRMATION if value == markers.AFFIRMATION else _LEAST_PRECISION
        is_telling = times >= least * total or any(w.startswith(value) for w in tokens)
        is_usual = times >= max(_LEAST_USES, _LEAST_PARAPHRASE * of_value[slot, value])
        return (slot in closed or value == NO_VALUE) and is_telling and is_usual

    return {each for each in uses if is_trusted(*each) and is_faithful_phrase(*each, cues)}


def _as_scored(found: Cut, text: TrainingText, closed: Mapping[str, set[str]]) -> Iterator[str]:
    """The sentence as the language model sees it: closed values in words, names as stand-ins."""
    for token in found.tree:
        for word in found.phrases.get(token, (token,)):
            if word == VALUE and token in closed:
                yield text.attributes[token].value.replace(" & ", f" {markers.COORDINATOR} ")
            else:
                yield {SUBJECT: SCORED_SUBJECT, VALUE: SCORED_VALUE}.get(word, word)


def _generalised(
    phrases: Counter[ValuePhrase], closed: Mapping[str, set[str]]
) -> dict[ValuePhrase, int]:
    """The phrases, with one for any value where a phrase has had enough values' names."""
    values: dict[ValuePhrase, set[str]] = defaultdict(set)
    for each in phrases:
        values[each._replace(value=ANY_VALUE)].update(each.value.split(" & "))
    kept: Counter[ValuePhrase] = Counter()
    for each, times in phrases.items():
        general, own = each._replace(value=ANY_VALUE), closed.get(each.slot)
        if VALUE not in each.tokens or (own and " & " not in each.value):
            kept[each] += times
        least = max(_LEAST_VALUES, _LEAST_SHARE * len(own)) if own else 1
        if VALUE in each.tokens and len(values[general]) >= least:
            kept[general] += times
    return dict(kept)


def _pruned(trees: Counter[Tree]) -> dict[Tree, int]:
    alike: dict[object, list[Tree]] = defaultdict(list)
    for tree in sorted(trees, key=lambda each: (-trees[each], each)):
        group = alike[tree.act, tree.place, slots_of(tree.tokens)]
        if len(group) < (_MOST_TREES if trees[tree] > 1 else _ENOUGH_TREES):
            group.append(tree)
    return {tree: trees[tree] for group in alike.values() for tree in group}
