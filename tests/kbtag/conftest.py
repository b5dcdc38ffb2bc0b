import shutil
from typing import NamedTuple

import pytest

import kbtag
from kbtag.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()

    @property
    def table(self):
        """The rows of a summary or an evaluation: each name with its figure."""
        rows = ([cell.strip() for cell in line.split("  ") if cell] for line in self.lines)
        return {row[0]: row[1] for row in rows if len(row) > 1}


@pytest.fixture
def run(capfd):
    """Runs the command line in this process. What KenLM prints from C++ is caught too."""

    def run(*arguments):
        try:
            code = main([str(each) for each in arguments])
        except SystemExit as stop:
            code = stop.code
        return Run(code, *capfd.readouterr())

    return run


@pytest.fixture(scope="session")
def model():
    return kbtag.induce(kbtag.SAMPLE / "train", method="expanded")


@pytest.fixture(scope="session")
def model_folder(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved") / "model"
    model.save(folder)
    return folder


@pytest.fixture
def corpus(tmp_path):
    """Four training scenarios, `a` to `d`, for a test to spoil."""
    folder = tmp_path / "corpus"
    folder.mkdir()
    sources = ("pump-lifts-water", "cook-heats-milk", "crane-lifts-logs", "mill-grinds-wheat")
    for stem, source in zip("abcd", sources, strict=True):
        for path in (kbtag.SAMPLE / "train").glob(f"{source}.*"):
            shutil.copyfile(path, folder / f"{stem}{path.suffix}")
    return folder


@pytest.fixture(scope="session")
def english():
    return kbtag.load("english")


@pytest.fixture(params=["english", "webnlg"])
def either(request):
    """The model that needs no training, and then a trained one."""
    return request.getfixturevalue(request.param)
