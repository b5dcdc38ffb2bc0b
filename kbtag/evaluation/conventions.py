"""How each benchmark's published table was scored."""

from typing import NamedTuple

from tag.errors import KbtagError


class Convention(NamedTuple):
    """A table's metrics, letter case and normalisation, with what differs from our figures."""

    title: str
    metrics: tuple[str, ...]
    cased: bool
    normalise: str | None
    unreproduced: tuple[str, ...]
    scale: str = ""

    @property
    def note(self) -> str:
        lacking = f"Not reproduced: {'; '.join(self.unreproduced)}."
        return f"Scored as {self.title}. {lacking} {self.scale}".strip()


_METEOR = "METEOR, which is Meteor 1.5's and not NLTK's"
BENCHMARKS = {
    "webnlg2017": Convention(
        "the WebNLG challenge of 2017",
        ("bleu", "ter"),
        False,
        "webnlg",
        (_METEOR,),
        "Its table gives TER from 0 to 1.",
    ),
    "webnlg2020": Convention(
        "the WebNLG challenge of 2020",
        ("bleu", "chrf"),
        True,
        None,
        ("BLEU NLTK", _METEOR, "TER, which is not sacreBLEU's", "BERTScore", "BLEURT"),
        "Its table gives chrF++ from 0 to 1.",
    ),
    "e2e": Convention(
        "the E2E challenge",
        ("bleu", "nist", "rouge", "cider"),
        False,
        None,
        (_METEOR,),
        "Its table gives BLEU and ROUGE-L from 0 to 1.",
    ),
    "kbgen": Convention(
        "Gyawali's table for KBGen",
        ("coverage", "sentence-bleu", "sentence-bleu-covered"),
        False,
        None,
        ("the number of trees, which `induce` prints as schemas",),
    ),
}


def convention_of(name: str, normalise: str | None, cased: bool) -> Convention:
    """The benchmark's, unless the user's other options go against it."""
    if name not in BENCHMARKS:
        raise KbtagError(f"there is no benchmark {name!r}; choose from {', '.join(BENCHMARKS)}")
    own = BENCHMARKS[name]
    if cased > own.cased or normalise not in (None, own.normalise):
        option = "--cased" if cased > own.cased else "--normalise"
        raise KbtagError(f"{name} is not scored with {option}; leave out that, or --benchmark")
    return own
