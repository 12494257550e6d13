"""Checks a draft in the background. The result is kept in the database, where any node's console finds it."""

import asyncio
import time
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from engine.decision import Hypothesis
from engine.errors import CallsteerError
from ivr.calllog.database import get_state, set_state
from ivr.calllog.schema import calls, turns
from ivr.control.draft import Draft
from ivr.control.model_jobs import explained
from ivr.control.node import Node
from ivr.server.preview import CheckPreview, PastRequest, Preview
from ivr.workers.child import ChildDiedError, JobFailedError
from ivr.workers.resident import ResidentChild

RECENT_CALLS = 300
_RESULT = "draft check"
_FRESH_SECONDS = 3600  # training files and recent calls change without the draft


def result_of(connection: sa.Connection, draft: Draft) -> dict[str, Any] | None:
    result = get_state(connection, _RESULT)
    return (
        result
        if result.get("version") == draft.version and result["made"] > time.time() - _FRESH_SECONDS
        else None
    )


def forget_result(connection: sa.Connection) -> None:
    set_state(connection, _RESULT, {})


class DraftChecks:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._child = ResidentChild("ivr.server.preview:handle")
        self._running: asyncio.Task[None] | None = None

    @property
    def live_model(self) -> Path:
        if not self._node.status.model_paths:
            raise CallsteerError("Callsteer is still starting. Try again in a moment.")
        return self._node.status.model_paths[0]

    async def start(self, draft: Draft) -> None:
        """Unless one is running, or the node is still starting. The page asks again until it has a result."""
        if self._node.status.model_paths and not (self._running and not self._running.done()):
            self._running = asyncio.create_task(self._check(draft))

    async def preview(self, preview: Preview) -> Any:
        try:
            return await self._child.ask(preview, self._node.setup.config.learning.timeout)
        except (ChildDiedError, JobFailedError, OSError) as error:
            raise CallsteerError(explained("Trying the draft", error)) from error

    async def _check(self, draft: Draft) -> None:
        try:
            result = await self.preview(await asyncio.to_thread(self._request, draft))
        except CallsteerError as error:
            result = {"failures": [str(error)]}
        await asyncio.to_thread(self._store, result | {"version": draft.version, "made": time.time()})

    def _request(self, draft: Draft) -> CheckPreview:
        query = sa.select(*calls.c["number", "dialled", "started"], turns.c.nbest).join(
            turns, sa.and_(turns.c.call == calls.c.number, turns.c.position == calls.c.request_turn)
        )
        with self._node.database.reading() as connection:
            rows = connection.execute(query.order_by(calls.c.number.desc()).limit(RECENT_CALLS)).all()
        requests = [
            PastRequest(row.number, row.dialled, row.started, tuple(map(Hypothesis._make, row.nbest)))
            for row in rows
        ]
        return CheckPreview(draft.setup, draft.version, self.live_model, draft.live, requests)

    def _store(self, result: dict[str, Any]) -> None:
        with self._node.database.writing() as connection:
            set_state(connection, _RESULT, result)
