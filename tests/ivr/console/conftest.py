import shutil

import numpy as np
import pytest
import soundfile
from playwright.sync_api import sync_playwright

from ivr.cli import project
from tests.ivr.console.bank import BANK, start_afresh
from tests.ivr.console.browsing import log_in
from tests.peers.process import require
from tests.serving import Server


@pytest.fixture(scope="session")
def trained_bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bank")
    (folder / "config.yaml").write_text(BANK)
    project.train(folder / "config.yaml")
    return folder


@pytest.fixture
def bank(trained_bank, tmp_path):
    return shutil.copytree(trained_bank, tmp_path / "bank")


@pytest.fixture(scope="module")
def shared_server(trained_bank, tmp_path_factory):
    with Server(shutil.copytree(trained_bank, tmp_path_factory.mktemp("shared") / "bank")) as server:
        server.first_config = (server.folder / "config.yaml").read_text()
        yield server


@pytest.fixture
def server(shared_server):
    start_afresh(shared_server)
    yield shared_server
    assert "Traceback" not in shared_server.log


@pytest.fixture(scope="module")
def voice(speak, tmp_path_factory):
    path = tmp_path_factory.mktemp("voice") / "request.wav"
    soundfile.write(path, np.pad(speak("Somebody stole my wallet."), (4000, 80_000)), 8000)
    return path


@pytest.fixture(scope="module")
def browser(voice):
    require("chromium")
    offline = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
    microphone = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={voice}"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline + microphone)


@pytest.fixture
def new_page(browser, server):
    """Makes pages, each with cookies of its own. No script may fail, and nothing may come from another site."""
    pages, faults = [], []

    def make(zone="Asia/Tokyo"):
        pages.append(
            page := browser.new_page(base_url=server.url, permissions=["microphone"], timezone_id=zone)
        )
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(server.url) or faults.append(sent.url))
        page.on(
            "dialog",
            lambda dialog: (dialog.type == "alert" and faults.append(dialog.message), dialog.accept()),
        )
        return page

    yield make
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return log_in(new_page())
