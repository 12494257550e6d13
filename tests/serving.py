"""`callsteer serve` in a process of its own, on loopback ports that the system picks."""

import os
import time
from contextlib import suppress
from functools import cached_property

import psutil
import yaml

from deploy.cluster.programs import Node
from ivr.calllog.database import Database
from ivr.config.document import Document
from ivr.config.setup import load_setup
from tests.ivr.console.client import PASSWORD, Client
from tests.peers.process import DEADLINE, Process

# A line that neither asks at random nor changes its model in mid-test.
FIXED = {"learning": {"spot_checks": False, "retrain": False}}
LOOPBACK = {"sip": {"listen": "127.0.0.1:0", "domain": "127.0.0.1:9"}, "console": {"listen": "127.0.0.1:0"}}
# Timers that do not run out because the machine is busy.
PATIENT_RECOGNITION = {"recognition": {"workers": 1, "deadline": 30}}
PATIENT = PATIENT_RECOGNITION | {"dialogue": {"no_input": 60}}


def configure(folder, **sections):
    """Adds to the sections of the folder's configuration. A key set to None is removed."""
    path = folder / "config.yaml"
    config = Document(path).data
    for name, value in sections.items():
        if isinstance(value, dict):
            value = {key: item for key, item in (config.get(name, {}) | value).items() if item is not None}
        config[name] = value
    path.write_text(yaml.safe_dump(config, sort_keys=False))


class Server(Node):
    """`with` starts it and waits until it is ready. From then on it has `address`, `url` and `client`.

    `timers` and then `sections` are added to the folder's configuration. `timers={}` keeps the defaults.
    """

    wait_for = Process.wait_for

    def __init__(self, folder, *, timers=PATIENT, password=PASSWORD, tls=None, **sections):
        super().__init__(folder)
        self._options["env"] = os.environ | {"CALLSTEER_ADMIN_PASSWORD": password}
        self._tls = tls
        configure(folder, **LOOPBACK, **FIXED, **timers)
        configure(folder, **sections)

    def __enter__(self):
        self.start()
        try:
            self.wait_until_ready()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, kind, error, traceback):
        if error:
            print(self.log[-6000:])
        self.stop()
        if "database" in vars(self):
            self.database.close()

    def wait_until_ready(self):
        super().wait_until_ready()
        self.address = self.wait_for(r"ready: dial sip:([\d.:]+)")[1]
        self.url, self.console = self.wait_for(r"console is at (https?://([\d.:]+))").groups()
        self.client = Client(self.url, self._tls)

    @cached_property
    def database(self):
        return Database(load_setup(self.folder).config.call_log)


def command_of(pid):
    """Empty once it has exited."""
    with suppress(psutil.NoSuchProcess):
        return " ".join(psutil.Process(pid).cmdline())
    return ""


def descendants(program, named=""):
    """The IDs of the processes under it whose command has this text."""
    family = psutil.Process(program.process.pid).children(recursive=True)
    return [process.pid for process in family if named in command_of(process.pid)]


def eventually(condition):
    deadline = time.monotonic() + DEADLINE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.1)
    return value
