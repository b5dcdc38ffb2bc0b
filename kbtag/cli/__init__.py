"""The command line."""

from kbtag.cli.entry import main

__all__ = ["main"]
