"""Keeps this node's copy of what the line has learned and measured. The server and every command read it."""

import time
from pathlib import Path

import sqlalchemy as sa

from engine.errors import CallsteerError
from engine.files import replacing
from ivr.calllog import model_registry
from ivr.config.learned import EMBEDDINGS_FILE, LEARNED_FILE, MODELS_FOLDER, THRESHOLD_FILE, MeasuredThreshold
from ivr.control.node import Node
from ivr.learning.measurement import measure

_MEASURE_SECONDS = 5
_RETRY_SECONDS = 5
_SETTLING_SECONDS = 30


class LiveModelMirror:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._folder = node.call_log.folder
        self._copied: tuple[object, ...] | None = None
        self._model_path: Path | None = None
        self._forgotten = 0.0
        self._next_copy = self._next_measure = 0.0

    def refresh(self, connection: sa.Connection) -> None:
        """What cannot be written leaves the model before it in service."""
        node, now = self._node, time.monotonic()
        if now >= self._next_measure:
            node.measurements = measure(connection, node.setup.config.max_misroute_rate)
            self._next_measure = now + _MEASURE_SECONDS
        if now < self._next_copy:
            return
        try:
            self._copy_learned(connection)
            self._delete_unused_models(model_registry.last_forgotten(connection))
            rate, transfer = node.setup.config.max_misroute_rate, node.measurements.threshold
            measured = MeasuredThreshold(transfer=transfer, max_misroute_rate=transfer and rate)
            measured.write(self._folder / THRESHOLD_FILE)
            node.own_problems["model"] = None
        except (CallsteerError, OSError) as error:
            node.own_problems["model"] = f"Cannot copy what the line has learned to this node. {error}"
            self._next_copy = now + _RETRY_SECONDS

    def _copy_learned(self, connection: sa.Connection) -> None:
        live, file = model_registry.live(connection), self._folder / LEARNED_FILE
        identity = live and (live.number, live.examples)
        if self._copied == (identity, _stamp(file)):
            return
        learned = model_registry.learned(connection, live.number if live else None)
        self._model_path = path = self._folder / MODELS_FOLDER / learned.model_name
        # First, so that the server finds it and need not train.
        if live and not path.exists() and (content := model_registry.content(connection, live.number)):
            with replacing(path) as model:
                model.write(content)
        learned.write(file)
        self._copied = identity, _stamp(file)

    def _delete_unused_models(self, forgotten: float) -> None:
        """They hold callers' words, which may have been erased since."""
        used = {self._model_path, *self._node.status.model_paths}
        # A training that was under way may still write the file.
        if forgotten == self._forgotten and time.time() - forgotten > _SETTLING_SECONDS:
            used.add(self._folder / MODELS_FOLDER / EMBEDDINGS_FILE)
        for path in (self._folder / MODELS_FOLDER).glob("*"):
            is_being_written = path.suffix == ".partial" and time.time() - path.stat().st_mtime < 600
            if path not in used and not is_being_written:
                path.unlink(missing_ok=True)
        self._forgotten = forgotten


def _stamp(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_size, path.stat().st_mtime_ns) if path.is_file() else None
