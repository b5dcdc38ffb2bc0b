"""A pipe that can be read again from its start, so that its format can be told first."""

import io
import sys
from typing import Any


class Pipe:
    """A pipe that keeps the bytes that it has given, so that a later reader can start again."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self._given = bytearray()

    def __del__(self) -> None:
        if self._file is not getattr(sys.stdin, "buffer", None):
            self._file.close()

    def reader(self, *, keeps: bool) -> io.BufferedReader:
        return io.BufferedReader(_Reader(self, keeps))

    def read(self, start: int, size: int, keeps: bool) -> bytes:
        if start < len(self._given):
            return bytes(self._given[start : start + size])
        chunk: bytes = self._file.read1(size)
        if keeps:
            self._given += chunk
        return chunk


class _Reader(io.RawIOBase):
    def __init__(self, pipe: Pipe, keeps: bool) -> None:
        self._pipe, self._keeps, self._position = pipe, keeps, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._pipe.read(self._position, len(buffer), self._keeps)
        buffer[: len(chunk)] = chunk
        self._position += len(chunk)
        return len(chunk)
