"""A small bank, served by the real program."""

import sys
import time

import psutil
import yaml

from ivr.calllog.database import Database
from ivr.config.setup import load_setup
from tests.ivr.console.client import PASSWORD, Client
from tests.ivr.logged import call, label, store
from tests.ivr.scripted import said
from tests.peers.process import DEADLINE, Process
from tests.serving import command_of

BANK = """\
sip: {listen: "127.0.0.1:0", domain: "127.0.0.1:9"}
console: {listen: "127.0.0.1:0"}
operator: 100
engine: {spoken_examples: 0, second_recognizer: none}
recognition: {workers: 1, deadline: 30}
dialogue: {no_input: 60}
services:
  freeze:
    extension: 210
    examples: [I lost my card, somebody stole my wallet, please block my card, my card is missing]
  balance:
    extension: 205
    key: 1
    examples: [what is my balance, how much money do I have, tell me my account balance, check my balance]
"""
# What the bank's examples do not teach.
PIGGY = [
    f"{opening} my {thing}"
    for opening in ("how heavy is", "how full is", "can you weigh", "please rattle", "look inside")
    for thing in ("piggy bank", "little piggy", "china piggy", "pink piggy")
]


def eventually(condition):
    deadline = time.monotonic() + DEADLINE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.1)
    return value


def configure(folder, **sections):
    path = folder / "config.yaml"
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | sections, sort_keys=False))


class Served(Process):
    def __init__(self, folder, password=PASSWORD, tls=None):
        super().__init__(folder, [sys.executable, "-m", "ivr", "serve"], CALLSTEER_ADMIN_PASSWORD=password)
        self.wait_until_ready(r"(?s)(?=.*console is at)(?=.*is ready)")
        self.url = self.wait_for(r"console is at (https?://[\d.:]+)")[1]
        self.address = self.wait_for(r"ready: dial sip:(\S+)")[1]
        self.client = Client(self.url, tls)
        self.database = Database(load_setup(folder).config.call_log)

    def stop(self, grace=10):
        super().stop(grace)
        if hasattr(self, "database"):
            self.database.close()

    def descendants(self, program):
        """The IDs of this server's processes that run it. Linux only."""
        family = psutil.Process(self.process.pid).children(recursive=True)
        return [process.pid for process in family if program in command_of(process.pid)]

    def piggy_calls(self, reviewed=0):
        entries = store(self.database, *(call(said(text, freeze=0.3, balance=0.2)) for text in PIGGY))
        for entry in entries[:reviewed]:
            label(self.database, entry, "balance")
        return entries

    def retrain(self):
        self.client.post("/model/retrain")
        eventually(lambda: "data-until-done" not in self.client.get("/model").text)
