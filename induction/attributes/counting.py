"""Counts the trusted pieces and frames, and keeps those that the grammar is to have."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from grammars.english import dictionary, markers
from grammars.english.acts import kind_of
from grammars.english.attributes.forms import (
    AFTER_VERB,
    CLAUSE,
    ENOUGH,
    FORMS,
    NOTHING,
    VALUE,
    PieceForm,
    PieceKind,
)
from grammars.english.attributes.words import HAVING, lead_of
from grammars.english.clauses import SUBJECT, Words
from grammars.english.morphology import is_plural
from grammars.english.words import ARTICLES
from grammars.model.attribute_entries import ANY_VALUE, AttributePiece, in_numbers
from induction.attributes.parsing import SeenPiece
from induction.attributes.texts import TrainingText

# Rarer wordings add things of their own. These are a count, and a share of an attribute's uses.
_LEAST_TIMES, _LEAST_SHARE = 2, 0.01
# Of an attribute's wordings in one form so many are kept, given this share of the best's uses.
_MOST_IN_FORM, _LEAST_OF_BEST = 3, 0.1
_LEAST_OF_ALL = 0.02  # the same, of the best in any form
_MOST_PHRASES = 5
# This share of a wording's uses is spread over all the forms of its part.
_SPREAD = 0.3
_LEAST_FORM, _LEAST_PLACE = 0.01, 0.04
# Of the frames with the same facts so many are kept, if they have this share of the best's uses.
_MOST_FRAMES, _LEAST_OF_BEST_FRAME = 8, 0.03
# An act keeps frames that were seen once if its others have less than this share of its texts.
_LEAST_REPEATED, _ENOUGH_TEXTS = 0.3, 40


@dataclass
class UseCounts:
    """How often something was seen. `texts` are those that had it, by its form and its number."""

    times: int = 0
    forms: Counter[PieceForm | None] = field(default_factory=Counter)
    leads: Counter[str] = field(default_factory=Counter)
    texts: dict[tuple[PieceForm | None, bool], list[TrainingText]] = field(default_factory=dict)

    def add(
        self, text: TrainingText, form: PieceForm | None = None, is_plural: bool = False
    ) -> None:
        self.times += 1
        self.forms[form] += 1
        self.texts.setdefault((form, is_plural), []).append(text)


class Wording(NamedTuple):
    """Words for a slot's value, or for any."""

    slot: str
    key: str
    part: PieceKind
    words: Words


class Frame(NamedTuple):
    """A frame's tokens, with its act and the slot and key of each attribute that it says."""

    act: str
    tokens: Words
    facts: tuple[tuple[str, str], ...]


class PieceCounts:
    """Counts wordings by their form and their place."""

    def __init__(self) -> None:
        self._wordings: dict[Wording, UseCounts] = {}
        self._places: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._outside: dict[str, Counter[bool]] = defaultdict(Counter)
        self._names: dict[str, Counter[bool]] = defaultdict(Counter)

    def add(self, seen: SeenPiece, key: str, text: TrainingText) -> None:
        wording = Wording(seen.slot, key, seen.part, seen.words)
        tally = self._wordings.get(wording) or self._wordings.setdefault(wording, UseCounts())
        tally.add(text, seen.form, seen.is_plural)
        if seen.part is PieceKind.OBJECT:
            tally.leads[seen.after] += 1
        elif seen.part is PieceKind.PHRASE and seen.form and _may_follow(seen):
            self._places[seen.slot, seen.words[0]][seen.after] += 1
        for inner in seen.inside:
            self._outside[seen.slot][True] += 1
            self._outside[inner][False] += 1
        if seen.words[-1] == VALUE and seen.part is PieceKind.PHRASE:
            self._names[seen.slot][text.attributes[seen.slot].names[-1][0].isupper()] += 1

    def pieces(self, numbers: set[str]) -> Iterator[tuple[str, AttributePiece, float, UseCounts]]:
        """Each with its key, its count after smoothing, and its wording's tally."""
        wordings = self._kept()
        shares, levels = _form_shares(wordings), self._levels(wordings)
        leads = {lead for each in wordings for lead in self._leads(each)}
        rivals: dict[tuple[str, str, PieceForm], list[tuple[float, Wording]]] = defaultdict(list)
        for wording, tally in wordings.items():
            for form in (each for each in shares if each.part is wording.part):
                times = (1 - _SPREAD) * tally.forms[form] + _SPREAD * tally.times * shares[form]
                rivals[wording.slot, wording.key, form].append((round(times, 2), wording))
        best: dict[tuple[str, str], float] = defaultdict(float)
        for (slot, key, _), own in rivals.items():
            own.sort(key=lambda each: (-each[0], each[1].words))
            best[slot, key] = max(best[slot, key], own[0][0])
        for (slot, key, form), own in rivals.items():
            least = max(_LEAST_OF_BEST * own[0][0], _LEAST_OF_ALL * best[slot, key])
            if form in ENOUGH or form.part is PieceKind.PROVISO:
                least = min(least, own[0][0])
            most = _MOST_PHRASES if form.part is PieceKind.PHRASE else _MOST_IN_FORM
            for times, wording in own[:most]:
                piece = self._piece(wording, form, levels.get(wording.slot, 1))
                if piece and times >= least:
                    piece = piece if piece.lead in leads else piece._replace(lead=NOTHING)
                    for each in in_numbers(piece, sorted(numbers)):
                        yield key, each, times, wordings[wording]

    def _kept(self) -> dict[Wording, UseCounts]:
        totals: Counter[tuple[str, str]] = Counter()
        with_article: Counter[tuple[str, str, Words]] = Counter()
        for (slot, key, _, words), tally in self._wordings.items():
            totals[slot, key] += tally.times
            for at in (at for at, each in enumerate(words) if each in ARTICLES):
                with_article[slot, key, words[:at] + words[at + 1 :]] += tally.times
        return {
            each: tally
            for each, tally in self._wordings.items()
            if tally.times >= max(_LEAST_TIMES, _LEAST_SHARE * totals[each[:2]])
            if with_article[each.slot, each.key, each.words] < tally.times / 2
            or not _needs_article(each)
        }

    def _levels(self, wordings: Mapping[Wording, UseCounts]) -> dict[str, int]:
        """For each slot that has adjectives, how far they stand from the noun."""
        slots = {each.slot for each in wordings if each.part is PieceKind.ADJECTIVE}
        shares = {e: (self._outside[e][True] + 0.5) / (self._outside[e].total() + 1) for e in slots}
        return {slot: at for at, slot in enumerate(sorted(slots, key=lambda e: (shares[e], e)), 1)}

    def _leads(self, wording: Wording) -> frozenset[str]:
        """The verbs that can take these words: writers also say "is in the north and 2 doors"."""
        return frozenset(
            each
            for each in _usual(self._wordings[wording].leads)
            if each == HAVING
            or wording._replace(part=PieceKind.PREDICATE, words=(each, *wording.words))
            in self._wordings
        )

    def _piece(self, wording: Wording, form: PieceForm, level: int) -> AttributePiece | None:
        slot, _, part, words = wording
        lead, after = lead_of(words, part is PieceKind.PREDICATE), frozenset[str]()
        if part is PieceKind.OBJECT:
            if not (after := self._leads(wording)):
                return None
            lead = max(sorted(after), key=self._wordings[wording].leads.__getitem__)
        elif part is PieceKind.PHRASE and not (after := _usual(self._places[slot, words[0]])):
            return None
        is_name = words[-1] == VALUE and self._names[slot][True] > self._names[slot][False]
        return AttributePiece(form, words, slot, "", after, lead or NOTHING, level, is_name)


def _may_follow(phrase: SeenPiece) -> bool:
    """Not as in "is near B with a porch"."""
    is_had = phrase.words[0] == markers.COMITATIVE and phrase.after.endswith(AFTER_VERB)
    return phrase.after not in (NOTHING, CLAUSE) and not is_had


def _usual(places: Counter[str]) -> frozenset[str]:
    least = min(max(_LEAST_TIMES, _LEAST_PLACE * places.total()), max(places.values(), default=0))
    return frozenset(each for each, times in places.items() if times >= least)


def _needs_article(wording: Wording) -> bool:
    """Whether its noun is one that people leave bare by a slip: "has high rating"."""
    nouns = (each for each in wording.words[1:] if dictionary.is_noun(each))
    is_counted = any(not is_plural(each) and not dictionary.is_mass(each) for each in nouns)
    return is_counted or (wording.key != ANY_VALUE and wording.part is not PieceKind.ADJECTIVE)


def _form_shares(wordings: Mapping[Wording, UseCounts]) -> dict[PieceForm, float]:
    """The usual forms, each with its share of its part's uses."""
    forms = sum((each.forms for each in wordings.values()), Counter[PieceForm | None]())
    totals: Counter[PieceKind] = Counter()
    for wording, tally in wordings.items():
        totals[wording.part] += tally.times
    shares = {each: forms[each] / (totals[each.part] or 1) for each in FORMS.values()}
    return {
        form: max(share, _LEAST_FORM)
        for form, share in shares.items()
        if share >= _LEAST_FORM or form in ENOUGH
    }


def kept_frames(frames: Mapping[Frame, UseCounts], uses: Counter[str]) -> dict[Frame, UseCounts]:
    """The commonest for each act and set of facts. `uses` counts each slot's."""
    texts, repeated = Counter[str](), Counter[str]()
    rivals: dict[object, list[Frame]] = defaultdict(list)
    for frame in sorted(frames, key=lambda each: (-frames[each].times, each)):
        times = frames[frame].times
        texts[frame.act] += times
        repeated[frame.act] += times * (times > 1)
        rivals[frame.act, frozenset(frame.facts), SUBJECT in frame.tokens].append(frame)

    def least(frame: Frame) -> float:
        act = frame.act
        is_needed = not kind_of(act).frames or texts[act] >= _ENOUGH_TEXTS
        if act and is_needed and repeated[act] < _LEAST_REPEATED * texts[act]:
            return 1
        chances = min([texts[act], *(uses[slot] for slot, _ in frame.facts)])
        return max(_LEAST_TIMES, _LEAST_SHARE * chances)

    return {
        each: frames[each]
        for own in rivals.values()
        for each in own[:_MOST_FRAMES]
        if frames[each].times >= max(least(each), _LEAST_OF_BEST_FRAME * frames[own[0]].times)
    }
