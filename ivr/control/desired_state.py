"""Watches the switches, the live model and what is published, and keeps them for a start without the database."""

import contextlib
import json

import sqlalchemy as sa

from engine.errors import CallsteerError
from engine.files import replacing
from ivr.calllog.database import get_state
from ivr.control.live_model import LiveModelMirror
from ivr.control.messages import DesiredState, Switches
from ivr.control.node import Node
from ivr.control.publications import PublicationMirror


def read_switches(connection: sa.Connection) -> Switches:
    return Switches(**get_state(connection, "switches"))


class StateWatcher:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._file = node.call_log.folder / "orders.json"
        self._live_model = LiveModelMirror(node)
        self._publications = PublicationMirror(node)
        self.desired = self._saved = self._remembered()
        self.is_current = False
        node.switches = self.desired.switches

    def refresh(self) -> None:
        node = self._node
        with node.database.reading() as connection:
            node.switches = read_switches(connection)
            self._live_model.refresh(connection)
        self._publications.refresh()
        measured = node.measurements
        self.desired = DesiredState(
            node.switches, round(measured.spot_check_share, 3), measured.threshold, measured.suspected
        )
        self.is_current = True
        with contextlib.suppress(CallsteerError):  # the disk has a check of its own
            self._remember()

    def _remember(self) -> None:
        if self.desired != self._saved:
            saved = self.desired._asdict() | {"format": 1, "switches": self.desired.switches._asdict()}
            with replacing(self._file) as file:
                file.write(json.dumps(saved).encode())
            self._saved = self.desired

    def _remembered(self) -> DesiredState:
        try:
            saved = json.loads(self._file.read_bytes())
            known = {name: value for name, value in saved.items() if name in DesiredState._fields}
            return DesiredState(**known)._replace(switches=Switches(**saved["switches"]))
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            return DesiredState()
