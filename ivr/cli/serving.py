"""`serve`."""

import asyncio
import contextlib
import logging
import queue
import signal
import sys
from collections.abc import Iterator
from logging.handlers import QueueHandler, QueueListener
from pathlib import Path

from ivr.config.setup import Setup, load_setup

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 3600


def serve(path: Path, verbose: bool, trace_sip: bool) -> None:
    setup = load_setup(path)
    with _logging(verbose), contextlib.suppress(asyncio.CancelledError):
        asyncio.run(_serve(setup, trace_sip))


@contextlib.contextmanager
def _logging(verbose: bool) -> Iterator[None]:
    """Through a thread, so that a slow reader of the log cannot hold up a call."""
    records: queue.SimpleQueue[logging.LogRecord] = queue.SimpleQueue()
    listener = QueueListener(records, logging.StreamHandler(sys.stdout))
    logging.basicConfig(
        format="%(asctime)s %(levelname)s %(message)s",
        datefmt="%Y-%m-%d %H:%M:%S",
        handlers=[QueueHandler(records)],
    )
    logging.getLogger("ivr").setLevel(logging.INFO)
    logging.getLogger("ivr.session").setLevel(logging.DEBUG if verbose else logging.INFO)
    listener.start()
    try:
        yield
    finally:
        listener.stop()


async def _serve(setup: Setup, trace_sip: bool) -> None:
    from ivr.server import Server

    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    for stop in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(stop, task.cancel)
    async with Server.running(setup, log.info if trace_sip else None) as server:
        terminated = asyncio.Event()
        loop.add_signal_handler(signal.SIGTERM, terminated.set)
        loop.add_signal_handler(signal.SIGHUP, server.ask_to_reload)
        log.info("Callsteer is ready: dial %s", server.endpoint.uri)
        await terminated.wait()
        loop.add_signal_handler(signal.SIGTERM, task.cancel)
        log.info("Stopping once the calls in progress have ended")
        await server.endpoint.drain(_DRAIN_SECONDS)
