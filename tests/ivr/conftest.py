import pytest

from ivr.calllog.database import Database
from ivr.config.call_log import CallLogSettings
from tests.peers.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    database = Database(CallLogSettings(folder=tmp_path / "data", database=url))
    database.migrate()
    yield database
    database.close()
