"""The announcement, as callers and `callsteer call` hear it."""

import asyncio
import subprocess
import sys
import time
from types import SimpleNamespace

import numpy as np

from ivr.control.messages import DesiredState, Switches
from ivr.server import switches
from tests.ivr.telephony.rig import asynchronous

TEXT = "Our app is down this morning. We are working on it."


@asynchronous
async def test_the_old_text_plays_until_the_new_one_is_ready_but_not_after_a_withdrawal(monkeypatch):
    async def synthesize(setup, text):
        heard.append(live.announcement and live.announcement.text)
        await asyncio.sleep(0)
        return np.zeros(800, np.float32)

    monkeypatch.setattr(switches, "announce_in_child", synthesize)
    link, heard = SimpleNamespace(setup=None), []
    live = switches.LiveSwitches(link)
    for text in ("first", "corrected", "", "another"):
        link.desired = DesiredState(switches=Switches(0, text, time.time() + 60))
        await live.render()
    assert (heard, live.announcement.text) == ([None, "first", None], "another")


def test_the_softphone_shows_the_announcement(server, tmp_path):
    def heard_from(folder):
        command = [sys.executable, "-m", "ivr", "call", f"sip:200@{server.address}"]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout

    server.client.log_in().post("/switches/announce", text=TEXT, hours="1")
    server.wait_for("Callers now hear the announcement")
    assert f"Callsteer:  {TEXT} Hello. How may I help you?\n" in heard_from(server.folder)
    # As on another machine, which has the prompts and has to recognize the rest.
    (server.folder / ".callsteer" / "announcement.wav").unlink()
    recognized, greeting, _ = heard_from(server.folder).partition("Hello. How may I help you?\n")
    assert greeting and "morning" in recognized and "working" in recognized
