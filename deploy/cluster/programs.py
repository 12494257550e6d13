"""The servers of a cluster on one machine. Each can be stopped and started again, and logs into its folder."""

import os
import pwd
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.errors import CallsteerError

_START_SECONDS = 300
_STOP_SECONDS = 10


def installed(program: str, package: str) -> str:
    """Debian keeps servers off an ordinary user's PATH."""
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    if path := shutil.which(program, path=os.pathsep.join(folders)):
        return path
    raise CallsteerError(f"{program} is not installed. On Debian or Ubuntu: apt install {package}")


class Program:
    process: subprocess.Popen[bytes]
    ready_text: str
    stop_signal = signal.SIGTERM

    def __init__(self, folder: Path, command: Sequence[object], **options: Any) -> None:
        self.folder = folder
        self.log_path = folder / "output.log"
        self.command = command
        self._options: dict[str, Any] = {"cwd": folder, **options}
        self._started = False

    @property
    def log(self) -> str:
        """Since the last start."""
        return self.log_path.read_text(errors="replace")

    @property
    def running(self) -> bool:
        return self._started and self.process.poll() is None

    def start(self) -> None:
        with self.log_path.open("wb") as log:
            # In a session of its own, so that Ctrl-C lets the cluster stop them in order.
            self.process = subprocess.Popen(
                list(map(str, self.command)),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                **self._options,
            )
        self._started = True

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while self.ready_text not in self.log:
            if not self.running or time.monotonic() > deadline:
                raise CallsteerError(f"{self.folder.name} did not start:\n{self.log[-2000:]}")
            time.sleep(0.05)

    def stop(self) -> None:
        if self.running:
            self.process.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(_STOP_SECONDS)
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


class Node(Program):
    ready_text = "ready: dial"
    stop_signal = signal.SIGINT

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, [sys.executable, "-P", "-m", "ivr", "serve", "--verbose"])


class Dispatcher(Program):
    ready_text = "The dispatcher is ready"

    def __init__(self, folder: Path, port: int, nodes: Sequence[str], defines: dict[str, str]) -> None:
        """Runs kamailio.cfg as it is shipped, with a site.cfg for loopback."""
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(Path(__file__).with_name("kamailio.cfg"), folder)
        (folder / "dispatcher.list").write_text("".join(f"1 sip:{node}\n" for node in nodes))
        defines = {"PHONE_SYSTEM": '"127.0.0.1/32"', "NODE_LIST": f'"{folder}/dispatcher.list"'} | defines
        site = [f"listen={transport}:127.0.0.1:{port}" for transport in ("udp", "tcp")]
        site += [f"#!define {name} {value}" for name, value in defines.items()]
        (folder / "site.cfg").write_text("\n".join(site) + "\n")
        # The run folder is relative, since the path of its control socket must be short.
        options = ["-DD", "-E", "-f", folder / "kamailio.cfg", "-w", folder, "-Y", "."]
        super().__init__(folder, [installed("kamailio", "kamailio"), *options])


class Database(Program):
    ready_text = "ready to accept connections"
    stop_signal = signal.SIGINT

    def __init__(self, folder: Path, port: int, password: str) -> None:
        """`folder` must be one that the user `postgres` can reach: PostgreSQL does not run as root."""
        self.url = f"postgresql://callsteer:{password}@127.0.0.1:{port}/postgres"
        programs = Path(installed("initdb", "postgresql")).parent
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        account: dict[str, Any] = {"env": os.environ | {"LC_ALL": "C"}}
        if os.geteuid() == 0:
            owner = pwd.getpwnam("postgres")
            account |= {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []}
            os.chown(folder, owner.pw_uid, owner.pw_gid)
        (folder / "password").write_text(password)
        initdb = [str(programs / "initdb"), "data", "-U", "callsteer", "-A", "scram-sha-256", "-E", "UTF8"]
        made = subprocess.run(
            [*initdb, "--pwfile=password", "--no-sync"], cwd=folder, capture_output=True, text=True, **account
        )
        if made.returncode:
            raise CallsteerError(f"initdb failed: {made.stderr.strip()}")
        options = ["-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""]
        super().__init__(folder, [programs / "postgres", *options], **account)
