"""The command line's entry: runs a command, and turns mistakes into one message."""

import atexit
import gc
import logging
import sys
from collections.abc import Sequence
from importlib import import_module

from kbtag.cli.streams import flush_output, prepare_streams
from kbtag.running.garbage import collected_rarely
from tag.errors import KbtagError

_MISTAKE, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141
# A command is the function of its name, in `commands` or in one of these. Only its own is imported.
_MODULES = {
    **dict.fromkeys(("evaluate", "crossval", "curve", "score"), "scoring"),
    "rate": "rating.commands",
    "frames": "frames.commands",
    "templates": "templates.commands",
}


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    atexit.register(gc.freeze)  # or Python would scan a whole model once more as it ends
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("kbtag: %(message)s"))
    logging.getLogger().addHandler(handler)
    logging.getLogger("kbtag").setLevel(logging.INFO)
    try:
        with collected_rarely():
            _run(argv)
            gc.freeze()  # with the next line: all becomes old, or the collector would scan it now
            gc.unfreeze()
    except BrokenPipeError:
        return _PIPE_CLOSED
    except (KbtagError, OSError) as error:
        print(f"kbtag: error: {error}", file=sys.stderr)
        return _MISTAKE
    except KeyboardInterrupt:
        return _INTERRUPTED
    except MemoryError:
        print("kbtag: error: out of memory; split the input, or use fewer --jobs", file=sys.stderr)
        return _MISTAKE
    finally:
        logging.getLogger().removeHandler(handler)
    return 0


def _run(argv: Sequence[str] | None) -> None:
    try:
        # Imported here, so that an early Ctrl-C is quiet too.
        from kbtag.cli.arguments import make_parser
        from kbtag.cli.guards import guarded

        arguments = make_parser().parse_args(argv)
        module = import_module(f"kbtag.cli.{_MODULES.get(arguments.command, 'commands')}")
        with guarded(arguments):
            getattr(module, getattr(arguments, "action", arguments.command))(arguments)
    finally:
        flush_output()
