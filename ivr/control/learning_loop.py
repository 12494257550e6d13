"""Starts the jobs that the line does by itself. Every node looks, and the one that claims a job runs it."""

import asyncio
import contextlib
import time

from sqlalchemy.exc import SQLAlchemyError

from ivr.calllog.database import SYSTEM
from ivr.config.sections import Config
from ivr.control.model_jobs import Jobs, progress_of
from ivr.control.node import Node
from ivr.learning import review, schedule, services

_LOOK_SECONDS = 3


class LearningLoop:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._followed: Config | None = None

    def run(self) -> None:
        """On a thread of its own, so that the line learns even if the pages cannot be served."""
        asyncio.run(self._keep_learning())

    async def _keep_learning(self) -> None:
        jobs = Jobs(self._node)
        while True:
            if self._node.is_ready and self._node.database_is_open:
                with contextlib.suppress(SQLAlchemyError):  # the database has a check of its own
                    for job, after in (await asyncio.to_thread(self._due)).items():
                        await jobs.start(job, *[SYSTEM] * (job == "training"), after=after)
            await asyncio.sleep(_LOOK_SECONDS)

    def _due(self) -> dict[str, float]:
        """The jobs, each with the time at which it last began."""
        database, config = self._node.database, self._node.setup.config
        # Once for each reload, or nodes with different files would undo each other for ever.
        if config is not self._followed:
            with database.writing() as connection:
                services.follow(connection, config, time.time())
            self._followed = config
        due = {}
        with database.reading() as connection:
            training, grouping = (progress_of(connection, job) for job in ("training", "grouping"))
            began, ended = training.get("began", 0), training.get("beat", 0)
            if config.learning.retrain and schedule.is_due(connection, began, ended, time.time()):
                due["training"] = began
            if services.newest(connection) > grouping.get("began", 0) and review.count(connection):
                due["grouping"] = grouping.get("began", 0)
        return due
