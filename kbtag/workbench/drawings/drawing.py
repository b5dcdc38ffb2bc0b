"""A tree to look at. NLTK lays out the text and the SVG, and `forest` the LaTeX."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import accumulate
from typing import Any

from nltk.tree import Tree, TreePrettyPrinter

from kbtag.workbench.escaping import printable
from kbtag.workbench.latex import as_latex

SUBSTITUTION_MARK, FOOT_MARK = "↓", "*"
INITIAL, AUXILIARY = "\N{GREEK SMALL LETTER ALPHA}", "\N{GREEK SMALL LETTER BETA}"

# In pixels. A monospaced letter is 0.6 of its font's size.
_LABEL_SIZE, _NOTE_SIZE, _LETTER, _GAP, _ROW, _NOTE_ROW = 14, 11, 0.6, 16, 56, 13
_UNWRAPPED = 1_000  # characters; only the newest NLTK takes None


@dataclass(frozen=True, slots=True)
class Drawing:
    """A tree to be shown as text, SVG or LaTeX.

    `note` is an index or a site, under the label, and `details` are further lines under that. The
    edge to an `adjoined` node is dashed.
    """

    label: str
    note: str = ""
    children: tuple["Drawing", ...] = ()
    is_word: bool = False
    adjoined: bool = False
    details: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text()

    def _repr_svg_(self) -> str:
        return self.svg()

    def walk(self) -> Iterator["Drawing"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def text(self) -> str:
        if not self.children:
            return self._lines()
        drawn = _printer(self, Drawing._lines).text(unicodelines=True, maxwidth=_UNWRAPPED)
        return "\n".join(line.rstrip() for line in drawn.splitlines())

    def svg(self) -> str:
        return _Picture(self).svg()

    def latex(self) -> str:
        """The tree in LaTeX, for `\\usepackage{forest}`."""
        lines = "\n".join(self._brackets("  "))
        return f"\\begin{{forest}}\n  for tree={{align=center}}\n{lines}\n\\end{{forest}}\n"

    @property
    def _notes(self) -> list[str]:
        return [each for each in (self.note, *self.details) if each]

    def _lines(self) -> str:
        return "\n".join(map(printable, filter(None, (self.label, *self._notes))))

    def _brackets(self, indent: str) -> Iterator[str]:
        content = f"\\text{'it' if self.is_word else 'rm'}{{{as_latex(self.label)}}}"
        content += "".join(f"\\\\\\scriptsize{{}}{as_latex(each)}" for each in self._notes)
        opening = f"{indent}[{{{content}}}{', edge=dashed' if self.adjoined else ''}"
        yield opening if self.children else f"{opening}]"
        for child in self.children:
            yield from child._brackets(f"{indent}  ")
        if self.children:
            yield f"{indent}]"


def _printer(root: Drawing, label_of: Any) -> Any:
    # NLTK keeps the order of leaves only if they come numbered.
    leaves: list[str] = []

    def converted(node: Drawing) -> Any:
        if node.children:
            return Tree(label_of(node), [converted(child) for child in node.children])
        leaves.append(label_of(node))
        return len(leaves) - 1

    return TreePrettyPrinter(converted(root), leaves)


class _Picture:
    """A drawing laid out as SVG, in NLTK's columns. NLTK's own SVG has no room for long labels."""

    def __init__(self, root: Drawing) -> None:
        self._root = root
        self._columns = {id(root): 0}
        if root.children:
            printer = _printer(root, lambda node: str(id(node)))
            for key, node in printer.nodes.items():
                name = node.label() if isinstance(node, Tree) else node
                self._columns[int(name)] = printer.coords[key][1]
        widths = [0.0] * (max(self._columns.values()) + 1)
        for node in root.walk():
            label = len(printable(node.label))
            note = max((len(printable(each)) for each in node._notes), default=0)
            width = _LETTER * max(_LABEL_SIZE * label, _NOTE_SIZE * note) + _GAP
            widths[self._columns[id(node)]] = max(widths[self._columns[id(node)]], width)
        self._width = round(sum(widths))
        ends = zip(accumulate(widths), widths, strict=True)
        self._centres = [round(end - width / 2) for end, width in ends]
        self._height, self._tops, level = 0, [0], [root]
        while level:
            more = max(len(each._notes[1:]) for each in level)
            self._tops.append(self._tops[-1] + _ROW + more * _NOTE_ROW)
            level = [child for each in level for child in each.children]
        self._texts: list[str] = []
        self._edges = {False: "", True: ""}

    def svg(self) -> str:
        self._draw(self._root, 0)
        solid, dashed = self._edges[False], self._edges[True]
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self._width}" '
            f'height="{self._height}" viewBox="0 0 {self._width} {self._height}" '
            f'font-family="monospace" font-size="{_LABEL_SIZE}" '
            'text-anchor="middle" fill="currentColor">'
            f'<g stroke="gray" fill="none"><path d="{solid}"/>'
            f'<path stroke-dasharray="4" d="{dashed}"/></g>{"".join(self._texts)}</svg>'
        )

    def _draw(self, node: Drawing, depth: int) -> int:
        x, y = self._centres[self._columns[id(node)]], self._tops[depth] + _LABEL_SIZE
        self._write(node.label, x, y, ' font-weight="bold"' * node.is_word)
        for note in node._notes:
            y += _NOTE_ROW
            self._write(note, x, y, f' font-size="{_NOTE_SIZE}" fill="#2a6fb0"')
        self._height = max(self._height, y + _GAP)
        for child in node.children:
            below = self._draw(child, depth + 1)
            self._edges[child.adjoined] += f"M{x} {y + 5}L{below} {self._tops[depth + 1]}"
        return x

    def _write(self, text: str, x: int, y: int, style: str) -> None:
        self._texts.append(f'<text x="{x}" y="{y}"{style}>{escape(printable(text))}</text>')
