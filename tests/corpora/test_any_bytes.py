"""Whatever a file holds, our parsers give a result or an error that points into the file."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.fuzz import READERS, check


@st.composite
def mutations(draw, content):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(content)))
        other = draw(st.integers(0, len(content)))
        new = draw(st.binary(max_size=3) | st.just(content[other : other + 12]))
        content = content[:start] + new + content[start + draw(st.integers(0, 12)) :]
    return content


@pytest.mark.parametrize("name", READERS)
def test_the_samples_are_read(name, tmp_path):
    assert check(name, READERS[name].sample, tmp_path) is None


@pytest.mark.parametrize("name", READERS)
@given(data=st.data())
def test_any_bytes_give_a_result_or_our_error(tmp_path_factory, name, data):
    valid = READERS[name].sample
    content = data.draw(st.binary() | st.text().map(str.encode) | mutations(valid))
    folder = tmp_path_factory.getbasetemp()
    if error := check(name, content, folder):
        assert error.location.path == str(folder / name) + READERS[name].ending
        assert 1 <= (error.location.line or 1) <= len(content.splitlines()) + 1
