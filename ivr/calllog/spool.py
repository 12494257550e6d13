"""Finished calls wait here, a file each, until the database has them. So it may be slow, full or away.

One thread of the server writes, and the console's process reads. While the disk refuses, calls wait in memory.
"""

import contextlib
import json
import logging
import os
import threading
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from ivr.calllog.entry import FORMAT, Entry, serialized

log = logging.getLogger(__name__)

MAX_BYTES_IN_MEMORY = 64_000_000
_BYTES_PER_TURN = 2000
_RETRY_SECONDS = 1.0


def spool_folder(data_folder: Path) -> Path:
    return data_folder / "spool"


def make_private(data_folder: Path) -> None:
    data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)


class Spool:
    """`add` never blocks."""

    def __init__(self, data_folder: Path, most_bytes: int = MAX_BYTES_IN_MEMORY) -> None:
        self.problem: str | None = None
        self.lost = 0
        self.waiting: deque[tuple[Entry, int]] = deque()
        self._data_folder = data_folder
        self._most_bytes = most_bytes
        self._added = self._written = 0  # bytes; each is counted by one thread alone
        self._wake = threading.Event()
        self._closing = False
        self._thread = threading.Thread(target=self._write_forever, name="spool", daemon=True)
        self._thread.start()

    def add(self, entry: Entry) -> None:
        audio = [turn["audio"] for turn in entry["turns"] if turn["audio"] is not None]
        size = _BYTES_PER_TURN * (1 + len(entry["turns"])) + sum(samples.nbytes for samples in audio)
        if self._added - self._written + size > self._most_bytes:
            self.lost += 1
            return
        self._added += size
        self.waiting.append((entry, size))
        self._wake.set()

    def close(self) -> None:
        self._closing = True
        self._wake.set()
        self._thread.join(5)
        if self.waiting:
            log.error("%d call records are lost: %s", len(self.waiting), self.problem or "the disk is slow")

    def _write_forever(self) -> None:
        while True:
            self._wake.wait(_RETRY_SECONDS if self.waiting else None)
            self._wake.clear()
            closing = self._closing
            try:
                self._write_waiting()
            except OSError as error:
                problem = f"Cannot write call records to disk: {error.strerror}."
                if problem != self.problem:
                    log.error("%s They wait in memory.", problem)
                self.problem = problem
            else:
                self.problem = None
            if closing:
                return

    def _write_waiting(self) -> None:
        while self.waiting:
            entry, size = self.waiting[0]
            make_private(self._data_folder)
            (folder := spool_folder(self._data_folder)).mkdir(exist_ok=True)
            partial = folder / f"{entry['id']}.partial"
            with partial.open("wb") as file:
                file.write(serialized(entry))
                file.flush()
                # Named before it is synced: a kill is likelier than a power cut, and syncing can take long.
                partial.replace(partial.with_suffix(".json"))
                os.fsync(file.fileno())
            self.waiting.popleft()
            self._written += size


def spooled(data_folder: Path) -> Iterator[Path]:
    with contextlib.suppress(FileNotFoundError), os.scandir(spool_folder(data_folder)) as files:
        yield from (Path(file.path) for file in files if file.name.endswith(".json"))


def read_entry(path: Path) -> Entry | None:
    """None if another process took it first, or if it is unreadable and has been set aside."""
    try:
        entry: Entry = json.loads(path.read_bytes())
        if entry["format"] == FORMAT:
            return entry
    except FileNotFoundError:
        return None
    except (ValueError, KeyError, TypeError):
        pass
    set_aside(path)
    return None


def set_aside(path: Path) -> None:
    log.error("Cannot store the call record %s; it is kept as .unreadable", path)
    path.rename(path.with_suffix(".unreadable"))
