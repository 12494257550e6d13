"""The database, the registrar and the disk fail under calls. OUTAGE_SECONDS=60 keeps them away for a minute."""

import asyncio
import os
import re
import shlex
import shutil
import signal
import sqlite3
import subprocess
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest

from deploy.cluster.programs import Database
from tests.faults.rig import exit_status, health, logged, problem, recovered, restart, traffic
from tests.ivr.telephony.rig import asynchronous, softphone, until
from tests.peers.kamailio import PASSWORD, Kamailio
from tests.peers.process import free_port, require
from tests.serving import Server, descendants

OUTAGE_SECONDS = float(os.environ.get("OUTAGE_SECONDS", 3))


@pytest.fixture
def database():
    require("pg_ctlcluster")
    with tempfile.TemporaryDirectory() as folder:
        server = Database(Path(folder), free_port(), "secret")
        server.start()
        try:
            server.wait_until_ready()
            yield server
        finally:
            server.stop()


def dialled(connection):
    return sorted(number for (number,) in connection.execute("SELECT dialled FROM calls"))


def dialled_in_copy_of(folder):
    """SQLite cannot follow a path into another process's mounts. None if the copy caught it changing."""
    with tempfile.TemporaryDirectory() as copy, suppress(OSError, sqlite3.Error):
        for file in folder.glob("calls.sqlite*"):
            shutil.copy(file, copy)
        with closing(sqlite3.connect(Path(copy, "calls.sqlite"))) as connection:
            return dialled(connection)
    return None


def signal_all(program, number):
    for pid in (program.process.pid, *descendants(program)):
        with suppress(ProcessLookupError):
            os.kill(pid, number)


@asynchronous(seconds=400)
async def test_the_database_and_the_registrar_go_away_and_come_back(demo, tmp_path, database, speech):
    port = free_port(2)
    account = {"registrar": f"127.0.0.1:{port}", "user": "700", "password": PASSWORD}
    # Scaled with the outage, so that a short one is noticed too.
    timers = {"keep_alive": 1, "t1": 0.25} if OUTAGE_SECONDS < 60 else {}
    node = Server(demo, sip=account | timers, call_log={"database": database.url})
    with Kamailio(tmp_path / "before", port=port) as pbx, node:
        await recovered(node)
        async with softphone() as phone, traffic(phone, node.address, speech, lines=3) as load:
            await load.flows(1)
            await asyncio.gather(asyncio.to_thread(pbx.stop), asyncio.to_thread(database.stop))
            outage = asyncio.create_task(asyncio.sleep(OUTAGE_SECONDS))
            assert "Cannot use the database" in await problem(node, "database")
            assert "Not registered" in await problem(node, "registrar")
            await load.flows(2)
            await health(node, lambda report: report["records_waiting"])
            await outage
            await restart(database)
            with await asyncio.to_thread(Kamailio, tmp_path / "after", port=port) as pbx:
                await logged(pbx, "registered 700")
                await recovered(node)

            # A database that hangs, as behind a cut cable.
            signal_all(database, signal.SIGSTOP)
            try:
                await asyncio.gather(load.flows(3), asyncio.sleep(OUTAGE_SECONDS))
            finally:
                signal_all(database, signal.SIGCONT)
        node.process.terminate()
        assert await exit_status(node) == 0
    with psycopg.connect(database.url) as connection:
        assert dialled(connection) == sorted(call.number for call in load.routed)
    print(f"{len(load.routed)} calls were routed and stored, through outages of {OUTAGE_SECONDS:g} s.")


@asynchronous(seconds=300)
async def test_the_disk_fills_up_and_is_cleared(demo, tmp_path, speech):
    """The configuration, the SQLite database and the temporary files are on a small disk of their own."""
    require("unshare", subprocess.run(["unshare", "-rm", "true"]).returncode == 0)
    disk, node = tmp_path / "disk", Server(demo)
    disk.mkdir()
    at, serve = shlex.quote(str(disk)), shlex.join(node.command)
    script = f"mount -t tmpfs -o size=64m none {at} && cp -r . {at} && cd {at} && TMPDIR={at} exec {serve}"
    node.command = ["unshare", "-rm", "sh", "-c", script]
    with node:
        await recovered(node)
        inside = Path(f"/proc/{node.process.pid}/cwd")
        async with softphone() as phone, traffic(phone, node.address, speech, lines=3) as load:
            with pytest.raises(OSError, match="No space"), (inside / "filler").open("wb") as filler:
                filler.write(bytes(64 << 20))
            assert re.search("full|No space", await problem(node, "disk"))
            # Neither a new worker nor a reload needs room.
            node.process.send_signal(signal.SIGHUP)
            await logged(node, "Reloaded")
            await asyncio.gather(load.flows(3), asyncio.sleep(OUTAGE_SECONDS))
            await health(node, lambda report: report["records_waiting"])
            (inside / "filler").unlink()
        numbers = sorted(call.number for call in load.routed)
        await until(lambda: dialled_in_copy_of(inside / "callsteer-data") == numbers)
        await recovered(node)
