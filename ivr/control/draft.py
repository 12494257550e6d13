"""The changes that gather until somebody publishes them. All users and all nodes share one draft."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from engine.files import digest
from ivr.calllog.database import get_state, set_state
from ivr.config.overlay import Data, Edit, Place, applied, edits_from, value_at, with_change
from ivr.config.setup import InvalidEditsError, Setup
from ivr.control import publications

_DRAFT = "draft"
_EACH_NODES_OWN = ("sip", "console", "call_log", "recognition", "webhook")


def draft_size(connection: sa.Connection) -> int:
    return len(get_state(connection, _DRAFT).get("edits", ()))


def _combined(edits: Iterable[Edit], base: Data, changes: Iterable[Sequence[Any]]) -> list[Edit]:
    combined = list(edits)
    for place, value, *_ in changes:
        combined = with_change(combined, base, place, value)
    return combined


def _targets(setup: Setup) -> set[str]:
    return {target.to for target in setup.config.all_targets()} | setup.directory.extensions


class Draft:
    """To change it, make it with a connection that is writing."""

    def __init__(self, connection: sa.Connection, setup: Setup) -> None:
        self._connection = connection
        self._published = publications.published(connection)
        # The node's own setup lags a publication by the time that loading takes.
        self.live = setup.with_published(self._published)
        state, underneath = get_state(connection, _DRAFT), self.live.overlay.data
        stored = edits_from(state.get("edits", ()))
        self.authors: list[str] = state.get("authors", [])
        self.edits = [edit for edit in stored if edit.stands_on(underneath)]
        # The file or a publication has changed their fields since.
        self.outdated = [edit for edit in stored if not edit.stands_on(underneath)]
        self.data = applied(underneath, self.edits)

    @cached_property
    def setup(self) -> Setup:
        """Raises InvalidEditsError if the line underneath has changed so that the draft no longer fits."""
        return self._with(self.edits)

    @cached_property
    def version(self) -> str:
        """Of all that a check depends on, and the same on every node."""
        expected = self.live.conversations_path
        shared = {name: section for name, section in self.data.items() if name not in _EACH_NODES_OWN}
        return digest(shared, self.edits, expected.exists() and expected.read_bytes())

    def change(self, values: Mapping[Place, Any], author: str, may_add_targets: bool) -> None:
        edits = _combined(self.edits, self.live.overlay.data, values.items())
        new = _targets(self._with(edits)) - _targets(self.live)
        with suppress(InvalidEditsError):
            new -= _targets(self.setup) if new else set()
        if new and not may_add_targets:
            target = min(new)
            place = next((place for place, value in values.items() if target in str(value)), ())
            raise InvalidEditsError(
                [(place, f"{target} is not in use on this line. Only an admin may enter it.")]
            )
        outdated = [edit for edit in self.outdated if edit.place not in values]
        self._store([*edits, *outdated], list(dict.fromkeys([*self.authors, author])))

    def discard(self, place: Place | None = None) -> None:
        """One change, or all of them."""
        self._store(
            [edit for edit in (*self.edits, *self.outdated) if place not in (None, edit.place)], self.authors
        )

    def publish(self, author: str) -> None:
        self._publish(self.edits, author)
        self.discard()

    def publish_at_once(self, place: Place, value: Any, author: str) -> None:
        """One change that cannot wait, without the rest of the draft."""
        if value != (present := value_at(self.live.overlay.data, place)):
            self._publish([Edit(place, value, present)], author)

    def _publish(self, changes: Sequence[Edit], author: str) -> None:
        self._with(changes)
        edits = _combined(self._published, self.live.overlay.base, changes)
        publications.publish(self._connection, edits, changes, author)

    def _with(self, changes: Sequence[Edit]) -> Setup:
        overlay = self.live.overlay
        return self.live.with_edits(_combined(overlay.edits, overlay.base, changes)) if changes else self.live

    def _store(self, edits: Sequence[Edit], authors: Sequence[str]) -> None:
        set_state(self._connection, _DRAFT, {"edits": edits, "authors": authors} if edits else {})
