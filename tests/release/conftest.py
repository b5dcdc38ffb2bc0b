from typing import NamedTuple

import pytest

from kbtag.cli import main


class Outcome(NamedTuple):
    out: str
    err: str


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")


@pytest.fixture
def cli(capsys):
    """Runs a command, and checks its exit code."""

    def run(*arguments, code=0):
        try:
            found = main([str(each) for each in arguments])
        except SystemExit as stop:
            found = stop.code
        outcome = Outcome(*capsys.readouterr())
        assert found == code, outcome.err
        return outcome

    return run
