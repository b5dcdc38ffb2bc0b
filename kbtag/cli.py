"""The command line's entry: runs a command, and turns mistakes into one message."""

import io
import logging
import os
import sys
from collections.abc import Sequence

from kbtag.arguments import make_parser
from tag.errors import KbtagError

_MISTAKE, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    arguments = make_parser().parse_args(argv)
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("kbtag: %(message)s"))
    logging.getLogger().addHandler(handler)
    logging.getLogger("kbtag").setLevel(logging.INFO)
    try:
        from kbtag import commands

        getattr(commands, arguments.command)(arguments)
        sys.stdout.flush()
    except KbtagError as error:
        print(f"kbtag: error: {error}", file=sys.stderr)
        return _MISTAKE
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output again at exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except OSError as error:
        print(f"kbtag: error: {error}", file=sys.stderr)
        return _MISTAKE
    finally:
        logging.getLogger().removeHandler(handler)
    return 0
