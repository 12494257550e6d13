"""Watches the live model and the switches, and remembers them for a start without the database."""

import contextlib
import json
import logging
import time
from pathlib import Path

import sqlalchemy as sa

from engine.errors import CallsteerError
from engine.files import replacing
from ivr.calllog import model_registry
from ivr.calllog.database import get_state
from ivr.calllog.reading import Row
from ivr.control.messages import DesiredState, LiveModel, Switches
from ivr.control.node import Node

log = logging.getLogger(__name__)

_RETRY_SECONDS = 5


def read_switches(connection: sa.Connection) -> Switches:
    return Switches(**get_state(connection, "switches"))


class StateWatcher:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._folder = node.call_log.folder
        self._file = self._folder / "orders.json"
        self.desired = self._saved = self._remembered()
        self.is_current = False
        self._checked: tuple[object, ...] | None = None
        self._next_fetch = 0.0
        node.switches = self.desired.switches

    def refresh(self) -> None:
        node = self._node
        with node.database.reading() as connection:
            node.switches, live = read_switches(connection), model_registry.live(connection)
            self.desired = DesiredState(self._copy_of(connection, live), node.switches)
        self.is_current = True
        if node.status.basis:
            conflict = model_registry.conflict(live, node.setup.config.services, node.status.basis)
            if conflict and conflict != node.conflict:
                log.warning("%s Retrain or roll back in the console.", conflict)
            node.conflict = conflict
        with contextlib.suppress(CallsteerError, OSError):  # the disk has a check of its own
            self._delete_unused_copies()
            self._remember()

    def _copy_of(self, connection: sa.Connection, live: Row | None) -> LiveModel | None:
        """A model that cannot be copied leaves the one before it in service."""
        problems, held = self._node.own_problems, self.desired.model
        if live is None or (held and self._checked == (live.number, live.checksum, _stamp(held.path))):
            problems["model"] = None
            return held if live else None
        if time.monotonic() < self._next_fetch:
            return held
        try:
            path = model_registry.fetch(connection, live, self._folder)
        except (CallsteerError, OSError) as error:
            problems["model"] = f"Cannot copy model {live.number} to this node. {error}"
            self._next_fetch = time.monotonic() + _RETRY_SECONDS
            return held
        problems["model"], self._checked = None, (live.number, live.checksum, _stamp(path))
        return LiveModel(live.number, live.version, path)

    def _delete_unused_copies(self) -> None:
        """They hold callers' words, which may have been erased since."""
        used = {
            *self._node.status.model_paths,
            *(state.model.path for state in (self.desired, self._saved) if state.model),
        }
        for path in model_registry.copies_folder(self._folder).glob("*"):
            if path not in used:
                path.unlink()

    def _remember(self) -> None:
        if self.desired != self._saved:
            model, switches = self.desired
            named = model and {"number": model.number, "version": model.version, "file": model.path.name}
            with replacing(self._file) as file:
                file.write(json.dumps({"format": 1, "model": named, "switches": switches._asdict()}).encode())
            self._saved = self.desired

    def _remembered(self) -> DesiredState:
        try:
            saved = json.loads(self._file.read_bytes())
            copies, model = model_registry.copies_folder(self._folder), saved["model"]
            live = model and LiveModel(model["number"], model["version"], copies / model["file"])
            return DesiredState(live, Switches(**saved["switches"]))
        except (OSError, ValueError, KeyError, TypeError):
            return DesiredState()


def _stamp(path: Path) -> tuple[int, int] | None:
    return (path.stat().st_size, path.stat().st_mtime_ns) if path.is_file() else None
