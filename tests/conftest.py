import functools
import shutil

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def trained_demo(tmp_path_factory):
    """The folder of the demo bank, trained once for all tests. Copy it (`demo`) to change it."""
    from ivr.cli import project

    folder = tmp_path_factory.mktemp("demo")
    project.init(folder)
    project.train(folder / "config.yaml")
    return folder


@pytest.fixture
def demo(trained_demo, tmp_path):
    return shutil.copytree(trained_demo, tmp_path / "demo")


@pytest.fixture(scope="session")
def speak():
    """A caller's voice: text to samples, the same each time."""
    from engine.models import ModelStore
    from engine.speech.synthesis import Voice

    return functools.cache(functools.partial(Voice("en_US-john-medium", ModelStore()).speak, steady=True))
