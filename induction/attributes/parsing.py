"""Divides a tagged text into its frame, and the pieces that say one attribute each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from grammars.english import markers
from grammars.english.articles import INDEFINITE
from grammars.english.attributes import words as english
from grammars.english.attributes.forms import (
    CLAUSE,
    CLOSE,
    FORMS,
    MAIN_VERB,
    NOUN,
    OPEN,
    PLURAL_PREDICATE,
    PREDICATE,
    PREDICATES,
    STOPS,
    VALUE,
    PieceForm,
    PieceKind,
    form_of,
    in_number,
    last_after,
)
from grammars.english.attributes.words import BOUNDARIES, is_negative, opens_phrase
from grammars.english.clauses import SUBJECT, Words
from grammars.english.morphology import is_plural
from grammars.english.relations.word_classes import is_adjective
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.words import FUNCTION_WORDS, PREPOSITIONS
from induction.attributes.tagging import FOREIGN, TaggedWord, Tagger

_LONGEST_LINK = 7


class SeenPiece(NamedTuple):
    """A piece as one text has it. `core` are its words that speak of the slot.

    It has no `form` if it was joined in a way that none has. It came `after` the noun, another
    slot or a lead; an adjective has the slots of those that stood `inside` it.
    """

    slot: str
    part: PieceKind
    words: Words
    core: Words
    form: PieceForm | None
    after: str = ""
    inside: tuple[str, ...] = ()
    is_plural: bool = False  # its verb was, which `words` has in the singular


@dataclass
class Division:
    """A frame with its pieces. It `is_sound` unless a part of some piece was left in the frame."""

    frame: list[TaggedWord] = field(default_factory=list)
    pieces: list[SeenPiece] = field(default_factory=list)
    is_sound: bool = True


def has_places(division: Division) -> bool:
    """Whether its frame has a noun or a verb phrase for pieces."""
    return any(each.text == OPEN or each.text in PREDICATES for each in division.frame)


class _State(NamedTuple):
    last: str
    number: str = "sg"
    lead: str = ""


class Divider:
    """Divides one sentence, or all those that say an act."""

    def __init__(self, tokens: Sequence[TaggedWord], tagger: Tagger, has_act: bool) -> None:
        self._tokens, self._tagger, self._has_act = tokens, tagger, has_act
        self._found, self._at = Division(), 0
        self._idle: list[int] = []  # where the frame opens a noun that has no piece

    def division(self) -> Division:
        frame = self._found.frame
        while self._at < len(self._tokens):
            if not (self._name() or self._noun() or self._predicate() or self._clauses()):
                frame.append(self._tokens[self._at])
                self._at += 1
        # A noun that no piece was seen with takes none, unless it is the frame's only place.
        is_only = not self._found.pieces
        kept = [at for at in self._idle if is_only and self._is_opened(at)][:1]
        for at in reversed([each for each in self._idle if each not in kept]):
            del frame[frame.index(TaggedWord(CLOSE), at)], frame[at]
        return self._found

    def _is_opened(self, at: int) -> bool:
        before, head = self._found.frame[at - 1], self._found.frame[at + 1]
        is_led = before.text in english.NOUN_OPENERS | english.OPINIONS or before.text == VALUE
        return is_led or head.text == SUBJECT

    def _name(self) -> bool:
        """In an act, attributes may follow the subject's name."""
        start = self._at
        if self._tokens[start].text != SUBJECT:
            return False
        self._at += 1 + self._tokens[start + 1].is_head
        if self._has_act and (self._tokens[self._at].text in STOPS or self._piece(_State(NOUN))):
            self._site(self._tokens[start : self._at], [])
        else:
            self._found.frame += self._tokens[start : self._at]
        return True

    def _noun(self) -> bool:
        first = self._tokens[self._at]
        if not (first.slot or first.is_head or is_negative(first.text)):
            return False
        adjectives, at = self._adjectives()
        if not self._tokens[at].is_head or self._tokens[at + 1].text == SUBJECT:
            return False
        while self._tokens[at + 1].is_head:  # "coffee shop", if the input has another class
            self._found.is_sound, at = False, at + 1
        self._at = at + 1
        self._site(self._tokens[at : at + 1], adjectives)
        return True

    def _site(self, head: Sequence[TaggedWord], adjectives: list[SeenPiece]) -> None:
        found = self._found
        before, start = len(found.pieces), len(found.frame)
        found.frame += TaggedWord(OPEN), *head, TaggedWord(CLOSE)
        found.pieces += adjectives
        self._chain(_State(NOUN, "pl" if is_plural(head[-1].text) else "sg"))
        self._idle += [start] * (len(found.pieces) == before)

    def _adjectives(self) -> tuple[list[SeenPiece], int]:
        """Those that begin here, with the position after them."""
        tokens, at = self._tokens, self._at
        runs: list[list[TaggedWord]] = []
        while not (token := tokens[at]).is_head and token.text not in STOPS:
            is_denial = is_negative(token.text) and token.text != markers.DENIAL
            slot = token.slot or tokens[at + 1].slot * is_denial
            if slot in english.COUNTS or slot == FOREIGN or token.text == markers.DENIAL:
                break
            if slot and (not runs or runs[-1][0].slot != slot):
                runs.append([token._replace(slot=slot)])
            elif runs and (slot or _goes_on(token.text)):
                runs[-1].append(token)
            elif not (runs and token.text in (",", markers.COORDINATOR) and tokens[at + 1].slot):
                break
            at += 1
        found = []
        for position, run in enumerate(runs, 1):
            words, core = (tuple(e.text for e in own) for own in (run, filter(_is_tagged, run)))
            inside = tuple(each[0].slot for each in runs[position:])
            form = FORMS[PieceKind.ADJECTIVE.value]
            found.append(SeenPiece(run[0].slot, PieceKind.ADJECTIVE, words, core, form, "", inside))
        return found, at

    def _predicate(self) -> bool:
        frame, word = self._found.frame, self._tokens[self._at].text
        if not (self._tagger.is_verb(word) or word == english.ADDITIVE):
            return False
        subject = next(
            (e for e in reversed(frame) if e.text not in (CLOSE, english.ADDITIVE)), None
        )
        if not subject or not (
            subject.is_head or subject.text in (SUBJECT, *english.SUBJECT_PRONOUNS)
        ):
            return False
        start = max((at for at, each in enumerate(frame, 1) if each.text in STOPS), default=0)
        if any(e.slot and not e.is_head and e.text != VALUE for e in frame[start:]):
            return False  # "the colour of A is B" says nothing that A is
        is_several = subject.text == markers.PLURAL or (subject.is_head and is_plural(subject.text))
        state = _State(NOUN, "pl" if is_several else "sg")
        found = self._piece(state, is_main=True)
        if not found or found[0].form is not MAIN_VERB:
            return False
        if subject.text == markers.PLURAL:
            frame[frame.index(subject)], is_several = TaggedWord(markers.NEUTER), False
        frame.append(TaggedWord(PLURAL_PREDICATE if is_several else PREDICATE))
        self._chain(self._taken(*found, state))
        self._found.is_sound &= not self._tagger.is_verb(self._tokens[self._at].text)
        return True

    def _clauses(self) -> bool:
        """What follows a clause of the frame's own, such as "the colour is B"."""
        frame = self._found.frame
        if self._has_act or self._found.pieces or not any(e.text == VALUE for e in frame[-1:]):
            return False
        if not any(self._tagger.is_verb(each.text) for each in frame):
            return False
        state = _State(CLAUSE)
        if found := self._piece(state):
            self._chain(self._taken(*found, state))
        return bool(found)

    def _chain(self, state: _State) -> None:
        """Takes all the pieces that follow. A sentence may then go on only with its own words."""
        while found := self._piece(state):
            state = self._taken(*found, state)
        rest = []
        for token in self._tokens[self._at :]:
            if token.text in STOPS:
                break
            rest.append(token)
        if rest and not self._tagger.is_verb(rest[0].text, state.number):
            is_aside = self._has_act and not any(each.slot and not each.is_head for each in rest)
            is_joined = rest[0].text in BOUNDARIES and any(
                self._tagger.is_verb(each.text) or opens_phrase(each.text) for each in rest[1:2]
            )
            is_named = [each.text for each in rest[1:2]] == [SUBJECT]
            self._found.is_sound &= (is_aside or is_named) and not is_joined

    def _taken(self, piece: SeenPiece, end: int, state: _State) -> _State:
        self._found.pieces.append(piece)
        self._at = end
        lead = english.lead_of(piece.words, piece.part is PieceKind.PREDICATE)
        last = last_after(piece.slot, piece.part, piece.words)
        return _State(last, state.number, state.lead if piece.part is PieceKind.OBJECT else lead)

    def _piece(self, state: _State, is_main: bool = False) -> tuple[SeenPiece, int] | None:
        """The piece that begins here, and its end."""
        ahead = tuple(each.text for each in self._tokens[self._at : self._at + 3])
        written = next(each for each in english.JOINTS if ahead[: len(each)] == each)
        joint, start = english.JOINTS[written], self._at + len(written)
        if not (extent := self._extent(start)):
            return None
        slot, end = extent
        own = [each for each in self._tokens[start:end] if each.text != english.ADDITIVE]
        words, core = (tuple(e.text for e in each) for each in (own, filter(_is_tagged, own)))
        number = "" if joint and joint[-1] != "," else state.number
        part = self._part(words, joint, number, state.lead)
        if part is None or (part is PieceKind.PREDICATE and not joint) != is_main:
            return None
        written, words = words, in_number(words, "sg") if part is PieceKind.PREDICATE else words
        form = form_of(
            part, joint[joint == (",",) and part in (PieceKind.PHRASE, PieceKind.PROVISO) :]
        )
        after = state.lead if part is PieceKind.OBJECT else state.last
        return SeenPiece(slot, part, words, core, form, after, is_plural=written != words), end

    def _extent(self, start: int) -> tuple[str, int] | None:
        """The slot of the words that begin here, and their end, if they speak of just one."""
        tokens, slot, end = self._tokens, "", start
        is_proviso = tokens[start].text in english.PROVISOS
        for at in range(start, len(tokens)):
            token = tokens[at]
            is_over = token.text in (*BOUNDARIES, SUBJECT) or token.is_head
            if is_over or (slot and token.slot not in ("", slot)) or at > end + _LONGEST_LINK:
                break
            if slot and token.text in (markers.EXISTENTIAL, *english.PROVISOS):
                break
            slot = slot or token.slot
            end = at + 1 if token.slot or (is_proviso and slot) else end
        if slot in ("", FOREIGN):
            return None
        while not (tokens[end].slot or tokens[end].is_head or self._is_edge(tokens[end].text)):
            if tokens[end].text in FUNCTION_WORDS:
                return None
            end += 1
        return (slot, end) if self._is_edge(tokens[end].text) else None

    def _is_edge(self, word: str) -> bool:
        is_link = word in BOUNDARIES or word in english.PROVISOS or opens_phrase(word)
        return is_link or self._tagger.is_verb(word)

    def _part(self, words: Words, joint: Words, number: str, lead: str) -> PieceKind | None:
        is_listed = bool(joint) and joint[-1] in (",", markers.COORDINATOR)
        has_verb = not english.FINITE_AUXILIARIES.isdisjoint(words[1:])
        if words[0] in english.PROVISOS:
            return PieceKind.PROVISO
        if words[1:2] == (INDEFINITE,) and words[0] in COPULA_NUMBERS:
            return (
                PieceKind.PREDICATE if markers.GENITIVE in words else None
            )  # "is a cheap, light tent"
        if self._tagger.is_verb(words[0], number):
            return (
                PieceKind.PREDICATE
                if words[0] in english.FINITE_AUXILIARIES or not has_verb
                else None
            )
        if has_verb and words[0] in english.CLAUSE_OPENERS:
            return PieceKind.CLAUSE if is_listed else None
        is_quality = is_adjective(words[0]) and not PREPOSITIONS.isdisjoint(
            words[1:2]
        )  # "good for"
        if (opens_phrase(words[0]) or is_quality) and not (is_listed and lead == markers.COPULA):
            return PieceKind.PHRASE
        return PieceKind.OBJECT if is_listed and lead and not has_verb else None


def _is_tagged(token: TaggedWord) -> bool:
    return bool(token.slot)


def _goes_on(word: str) -> bool:
    """Whether an untagged word belongs to the adjective before it: "medium *sized*"."""
    return word.isalpha() and word not in FUNCTION_WORDS and word not in english.OPINIONS
