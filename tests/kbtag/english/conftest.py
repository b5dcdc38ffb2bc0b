import pytest

import kbtag


@pytest.fixture
def rows(tmp_path):
    """Writes a table of phrases, whose cells are given with " > " between them."""

    def write(*lines, name="mine.tsv"):
        text = "".join(f"{each}\n" for each in lines).replace(" > ", "\t")
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def phrased(rows):
    return lambda *lines: kbtag.load("english", phrases=rows(*lines))
