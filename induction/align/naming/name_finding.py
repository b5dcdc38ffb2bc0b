"""Finds every stretch of a text that may be a label's name."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from grammars.english import markers, name_forms
from grammars.english.articles import DEFINITE
from grammars.english.words import AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS, RELATIVES
from grammars.name_matching import Letters, outer_marks
from induction.align.naming.spans import NameSpan
from induction.align.naming.variants import Variants, variants_of
from induction.structures.passage import Form

_LETTERS_PER_TYPO = 6
_CLAUSE_WORDS = AUXILIARIES | RELATIVES
_FULL_STOP = re.compile(r"(\w{4,}\.) ")
_BRACKETED = re.compile(r" ?\(([^()]*)\)")
_NOT_DIGITS = re.compile(r"\D")

# A run of words, its weight, its form, and whether it is the name exactly.
_Match = tuple[range, float, Form, bool]


def find_names(letters: Letters, variable: str, label: str) -> list[NameSpan]:
    name = variants_of(label)
    if not name.full:
        found = re.finditer(rf"(?<!\w){re.escape(label)}(?!\w)", letters.text) if label else ()
        return [NameSpan(each.start(), each.end(), variable, 1) for each in found]
    whole = [run for run in letters.find(name.full) if _is_one_name(letters, run, name)]
    matches: list[_Match] = [(run, len(name.full) + 0.5, Form.NAME, True) for run in whole]
    matches += [
        match
        for finder in (_shortened, _inflected, _acronyms, _reworded)
        for match in finder(letters, name)
        if _is_one_name(letters, match[0], name)
    ]
    matches += _misspelt(letters, name, whole)
    spans = []
    for run, weight, form, exact in matches:
        start, end = _with_edges(letters, run, name)
        bracketed = _BRACKETED.match(letters.text, end) if name.suffix else None
        if bracketed and _is_suffix(bracketed[1], name):
            with_suffix = weight + len(name.suffix)
            spans.append(NameSpan(start, bracketed.end(), variable, with_suffix, form))
        if not exact and letters.text.count("(", start, end) != letters.text.count(")", start, end):
            continue
        # "The Federated States of Micronesia" goes on where its label stops.
        is_plural = name.acronym and name.full.endswith("s")
        longer = is_plural and name_forms.OF_NAME.match(letters.text, end)
        if longer and run in whole:
            spans.append(NameSpan(start, longer.end(), variable, weight + 0.1, form, exact=False))
        spans.append(NameSpan(start, end, variable, weight, form, exact))
    return spans


def _is_suffix(written: str, name: Variants) -> bool:
    return fuzz.partial_ratio(Letters(written).key, name.suffix) >= 80


def _is_one_name(letters: Letters, run: range, name: Variants) -> bool:
    """Whether the run is one name, and no chance meeting of words across a clause."""
    written = letters.written(run)
    if len(run) == 1:
        return letters.words[run.start] not in FUNCTION_WORDS or written in name.text
    if written == name.text:
        return True
    if f" {markers.COORDINATOR} " in written and not name.is_list and name.text.count(",") < 2:
        return False
    if "," in written and not (name.is_list or "," in name.text or len(run) > 2):
        return False
    words = letters.words[run.start : run.stop]
    if any(word in _CLAUSE_WORDS and word not in name.words for word in words):
        return False
    return all(stop in name.text for stop in _FULL_STOP.findall(written))


def _shortened(letters: Letters, name: Variants) -> Iterator[_Match]:
    for key in name.partial:
        for run in letters.find(key):
            if letters.is_capitalised(run.start) or not name.is_proper:
                yield run, len(key), Form.NAME, False
    plural = f"{name.unclassified}s" if name.unclassified else ""
    for run in (*letters.find(name.unclassified), *letters.find(plural)):
        if not _modifies_noun(letters, run):
            yield run, len(name.unclassified), Form.NAME, False
    for key in name.joined:
        for run in letters.find(key):
            yield run, len(key) - 2, Form.NAME, False


def _modifies_noun(letters: Letters, run: range) -> bool:
    return name_forms.noun_follows(letters.text, letters.ends[run.stop - 1])


def _inflected(letters: Letters, name: Variants) -> Iterator[_Match]:
    """Runs that are the name in another number, as only a common noun can be.

    A capital shows an adjective, or a possessive without its mark.
    """
    for key in name.inflected:
        for run in letters.find(key):
            last = run.stop - 1
            if not letters.is_capitalised(last):
                is_noun = letters.words[last] not in FUNCTION_WORDS
            elif letters.opens_sentence(last) or key.endswith("ans"):
                is_demonym = key.endswith(name_forms.DEMONYM_ENDING)
                is_noun = not is_demonym and not _modifies_noun(letters, run)
            else:
                is_noun = False
            if is_noun:
                yield run, len(name.full) - 0.5, Form.NAME, False


def _acronyms(letters: Letters, name: Variants) -> Iterator[_Match]:
    if not name.acronym or name.acronym not in letters.key:
        return
    # One letter more stands for a word that the label lacks, as in "USA".
    pattern = r"\.? ?".join(map(re.escape, name.acronym.upper()))
    for found in re.finditer(rf"(?<!\w){pattern}(?:\.?[A-Z])?(?!\w)", letters.text):
        if found.start() in letters.starts and found.end() in letters.ends:
            run = range(letters.starts.index(found.start()), letters.ends.index(found.end()) + 1)
            yield run, len(name.acronym), Form.NAME, False


def _reworded(letters: Letters, name: Variants) -> Iterator[_Match]:
    """Runs of the name's own words, with some missing or out of order."""
    if len(name.content) < 2:
        return
    for run in _runs_of_own_words(letters, name):
        words = letters.words[run.start : run.stop]
        own = [word for word in words if word in name.content]
        share = len(set(own)) / len(name.content)
        weight = sum(map(len, own)) - 1
        digits = {word for word in name.content if word.isdigit()}
        if len(own) > len(set(own)) + name.is_list or tuple(words) == name.words:
            continue
        added_links = name_forms.NAME_LINKS.intersection(words) - {*name.words, markers.GENITIVE}
        if name.is_list or not name.is_proper:
            is_whole = share >= 0.8 and (len(own) > 2 or name.is_list) and digits <= set(own)
            if is_whole and words[0] in name.openers and not _adds_preposition(words, name):
                yield run, weight, Form.NAME, False
        elif added_links or not letters.is_capitalised(run.start):
            continue
        elif len(own) > 1 and share >= 0.6 and name.content[0] in own and digits <= set(own):
            # Without its last word, "Leeds Bradford Airport" is something else.
            if name.content[-1] in own or len(own) > 2:
                yield run, weight, Form.NAME, False
        elif _is_short_form(letters, run, name):
            yield run, weight / 2, Form.SHORT, False


def _adds_preposition(words: list[str], name: Variants) -> bool:
    return bool(PREPOSITIONS.intersection(words) - {*name.words, markers.GENITIVE})


def _runs_of_own_words(letters: Letters, name: Variants) -> Iterator[range]:
    start = stop = 0
    for at in [at for at, word in enumerate(letters.words) if word in name.content]:
        between = letters.words[stop:at]
        gap = letters.text[letters.ends[stop - 1] : letters.starts[at]] if stop else ""
        ends_sentence = "." in gap and len(letters.words[stop - 1]) > 3
        are_links = (word in name_forms.NAME_LINKS or word in name.words for word in between)
        goes_on = len(between) < 3 and all(are_links)
        if not stop or ends_sentence or not goes_on:
            if stop:
                yield range(start, stop)
            start = at
        stop = at + 1
    if stop:
        yield range(start, stop)


def _is_short_form(letters: Letters, run: range, name: Variants) -> bool:
    words = tuple(letters.words[run.start : run.stop])
    if "," in name.text or len("".join(words)) < 4 or not letters.is_capitalised(run.stop - 1):
        return False
    # Only as a subject or possessor: elsewhere the "Leeds" of "Leeds Airport" is the town.
    before = letters.text[: letters.starts[run.start]]
    is_subject = name_forms.AFTER_SUBJECT.match(letters.text, letters.ends[run.stop - 1])
    if not is_subject or name_forms.PLACE_PREPOSITION.search(before):
        return False
    described = name_forms.ARTICLE_BEFORE.search(before)
    if len(name.content) > 3 and (not described or len(words) > 1):
        return False
    if words == name.words[: len(words)]:
        return not words[-1].endswith(name_forms.NATIONALITY_ENDINGS)
    # After an article, the last word is a description: "the Airport".
    is_ending = words == name.words[-len(words) :]
    return is_ending and not described and markers.GENITIVE not in name.words


def _misspelt(letters: Letters, name: Variants, whole: list[range]) -> Iterator[_Match]:
    for key in (name.full, *name.partial[:1]):
        allowed = min(len(key) // _LETTERS_PER_TYPO, 6)
        rest = letters.key
        for run in whole:
            rest = _blanked(rest, letters.offsets[run.start], letters.offsets[run.stop])
        while allowed and (near := fuzz.partial_ratio_alignment(key, rest, score_cutoff=78)):
            close = [
                (typos, len(run), run.start, run)
                for run in _runs_near(letters, near.dest_start, near.dest_end, allowed + 1)
                if (typos := OSA.distance(key, _key_of(letters, run))) <= allowed
            ]
            if close:
                typos, _, _, run = min(close)
                if typos and _is_typo(letters, run, key, name) and _is_one_name(letters, run, name):
                    yield run, len(key) - 1.5 * typos, Form.NAME, False
            blanked = _blanked(rest, near.dest_start, near.dest_end)
            if blanked == rest:
                break
            rest = blanked


def _blanked(key: str, start: int, end: int) -> str:
    return key[:start] + " " * (end - start) + key[end:]


def _key_of(letters: Letters, run: range) -> str:
    return letters.key[letters.offsets[run.start] : letters.offsets[run.stop]]


def _runs_near(letters: Letters, start: int, end: int, slack: int) -> list[range]:
    def words_near(edge: int) -> list[int]:
        offsets = range(edge - slack, edge + slack + 1)
        return [letters.word_at[at] for at in offsets if at in letters.word_at]

    firsts, lasts = words_near(start), words_near(end)
    return [range(first, last) for first in firsts for last in lasts if first < last]


def _is_typo(letters: Letters, run: range, key: str, name: Variants) -> bool:
    """Whether a near match is a slip, and not another thing ("Apollo 13") or an adjective."""
    written = _key_of(letters, run)
    first, last = letters.words[run.start], letters.words[run.stop - 1]
    if _NOT_DIGITS.sub("", written) != _NOT_DIGITS.sub("", key) or written[0] != key[0]:
        return False
    if _adds_preposition(letters.words[run.start : run.stop], name):
        return False
    if last in FUNCTION_WORDS and not key.endswith(last):
        return False
    if first in FUNCTION_WORDS and not key.startswith(first):
        return False
    if written[-1] == key[-1]:
        return True
    if key.startswith(written):
        # A whole word is missing, or the end that makes a noun of an adjective.
        return len(key) - len(written) == 1 and len(run) > 1 and len(last) > 4
    is_adjective = last.endswith(name_forms.ADJECTIVE_ENDINGS) or written == f"{key}y"
    return len(last) > 3 and not is_adjective


def _with_edges(letters: Letters, run: range, name: Variants) -> tuple[int, int]:
    """Takes in what `Letters` leaves out: the name's own article and outer marks."""
    text, start, end = letters.text, letters.starts[run.start], letters.ends[run.stop - 1]
    verbatim = text.find(name.text, max(end - len(name.text), 0), start + len(name.text))
    if verbatim >= 0 and not name.text[0].isalnum() and not name.text.endswith("."):
        return verbatim, verbatim + len(name.text)
    has_article = name.text.lower().startswith(f"{DEFINITE} ")
    if has_article and (article := name_forms.ARTICLE_BEFORE.search(text[:start])):
        start = article.start()
    before, after = outer_marks(name.text)
    if before and text[:start].endswith(before):
        start -= len(before)
    last = letters.written(range(run.stop - 1, run.stop))
    is_initial = len(last) == 1 and last.isalpha() and text[end - 2 : end - 1] == "."
    is_abbreviation = name.text.endswith(f"{last}.") and len(last) > 1
    if (is_initial or is_abbreviation) and text.startswith(".", end):
        end += 1
    elif after and text.startswith(after, end) and name.text.endswith(last + after):
        end += len(after)
    if text.count("(", start, end) > text.count(")", start, end) and text.startswith(")", end):
        end += 1
    return start, end
