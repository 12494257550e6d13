"""Each node says in the database how it is, so that any node's console shows them all."""

import time
from typing import Any

import sqlalchemy as sa

from ivr.calllog.database import put
from ivr.calllog.schema import nodes
from ivr.control.node import Node

_BEAT_SECONDS = 5
_SILENT_SECONDS = 20
_SHOWN_SECONDS = 600
_DIGITS_SHOWN = 4


def _status_of(node: Node) -> dict[str, Any]:
    status = node.status
    # A killed node's row stays for a while, out of erasure's reach, so it holds no whole caller ID.
    talking = [
        call._asdict() | {"caller": "…" * (len(call.caller) > _DIGITS_SHOWN) + call.caller[-_DIGITS_SHOWN:]}
        for call in status.talking
    ]
    return {
        "phase": str(status.phase),
        "calls": status.calls,
        "bridged": status.bridged,
        "talking": talking,
        "registered": status.registered,
        "workers": status.workers,
        "model_version": status.model_version,
        "model_number": status.model_number,
        "published": node.setup.overlay.version,
        "refusal": status.refusal,
        "problems": node.problems(),
    }


class Heartbeat:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._sent: dict[str, Any] = {}
        self._next_beat = 0.0

    def send(self, at_once: bool) -> None:
        status = _status_of(self._node)
        if at_once or status != self._sent or time.monotonic() >= self._next_beat:
            with self._node.database.writing() as connection:
                put(connection, nodes, name=self._node.name, seen=time.time(), status=status)
            self._sent, self._next_beat = status, time.monotonic() + _BEAT_SECONDS

    def leave(self) -> None:
        with self._node.database.writing() as connection:
            connection.execute(nodes.delete().where(nodes.c.name == self._node.name))


def node_statuses(connection: sa.Connection, own: Node) -> dict[str, dict[str, Any]]:
    """By name. A node that has stopped reporting is `silent`, with no calls."""
    now, found = time.time(), {}
    for name, seen, status in connection.execute(nodes.select().where(nodes.c.seen > now - _SHOWN_SECONDS)):
        gone = {"phase": "silent", "calls": 0, "bridged": 0, "talking": [], "problems": {}}
        found[name] = status | gone if now - seen > _SILENT_SECONDS else status
    return dict(sorted((found | {own.name: _status_of(own)}).items()))
