"""What the launchers of real SIP programs share. Everything they do stays on loopback."""

import itertools
import os
import random
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

DEADLINE = 40
# A port that was found free is not bound at once. So each test process has its own, and takes them in turn.
_LOWEST = 6000 + 1000 * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % 4)
_firsts = itertools.cycle(random.SystemRandom().sample(range(_LOWEST, _LOWEST + 1000, 10), 100))


def require(program, present=None):
    if not (shutil.which(program) if present is None else present):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def free_port(count=1):
    """The first of up to ten ports in a row, below those that the system and RTP hand out."""
    while True:
        first = next(_firsts)
        with suppress(OSError), ExitStack() as held:
            for port in range(first, first + count):
                for kind in (socket.SOCK_DGRAM, socket.SOCK_STREAM):
                    held.enter_context(socket.socket(type=kind)).bind(("127.0.0.1", port))
            return first


class Process:
    """A context manager around one program, whose output goes to a log."""

    def __init__(self, folder, command, **environment):
        require(command[0])
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self._log = self.folder / "output.log"
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [str(part) for part in command],
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=subprocess.STDOUT,
                cwd=self.folder,
                env=os.environ | environment,
                start_new_session=True,
            )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def wait_for(self, pattern, timeout=DEADLINE, count=1):
        deadline = time.monotonic() + timeout
        while True:
            over = self.process.poll() is not None or time.monotonic() > deadline
            if len(found := list(re.finditer(pattern, self.log))) >= count:
                return found[count - 1]
            assert not over, f"{self.process.args[0]} never logged {pattern!r}:\n{self.log[-4000:]}"
            time.sleep(0.03)

    def wait_until_ready(self, pattern):
        try:
            self.wait_for(pattern)
        except BaseException:
            self.stop()
            raise

    def type(self, line):
        self.process.stdin.write(line.encode() + b"\n")
        self.process.stdin.flush()

    def stop(self, grace=2):
        if self.process.poll() is None:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(grace)
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        with suppress(BrokenPipeError):
            self.process.stdin.close()
