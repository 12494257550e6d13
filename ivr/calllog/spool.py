"""Finished calls wait here, a file each, until the database has them. So it may be slow, full or away.

One thread of the server writes, and the console's process reads. While the disk refuses, calls wait in memory.
"""

import contextlib
import logging
import os
import threading
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from pydantic import ConfigDict, RootModel

from ivr.calllog.record import CallRecord

log = logging.getLogger(__name__)

MAX_BYTES_IN_MEMORY = 64_000_000
_BYTES_PER_TURN = 2000
_RETRY_SECONDS = 1.0


class SpoolFile(RootModel[CallRecord]):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants")


def spool_folder(data_folder: Path) -> Path:
    return data_folder / "spool"


def make_private(data_folder: Path) -> None:
    data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)


class Spool:
    """`add` never blocks."""

    def __init__(self, data_folder: Path, most_bytes: int = MAX_BYTES_IN_MEMORY) -> None:
        self.problem: str | None = None
        self.lost = 0
        self.waiting: deque[tuple[CallRecord, int]] = deque()
        self._data_folder = data_folder
        self._most_bytes = most_bytes
        self._added = self._written = 0  # bytes; each is counted by one thread alone
        self._wake = threading.Event()
        self._closing = False
        self._thread = threading.Thread(target=self._write_forever, name="spool", daemon=True)
        self._thread.start()

    def add(self, record: CallRecord) -> None:
        size = _BYTES_PER_TURN + sum(_BYTES_PER_TURN + len(turn.audio or b"") for turn in record.turns)
        if self._added - self._written + size > self._most_bytes:
            self.lost += 1
            return
        self._added += size
        self.waiting.append((record, size))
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
            record, size = self.waiting[0]
            make_private(self._data_folder)
            (folder := spool_folder(self._data_folder)).mkdir(exist_ok=True)
            partial = folder / f"{record.id}.partial"
            with partial.open("wb") as file:
                file.write(SpoolFile(record).model_dump_json().encode())
                file.flush()
                # Named before it is synced: a kill is likelier than a power cut, and syncing can take long.
                partial.replace(partial.with_suffix(".json"))
                os.fsync(file.fileno())
            self.waiting.popleft()
            self._written += size


def spooled(data_folder: Path) -> Iterator[Path]:
    with contextlib.suppress(FileNotFoundError), os.scandir(spool_folder(data_folder)) as files:
        yield from (Path(file.path) for file in files if file.name.endswith(".json"))


def read_record(path: Path) -> CallRecord | None:
    """None if another process took it first, or if it is unreadable and has been set aside."""
    try:
        return SpoolFile.model_validate_json(path.read_bytes()).root
    except FileNotFoundError:
        return None
    except ValueError:
        set_aside(path)
        return None


def set_aside(path: Path) -> None:
    log.error("Cannot store the call record %s; it is kept as .unreadable", path)
    path.rename(path.with_suffix(".unreadable"))
