import sys

import pytest

from tests.faults.rig import REQUEST

collect_ignore_glob = [] if sys.platform == "linux" else ["*"]  # processes are found through /proc


@pytest.fixture(scope="session")
def speech(speak):
    return speak(REQUEST)
