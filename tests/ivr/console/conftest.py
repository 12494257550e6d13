import shutil

import pytest

from ivr.cli import project
from tests.ivr.console.bank import BANK


@pytest.fixture(scope="session")
def trained_bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bank")
    (folder / "config.yaml").write_text(BANK)
    project.train(folder / "config.yaml")
    return folder


@pytest.fixture
def bank(trained_bank, tmp_path):
    return shutil.copytree(trained_bank, tmp_path / "bank")
