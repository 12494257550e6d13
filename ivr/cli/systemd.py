"""Tells systemd how the server is doing (sd_notify). Without NOTIFY_SOCKET it does nothing."""

import asyncio
import contextlib
import os
import re
import socket


def notify(state: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
            manager.sendto(state.encode(), socket.MSG_DONTWAIT, re.sub("^@", "\0", address))


def feed_watchdog() -> None:
    """From the event loop, for as long as it runs, so that systemd restarts a server whose loop hangs."""
    if microseconds := int(os.environ.get("WATCHDOG_USEC", 0)):
        notify("WATCHDOG=1")
        asyncio.get_running_loop().call_later(microseconds / 4e6, feed_watchdog)
