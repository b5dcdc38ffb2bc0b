"""Where kbtag keeps what it can make again."""

import os
from pathlib import Path


def cache_folder() -> Path:
    if folder := os.environ.get("KBTAG_CACHE"):
        return Path(folder)
    # Unlike `Path.home`, this does not fail for a user without a home.
    home = os.path.expanduser("~")  # noqa: PTH111
    return Path(os.environ.get("XDG_CACHE_HOME") or Path(home, ".cache")) / "kbtag"
