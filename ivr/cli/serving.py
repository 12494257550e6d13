"""`serve`."""

import asyncio
import contextlib
import logging
import os
import signal
from pathlib import Path

from engine.errors import CallsteerError
from ivr import logs
from ivr.cli import systemd
from ivr.config.setup import Setup, load_setup

log = logging.getLogger(__name__)


def serve(path: Path, verbose: bool, trace_sip: bool, log_format: str) -> None:
    os.environ[logs.FORMAT_VARIABLE] = log_format
    with logs.writing(), contextlib.suppress(asyncio.CancelledError):
        logging.getLogger("ivr.server.session").setLevel(logging.DEBUG if verbose else logging.INFO)
        try:
            asyncio.run(_serve(load_setup(path), trace_sip))
        except CallsteerError as error:
            if not logs.is_json():
                raise
            log.error("%s", error)
            raise SystemExit(1) from None


async def _serve(setup: Setup, trace_sip: bool) -> None:
    from ivr.server.service import Server

    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    for stop in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(stop, task.cancel)
    loop.add_signal_handler(signal.SIGHUP, lambda: None)  # a start sees every change anyway
    async with Server.running(setup, trace_sip) as server:
        terminated = asyncio.Event()
        loop.add_signal_handler(signal.SIGTERM, terminated.set)
        loop.add_signal_handler(signal.SIGHUP, server.ask_to_reload)
        log.info("Callsteer is ready: dial %s", server.endpoint.uri)
        systemd.notify("READY=1")
        systemd.feed_watchdog()
        await terminated.wait()
        loop.add_signal_handler(signal.SIGTERM, task.cancel)
        log.info("Stopping once the calls in progress have ended (%d now)", len(server.endpoint.calls))
        systemd.notify("STOPPING=1\nSTATUS=Finishing the calls in progress")
        await server.drain(setup.config.sip.drain_seconds)
