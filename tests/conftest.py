import functools
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def trained_demo(tmp_path_factory, worker_id):
    """The folder of the demo bank, trained once for all tests. Copy it (`demo`) to change it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "demo"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            # At low priority, since other tests place calls meanwhile.
            callsteer = "nice", "-n", "19", sys.executable, "-m", "ivr"
            subprocess.run([*callsteer, "init", folder], check=True)
            subprocess.run([*callsteer, "train"], cwd=folder, check=True)
    return folder


@pytest.fixture
def demo(trained_demo, tmp_path):
    return shutil.copytree(trained_demo, tmp_path / "demo")


@pytest.fixture(scope="session")
def speak():
    """A caller's voice: text to samples, the same each time."""
    from engine.model_store import ModelStore
    from engine.speech.synthesis import Voice

    return functools.cache(functools.partial(Voice("en_US-john-medium", ModelStore()).speak, steady=True))
