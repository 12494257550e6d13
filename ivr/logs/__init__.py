"""The server's log, as text or as JSON lines.

A line is about a call if it is logged in that call's task, with `extra=about(id)`, or as Fields that name it.
Lines leave through a thread and a bounded queue, so a slow reader or a full disk cannot hold up a call.
"""

import contextlib
import json
import logging
import os
import queue
import sys
import threading
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import BinaryIO

FORMAT_VARIABLE = "CALLSTEER_LOG_FORMAT"  # in the environment, so that child processes follow it
MAX_WAITING_LINES = 20_000
_FLUSH_SECONDS = 5

current_call: ContextVar[str | None] = ContextVar("current_call", default=None)


def about(call: str | None, **facts: object) -> dict[str, object]:
    """For a logger's `extra`. The facts appear in JSON only."""
    return {"facts": {"call": call, **facts}}


class Fields:
    """A message of named values: `key=value` in text, and keys of their own in JSON."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self.values = {key: value for key, value in values.items() if value not in (None, "")}

    def __str__(self) -> str:
        return " ".join(f"{key}={_quoted(str(value))}" for key, value in self.values.items())


def _quoted(text: str) -> str:
    """So that nothing a caller says or sends can start a line or a field."""
    if text.isprintable() and not set(text) & set(' "=\\'):
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "call": current_call.get(),
            **getattr(record, "facts", {}),
            **(record.msg.values if isinstance(record.msg, Fields) else {"message": record.getMessage()}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


class Outlet(logging.Handler):
    """Never blocks. Lines that cannot be written are counted, and the count is logged when one can be."""

    def __init__(self, stream: BinaryIO, most_lines: int = MAX_WAITING_LINES) -> None:
        super().__init__()
        self._stream = stream
        self._most_lines = most_lines
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._dropped = self._failed = self._reported = 0  # each is changed by one thread alone
        self._thread = threading.Thread(target=self._write_forever, name="log", daemon=True)
        self._thread.start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._lines.qsize() >= self._most_lines:
            self._dropped += 1
            return
        try:
            self._lines.put(self.format(record))
        except Exception:
            self.handleError(record)

    def close(self) -> None:
        self._lines.put(None)
        self._thread.join(_FLUSH_SECONDS)
        super().close()

    def _write_forever(self) -> None:
        while (line := self._lines.get()) is not None:
            try:
                if (lost := self._dropped + self._failed) > self._reported:
                    text = f"{lost - self._reported} log lines could not be written"
                    self._write(
                        self.format(logging.LogRecord(__name__, logging.WARNING, "", 0, text, (), None))
                    )
                    self._reported = lost
                self._write(line)
            except OSError:
                self._failed += 1

    def _write(self, line: str) -> None:
        rest = f"{line}\n".encode(errors="backslashreplace")
        while rest:
            rest = rest[self._stream.write(rest) :]


def is_json() -> bool:
    return os.environ.get(FORMAT_VARIABLE, "").lower() == "json"


@contextlib.contextmanager
def writing() -> Iterator[None]:
    """Sends this process's log, and Python's warnings, to standard output."""
    # Unbuffered, so that a line is one write, and exiting never waits for a reader.
    with open(sys.stdout.fileno(), "wb", buffering=0, closefd=False) as stream:
        outlet = Outlet(stream)
        text = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        outlet.setFormatter(JsonFormatter() if is_json() else text)
        logging.root.addHandler(outlet)
        logging.getLogger("ivr").setLevel(logging.INFO)
        logging.captureWarnings(True)
        try:
            yield
        finally:
            logging.root.removeHandler(outlet)
            outlet.close()
