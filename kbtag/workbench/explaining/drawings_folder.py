"""Writes explanations' drawings as files, with a page that shows them all."""

from collections.abc import Sequence
from pathlib import Path

from kbtag.storage.atomic import check_replaceable, put, write_folder
from kbtag.workbench.explaining.blocks import Picture, Shown
from kbtag.workbench.pages import render

_PAGE = "explanation.html"


def check_target(folder: Path) -> None:
    check_replaceable(folder, (_PAGE,), "a folder of drawings")


def write_drawings(explanations: Sequence[Shown], folder: Path) -> None:
    def fill(new: Path) -> None:
        parts = [list(each.blocks()) for each in explanations]
        for number, blocks in enumerate(parts, 1):
            for block in blocks:
                if isinstance(block, Picture):
                    put(new / f"{number}-{block.name}.svg", block.drawing.svg() + "\n")
                    put(new / f"{number}-{block.name}.tex", block.drawing.latex())
        put(new / _PAGE, render("drawings.html", explanations=parts))

    check_target(folder)
    earlier = (each for end in ("svg", "tex") for each in folder.glob(f"[1-9]*-[1-9]*-*.{end}"))
    write_folder(folder, fill, tuple(each.name for each in earlier))
