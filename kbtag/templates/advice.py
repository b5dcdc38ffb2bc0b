"""Tells the user why no template was learnt: which step left no sentence, and what to change."""

from collections import Counter

from grammars.templates.thresholds import Thresholds


def why_no_template(counts: Counter[str], limits: Thresholds, language: str) -> str:
    known = counts["documents"] - counts["strangers"]
    for left, advice in (
        (known, "no document's entity is in the graph; use the graph's own IRIs"),
        (
            known - counts["unlabelled"],
            f"no document's entity has an rdfs:label in {language}; add them, or check --language",
        ),
        (counts["sentences"], "the documents hold no sentence; each must end in . or ! or ?"),
        (
            counts["of_length"],
            f"no sentence has {limits.min_length} to {limits.max_length} characters; "
            "lower --min-length, or raise --max-length",
        ),
        (counts["naming"], "no sentence holds its entity's label; check the labels and --language"),
        (
            counts["abstracted"],
            "no sentence holds a value or a neighbour of its entity; check that the graph has "
            "them, or raise --max-neighbours",
        ),
        (
            counts["large_groups"],
            f"the largest group of like sentences has {counts['largest_group']}; "
            f"lower --min-sentences from {limits.min_sentences}",
        ),
        (
            not counts["too_few_entities"],
            "each pattern comes from the documents of too few entities; "
            f"lower --min-entities from {limits.min_entities}",
        ),
    ):
        if not left:
            return advice
    return f"no pattern covers enough of its group; lower --min-coverage from {limits.min_coverage}"
