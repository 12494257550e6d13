import sys

import pytest

from tests.faults.rig import REQUEST

collect_ignore_glob = [] if sys.platform == "linux" else ["*"]  # they use Linux's signals and namespaces


@pytest.fixture(scope="session")
def speech(speak):
    return speak(REQUEST)
