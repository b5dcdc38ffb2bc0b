"""The standard streams, any of which the caller may have closed."""

import io
import os
import sys

from tag.errors import KbtagError


class _ClosedOutput(io.TextIOBase):
    def write(self, text: str) -> int:
        raise KbtagError("standard output is closed; send it to a file, or to /dev/null")


def prepare_streams() -> None:
    # Or the next file that is opened would take a closed stream's place, and get its text.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)
    sys.stdout = sys.stdout or _ClosedOutput()
    sys.stderr = sys.stderr or os.fdopen(2, "w", encoding="utf-8")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")


def flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes standard output again at exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
