"""An input's text as Markdown: a heading, and its paragraphs."""

import re

from kbtag.cli.printing import one_line
from realiser.realisation import Realisation

# What could begin a link, a tag or an emphasis anywhere, and a list or a rule at a line's start.
_INLINE = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)")
_OPENING = re.compile(r"^(\d*)([-+=.)])(?=\s|$|[-+=])")


def section(realisation: Realisation) -> str:
    """It ends with an empty line, which parts it from the next."""
    heading = f"## {_as_text(realisation.subject or realisation.id)}"
    return "\n\n".join([heading, *map(_as_text, realisation.paragraphs)]) + "\n"


def _as_text(text: str) -> str:
    return _OPENING.sub(r"\1\\\2", _INLINE.sub(r"\\\g<0>", one_line(text)))
