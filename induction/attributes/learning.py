"""From the lessons of attribute-value data to a grammar, its statistics, and text for its LM."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grammars.english.acts import kind_of
from grammars.english.attributes.forms import PLAIN_FRAMES, STOPS, VALUE, PieceForm, value_slot
from grammars.english.attributes.words import in_standard_case
from grammars.english.clauses import Words
from grammars.model.attribute_entries import (
    ACT_PREFIX,
    Made,
    Saying,
    frame_entry,
    has_plural_place,
    piece_entry,
    with_breaks,
    with_name,
)
from grammars.model.lineage import Lineage, Rule
from grammars.model.statistics import ENDINGS, EntryStatistics, Statistics
from induction.attributes.counting import Frame, PieceCounts, UseCounts, kept_frames
from induction.attributes.examples import StandInReader
from induction.attributes.lessons import (
    AttributeLesson,
    Study,
    Utterance,
    order_marks,
    plan_marks,
    plan_of,
)
from induction.attributes.parsing import has_places
from induction.attributes.trust import Trust, Use, uses_in_frame
from induction.attributes.values import ValueKeys
from induction.generalise.presentation import LearntEntry, presented
from tag.grammar import Grammar

_UNSEEN = 0.5  # the count of a frame that every grammar has, if no text had it


class Learnt(NamedTuple):
    """A grammar with its counts, and the sentences as its language model is to see them."""

    grammar: Grammar
    statistics: Statistics
    lineage: Lineage
    sentences: list[str]
    reader: StandInReader


class _Trusted(NamedTuple):
    """An utterance with the use of each trusted piece, and with its frame's if that is trusted."""

    lesson: AttributeLesson
    utterance: Utterance
    pieces: Sequence[Use | None]
    frame: Sequence[Use] | None


def learn(study: Study, lessons: Sequence[AttributeLesson]) -> Learnt:
    trust = Trust(study, lessons)
    trusted = [_judged(lesson, each, trust) for lesson in lessons for each in lesson.utterances]
    uses = Counter(use for each in trusted for use in (*each.pieces, *(each.frame or ())) if use)
    keys, pieces, frames = ValueKeys(uses, study, trust), PieceCounts(), dict[Frame, UseCounts]()
    for lesson, utterance, own, in_frame in trusted:
        for seen, use in zip(utterance.division.pieces, own, strict=True):
            for key in keys.of(use) if use else ():
                pieces.add(seen, key, lesson.text)
        for frame in _frames(utterance, in_frame, keys) if in_frame is not None else ():
            frames.setdefault(frame, UseCounts()).add(lesson.text)
    relations = _usual_relations(lessons)
    kept = kept_frames(frames, Counter(each.slot for each in uses.elements()))
    learnt: dict[str | None, LearntEntry] = {}
    for each in _entries(kept, pieces, relations, study):
        learnt.setdefault(each.entry.name, each)
    inputs = len({each.text.source for each in lessons})
    grammar, entries, lineage = presented(list(learnt.values()), inputs)
    reader = StandInReader(study, keys, relations)
    sound = (each for each in trusted if each.frame is not None and all(each.pieces))
    sentences = [" ".join(reader.words(each.utterance, each.lesson)) for each in sound]
    statistics = Statistics(entries, **_tables(lessons, relations))
    return Learnt(grammar, statistics, lineage, sentences, reader)


def _judged(lesson: AttributeLesson, utterance: Utterance, trust: Trust) -> _Trusted:
    attributes, pieces = lesson.text.attributes, []
    for each in utterance.division.pieces:
        use = Use.of(each.slot, attributes[each.slot].value, each.core, each.words)
        pieces.append(use if trust.piece(use, each.words) else None)
    # Where the act may deny, its pieces may not mean what they do elsewhere.
    kind = kind_of(utterance.act)
    is_plain = not utterance.act or (not kind.negates and (bool(kind.frames) or all(pieces)))
    is_trusted = (is_plain or not has_places(utterance.division)) and trust.frame(utterance, lesson)
    return _Trusted(
        lesson, utterance, pieces, uses_in_frame(utterance, lesson) if is_trusted else None
    )


def _frames(utterance: Utterance, uses: Sequence[Use], keys: ValueKeys) -> Iterator[Frame]:
    """The frame for the values that it had and, if it suits any, for any."""
    slots, options = [each.slot for each in uses], [keys.of(each) for each in uses]
    tokens = tuple(
        value_slot(slots.index(each.slot)) if each.text == VALUE else each.text
        for each in utterance.division.frame
    )
    for end in (0, -1) if all(options) else ():
        if not end or any(each[1:] for each in options):
            facts = tuple(zip(slots, (each[end] for each in options), strict=True))
            yield Frame(utterance.act, tokens, facts)


def _entries(
    frames: Mapping[Frame, UseCounts],
    pieces: PieceCounts,
    relations: Mapping[str, str],
    study: Study,
) -> Iterator[LearntEntry]:
    def spelt(tokens: Words) -> Words:
        return tuple(in_standard_case(study.spellings.get(each, each)) for each in tokens)

    for frame in sorted(frames, key=lambda each: (each.act, -frames[each].times, each)):
        sayings = [Saying(relations[slot], key) for slot, key in frame.facts]
        made = frame_entry(with_breaks(spelt(frame.tokens)), frame.act, sayings)
        yield _learnt(made, frames[frame].times, frames[frame])
    for tokens in PLAIN_FRAMES:
        if Frame("", tokens, ()) not in frames:
            schema, entry = frame_entry(with_breaks(tokens), "", ())
            seen = EntryStatistics(_UNSEEN, derived=True)
            yield LearntEntry(schema, with_name(entry), seen, 0, (Rule.PLAIN_FRAME,), set())
    has_plurals = any(each.act or has_plural_place(each.tokens) for each in frames)
    found = pieces.pieces({"sg", "pl"} if has_plurals else {"sg"})
    for key, piece, times, tally in sorted(
        found, key=lambda each: (each[1].slot, each[0], -each[2])
    ):
        made = piece_entry(
            piece._replace(words=spelt(piece.words)), Saying(relations[piece.slot], key)
        )
        yield _learnt(made, times, tally, piece.form, piece.number == "pl")


def _learnt(
    made: Made,
    times: float,
    tally: UseCounts,
    form: PieceForm | None = None,
    is_plural: bool = False,
) -> LearntEntry:
    """`times` is the ranker's count, of which each form of a wording has a share."""
    nearest = min(tally.texts, key=lambda each: (each[0] is not form, each[1] != is_plural))
    rules = [Rule.OTHER_FORM] * (nearest[0] is not form) + [Rule.NUMBER] * (nearest[1] != is_plural)
    texts = tally.texts[nearest]
    seen = EntryStatistics(
        times, (texts[0].source,), derived=not tally.forms[form], sentence=texts[0].text
    )
    sources = {each.source for own in tally.texts.values() for each in own}
    return LearntEntry(
        made[0], with_name(made[1]), seen, 0 if rules else len(texts), rules, sources
    )


def _usual_relations(lessons: Sequence[AttributeLesson]) -> dict[str, str]:
    """The commonest spelling of each slot."""
    pairs = (pair for each in lessons for pair in each.text.attributes.items())
    uses = Counter((slot, attribute.relation) for slot, attribute in pairs)
    return dict(sorted(uses, key=lambda each: (uses[each], each)))


def _tables(
    lessons: Sequence[AttributeLesson], relations: Mapping[str, str]
) -> dict[str, dict[str, Counter[str]]]:
    tables: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for plan, times in Counter(plan_of(each, relations) for each in lessons).items():
        for table, row, column in plan_marks(plan):
            tables[table][row][column] += times
    for lesson in lessons:
        text = lesson.text
        for table, row, column in order_marks(lesson):
            tables[table][row][column] += 1
        for relation in (
            *map(relations.__getitem__, text.attributes),
            *[ACT_PREFIX + text.act] * bool(text.act),
        ):
            tables["settings"][relation]["attribute"] += 1
        tables["styles"][ENDINGS]["stop" if text.text.rstrip()[-1:] in STOPS else "none"] += 1
    return {name: dict(rows) for name, rows in tables.items()}
