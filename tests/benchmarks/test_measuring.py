"""A command's time and memory."""

import sys

import pytest

from benchmarks.measuring import cost

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")


def test_memory_is_the_commands_own_and_not_the_callers(tmp_path):
    (tmp_path / "holder.py").write_text(
        "import os, time\nheld = b'x' * 30 * 2**20\nchild = os.fork()\ntime.sleep(1)\n"
        "child and os.wait()\n"
    )
    held = b"x" * 100 * 2**20
    spent = cost(module="holder", code=tmp_path)
    assert 30 < spent.largest < len(held) / 2**20
    assert spent.total > 60
    assert 0 < spent.cpu < spent.seconds


def test_a_failed_command_gives_its_message(tmp_path):
    (tmp_path / "failing.py").write_text("raise SystemExit('no luck')\n")
    with pytest.raises(SystemExit, match=r"no luck\nfailed in .*: python -m failing 7"):
        cost(7, module="failing", code=tmp_path)
