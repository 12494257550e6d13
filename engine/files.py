"""Where the engine keeps what it can make again, and how it writes files."""

import hashlib
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from engine.errors import CallsteerError


def cache_folder() -> Path:
    if chosen := os.environ.get("CALLSTEER_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "callsteer"


def digest(*parts: object) -> str:
    """A name for whatever is made from these plain values."""
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:24]


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file so that readers see the old one or the new one whole, even after a crash."""
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise CallsteerError(f"Cannot write {path}: {error.strerror}.") from error
