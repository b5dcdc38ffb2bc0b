"""Gives each piece of a sentence its tree: the parse over the piece's own words and slots."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import add

from corpora.graph import ends
from corpora.scenario import Kind
from grammars.english.articles import BARE, DEFINITE, INDEFINITE, determiner_of
from grammars.english.morphology import is_plural, plurals
from grammars.english.words import NUMBER_WORDS, is_word, name_words
from grammars.model.vocabulary import Vocabulary
from grammars.parts import Part, Role
from induction.extract.analysis import Analysis
from induction.extract.cutting import Piece, Placement
from induction.project.projection import Projection
from induction.structures.fragment import Fragment, Sighting
from induction.structures.passage import Form
from induction.structures.sentence import Sentence, Span
from tag.semantics import Literal

_Placed = tuple[Span, Part]


class Extractor:
    """The maker of elementary trees from the pieces of one analysed sentence."""

    def __init__(self, analysis: Analysis, vocabulary: Vocabulary) -> None:
        self.analysis = analysis
        self.sentence = analysis.sentence
        self.genre = analysis.graph.genre
        self.vocabulary = vocabulary

    def fragments(self, root: Piece) -> list[Fragment]:
        """A tree for each piece, but for references and coordinations: the realiser makes those."""
        graph, labels = self.analysis.graph, self.analysis.labels
        named = [each for piece in root.walk() for each in piece.named]
        silent = set(graph.instances) - {each.variable for each in named}
        events = frozenset(each for each in graph.instances if graph.kind(each) is Kind.EVENT)
        definite = frozenset(
            n.variable for n in named if self.sentence.word(n.span.start) == DEFINITE
        )
        source, text, setting = self.analysis.source, self.analysis.text, self.analysis.setting
        sightings = (Sighting(source, text, labels, definite, setting),)
        fragments = []
        for piece in root.walk():
            if any(each.members or self._is_reference(each) for each in piece.named):
                continue
            unsaid = dict.fromkeys(end for t in piece.triples for end in ends(t) if end in silent)
            silent -= set(unsaid)
            variables = [*(each.variable for each in piece.named), *unsaid]
            namings = tuple(
                Literal(naming.predicate, (variable, labels[variable]))
                for variable in variables
                if (naming := graph.naming(variable))
            )
            tree = self._tree(piece)
            fragments.append(Fragment(tree, piece.triples, namings, sightings, self.genre, events))
        return fragments

    def _is_reference(self, noun: Projection) -> bool:
        """Whether it is a pronoun, a short form or a possessor, which needs no tree."""
        form = self.analysis.forms.get(noun.variable)
        return form is not None and (form is not Form.NAME or noun.category != "NP")

    def _tree(self, piece: Piece) -> Part:
        leaves = list(self._leaves(piece))
        sites = [site for each in piece.named for site in self._sites(piece, each)]
        fixed = [span for span, _ in (*leaves, *sites)]
        phrases = [
            (span, Part(label))
            for span, label in self.sentence.brackets
            if piece.span.holds(span) and not any(span.crosses(other) for other in fixed)
        ]
        body = _nest(leaves, [*sites, *phrases], piece.attachment is Placement.RIGHT)
        foot = (Part(piece.category, Role.FOOT, variable=piece.variable),)
        if piece.attachment is not Placement.SUBSTITUTED:
            body = body + foot if piece.attachment is Placement.LEFT else foot + body
        root = Part(piece.category, Role.SITE, body, variable=piece.variable)
        if piece.category in ("NP", "NOM") and piece.attachment is Placement.SUBSTITUTED:
            features = noun_features(piece.named[0], self.sentence)
            kept = features if self.genre.inflects_nouns else {"det": features["det"]}
            return root.having(**kept)
        return root

    def _leaves(self, piece: Piece) -> Iterator[_Placed]:
        children = {child.span.start: child for child in piece.children}
        names = {each.mention.span.start: each for each in piece.named}
        position = piece.span.start
        while position < piece.span.end:
            span = Span(position, position + 1)
            if child := children.get(position):
                span = child.span
                if child.attachment is Placement.SUBSTITUTED:
                    yield span, Part(child.category, Role.SLOT, variable=child.variable)
            elif name := names.get(position):
                span, tag = name.mention.span, self.sentence.tag(name.mention.head)
                label = {"VP": tag, "ADJP": "JJ"}.get(name.category, "NN")
                yield span, Part(label, Role.NAME, word=self._text(span), variable=name.variable)
            else:
                yield span, Part(self.sentence.tag(position), Role.WORD, word=self._text(span))
            position = span.end

    def _text(self, span: Span) -> str:
        first, *others = self.sentence.words[span.start : span.end]
        is_capitalised = span.start == 0 and (first[1:].islower() or first == INDEFINITE.upper())
        if is_capitalised and self.genre.inflects_nouns:
            first = INDEFINITE if first == INDEFINITE.upper() else self.vocabulary.spell(first)
        elif is_capitalised and self.sentence.tag(0) != "NNP":
            first = first.lower()
        return first + "".join(map(add, self._spaces(span), others))

    def _spaces(self, span: Span) -> list[str]:
        """The spaces between the words. A name such as "Na+ pump" keeps the sentence's own."""
        words = self.sentence.words[span.start : span.end]
        if len(words) > 1 and not all(map(is_word, words)):
            written = re.search(r"(\s*)".join(map(re.escape, words)), self.analysis.text)
            if written:
                return [" " * bool(gap) for gap in written.groups()]
        return [" "] * (len(words) - 1)

    def _sites(self, piece: Piece, named: Projection) -> Iterator[_Placed]:
        """Where the variable's modifiers adjoin, other than at the root."""
        span = named.mention.span
        if named.category == "NP" and self.genre.inflects_nouns:
            yield span, Part("NOM", Role.SITE, variable=named.variable)
        if named.category != "VP":
            return
        modifiers = [
            child.span
            for child in piece.children
            if child.attachment is Placement.RIGHT and child.variable == named.variable
        ]
        continued = {modifier.end for modifier in modifiers}
        run_starts = [modifier.start for modifier in modifiers if modifier.start not in continued]
        for end in run_starts or [self._end_of_verb_phrase(piece, span)]:
            yield Span(span.start, end), Part("VP", Role.SITE, variable=named.variable)

    def _end_of_verb_phrase(self, piece: Piece, verb: Span) -> int:
        phrases = (s for s, label in reversed(self.sentence.brackets) if label == "VP")
        end = next((span.end for span in phrases if span.holds(verb)), verb.end)
        for span in (child.span for child in piece.children):
            if span.start == verb.end or span.start < end < span.end:
                end = max(end, span.end)
        return min(end, piece.span.end)


def noun_features(noun: Projection, sentence: Sentence) -> dict[str, str]:
    first = sentence.word(noun.span.start) if noun.span != noun.mention.span else ""
    otherwise = BARE if noun.category == "NP" else "elsewhere"
    determiner = "number" if first in NUMBER_WORDS else determiner_of(first) or otherwise
    head, own = sentence.word(noun.mention.head), name_words(noun.mention.label)[-1].lower()
    plural = is_plural(head) or (head != own and head in plurals(own))
    return {"det": determiner, "num": "pl" if plural else "sg"}


def _nest(leaves: Sequence[_Placed], phrases: Sequence[_Placed], wrap: bool) -> tuple[Part, ...]:
    """Builds the phrases over the leaves. Of those over the same leaves, the first stands."""
    ranges: dict[Span, Part] = {}
    for span, phrase in phrases:
        inside = [index for index, (leaf, _) in enumerate(leaves) if span.holds(leaf)]
        if not inside:
            continue
        covered = Span(inside[0], inside[-1] + 1)
        is_needless = len(inside) == 1 or (len(inside) == len(leaves) and not wrap)
        if (phrase.role is Role.SITE or not is_needless) and not any(map(covered.crosses, ranges)):
            ranges.setdefault(covered, phrase)
    built = {index: (index + 1, leaf) for index, (_, leaf) in enumerate(leaves)}

    def gather(start: int, end: int) -> tuple[Part, ...]:
        parts = []
        while start < end:
            start, part = built[start]
            parts.append(part)
        return tuple(parts)

    for covered in sorted(ranges, key=lambda span: span.end - span.start):
        built[covered.start] = (covered.end, replace(ranges[covered], children=gather(*covered)))
    return gather(0, len(leaves))
