import pytest

from grammars.files import read_text
from tag.errors import KbtagError


def test_byte_order_mark_and_line_endings_are_normalised(tmp_path):
    (tmp_path / "f").write_bytes("\ufeffé\r\nb\rc\n".encode())
    assert read_text(tmp_path / "f") == "é\nb\nc\n"


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("a\r\nb\né".encode("latin-1"), 3),
        (b"\xef\xbb\xbf" + b"a\n" * 20_000 + b"\xff", 20_001),
        ("a\nb".encode("utf-16"), 1),
        ("a\nb".encode("utf-16-le"), 1),
        (b"a\nb\0", 2),
    ],
    ids=["latin-1", "far into the file", "utf-16", "utf-16 without a mark", "binary"],
)
def test_other_encodings_are_refused_with_their_line(tmp_path, content, line):
    (tmp_path / "f").write_bytes(content)
    with pytest.raises(KbtagError, match="save it as UTF-8") as caught:
        read_text(tmp_path / "f")
    assert str(caught.value.location) == f"{tmp_path / 'f'}:{line}"


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(KbtagError, match="absent: no such file"):
        read_text(tmp_path / "absent")
    with pytest.raises(KbtagError, match="is a folder"):
        read_text(tmp_path)
