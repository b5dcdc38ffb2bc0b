"""What a frames model knows of each verb, as rows of phrases for an event's roles."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from grammars.english import dictionary
from grammars.english.clauses import EVENT, OBJECT
from grammars.english.countability import countability
from grammars.english.events import rolebook
from grammars.english.lists import word_list, word_set, word_table
from grammars.english.markers import COMITATIVE
from grammars.english.relation_phrases import RelationPhrase, make_phrase
from grammars.english.role_slots import AS_SUBJECT
from grammars.model import frames
from realiser.frames.valency import Valency, Voice

# A habit is seen so often, and in such a share of the verb's clauses. A parser errs in fewer.
_FEWEST, _RARELY, _OFTEN, _USUALLY = 2, 0.15, 0.3, 0.5


def role_rows(counts: frames.FrameCounts) -> tuple[RelationPhrase, ...]:
    """A row for each role and wording, which names the verbs that the text has so."""
    valency, verbs = Valency(counts), defaultdict(list)
    changing = _changing(counts)
    # A parser takes some nouns for verbs, but not those that the text was searched for.
    sought = {lemma for _, _, lemma in counts.event_frames}
    found = {verb for verb, _ in counts.verb_frames}
    for verb in sorted(each for each in found if each in sought or _is_chiefly_verb(each)):
        for roles, text in _habits(verb, valency, verb in changing):
            verbs[roles, text].append(verb)
    return tuple(
        make_phrase(role, text, "|".join(own))
        for (roles, text), own in sorted(verbs.items())
        for role in roles.split()
    )


def _habits(verb: str, valency: Valency, is_changing: bool) -> Iterator[tuple[str, str]]:
    """Each wording that the verb calls for, with its roles."""
    transitive, alone, passive = (valency.count(each, verb) for each in Voice)
    clauses = transitive + alone + passive
    # What stands alone before "eat" is the eater, and before "melt" what is melted.
    is_theme = is_changing or transitive <= max(_FEWEST, _RARELY * clauses)
    if alone >= max(_FEWEST, _USUALLY * clauses) and is_theme and not _has_complement(verb):
        yield " ".join(word_list("events", "themes")), " ".join(AS_SUBJECT)
    for roles, choice in word_table("frames", "governed").items():
        usual, *others = choice.split()
        seen = Counter({each: valency.count(f"prep_{each}", verb) for each in others})
        (best, times), *rivals = seen.most_common()
        # A verb of motion has "from" beside its "to", and neither marks its base.
        is_sole = all(each <= _RARELY * times for _, each in rivals)
        is_usual = times > max(_FEWEST, _OFTEN * clauses, valency.count(f"prep_{usual}", verb))
        # After an object, "with" brings an instrument.
        if is_usual and is_sole and (best != COMITATIVE or alone > transitive + passive):
            yield roles, f"{EVENT} {best} {OBJECT}"


def _is_chiefly_verb(word: str) -> bool:
    head = word.partition(" ")[0]
    counted = countability(head)
    return dictionary.has(head, dictionary.VERB) and not (counted and counted.is_mass)


def _has_complement(verb: str) -> bool:
    """Whether a clause or a preposition, of which frames count few, takes its object's place."""
    rows = (row for role in word_list("events", "themes") for row in rolebook.phrases_for(role))
    is_oblique = any(verb in each.subject.types and each.clause.words[2:] for each in rows)
    return is_oblique or verb in word_set("frames", "take_clauses")


def _changing(counts: frames.FrameCounts) -> set[str]:
    """The verbs whose objects are often their subjects too: "heat melts wax", and "wax melts"."""
    arguments = counts.verb_arguments
    objects, both = Counter[str](), Counter[str]()
    for (verb, dependency, noun), times in arguments.items():
        if dependency in (frames.OBJECT, frames.PASSIVE_SUBJECT):
            objects[verb] += times
            both[verb] += times * ((verb, frames.SUBJECT, noun) in arguments)
    return {verb for verb, times in both.items() if times >= _OFTEN * objects[verb]}
