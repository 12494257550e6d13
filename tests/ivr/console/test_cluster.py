"""Two nodes on PostgreSQL, the first of them behind an HTTPS proxy."""

import csv
import re
import shutil
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from ivr.calllog.spool import Spool
from ivr.config.setup import load_setup
from ivr.console.login_throttle import FREE_FAILURES
from tests.ivr.console.bank import in_service
from tests.ivr.console.client import PASSWORD, Client
from tests.ivr.logged import LOST, call, found, label, store
from tests.ivr.telephony.rig import asynchronous, softphone
from tests.peers.nginx import Nginx
from tests.serving import Server, eventually

LONDON = ZoneInfo("Europe/London")


@pytest.fixture(scope="module")
def cluster(trained_bank, postgres, tmp_path_factory):
    root = tmp_path_factory.mktemp("cluster")
    sections = {
        "call_log": {"database": postgres.new_database(), "keep_days": 400},
        "hours": {"time_zone": str(LONDON)},
        "console": {"proxies": "127.0.0.1"},
    }
    first, second = (
        Server(shutil.copytree(trained_bank, root / name), **sections) for name in ("first", "second")
    )
    with first, second, Nginx(root / "nginx", first.url) as proxy:
        second.client.log_in()
        yield SimpleNamespace(
            first=first, second=second, proxy=proxy, admin=Client(proxy.url, proxy.tls).log_in()
        )
        assert "Traceback" not in first.log + second.log


def field(page, name):
    return re.search(f'name="{name}" value="(\\w+)"', page)[1]


async def transfer_on(server):
    async with softphone() as phone:
        placed = await phone.dial(f"sip:200@{server.address}")
        await placed.press("1")
        await placed.wait_ended()
        return placed.referred_user


def test_the_proxy_is_believed_about_https_and_about_nothing_less(cluster):
    (cookie,) = (cookie for cookie in cluster.admin.cookies if cookie.name == "callsteer_session")
    assert cookie.secure
    assert "needs HTTPS" in Client(cluster.proxy.plain_url).get("/login").text
    own, other = ({"Origin": url} for url in (cluster.proxy.url, cluster.proxy.plain_url))
    assert [cluster.admin.post("/switches/open", origin).status for origin in (own, other)] == [200, 403]


@asynchronous(seconds=240)
async def test_a_draft_made_on_one_node_is_published_on_the_other_and_reaches_both(cluster):
    nodes, admin, other = (cluster.first, cluster.second), cluster.admin, cluster.second.client
    assert "Saved in the draft" in admin.edit("/services/edit?service=balance", extension="206").text
    page = eventually(lambda: "The draft passes" in (text := admin.get("/draft").text) and text)
    assert "Published." in other.post("/draft/publish", version=field(page, "version")).text
    assert "draft has changed" in admin.post("/draft/publish", version=field(page, "version")).text
    page = eventually(lambda: "All 2 servers have" in (text := admin.get("/draft").text) and text)
    assert [await transfer_on(node) for node in nodes] == ["206", "206"]
    assert [load_setup(node.folder).config.services["balance"].extension[0].to for node in nodes] == [
        "206",
        "206",
    ]

    assert "Undone." in admin.post("/draft/undo", number=field(page, "number")).text
    assert "Nothing was undone" in other.post("/draft/undo", number=field(page, "number")).text
    eventually(lambda: in_service(cluster.first.database) == ["", ""])
    assert await transfer_on(cluster.second) == "205"


def test_users_sessions_and_wrong_passwords_hold_on_every_node(cluster):
    passwords = {"password": PASSWORD, "again": PASSWORD}
    cluster.admin.post("/users/add", name="İlker", role="viewer", **passwords)
    colleague = Client(cluster.first.url).log_in("İlker")
    colleague.url = cluster.second.url
    assert colleague.post("/switches/open").status == 403
    cluster.admin.post("/users/role", name="İlker", role="supervisor")
    assert colleague.post("/switches/open").status == 200

    for _ in range(FREE_FAILURES):
        Client(cluster.first.url).post("/login", name="ilker", password="a wrong one")
    assert "Too many" in Client(cluster.second.url).post("/login", name="İlker", password=PASSWORD).text
    Client(cluster.proxy.url, cluster.proxy.tls).log_in("İlker")  # from another address
    cluster.admin.post("/users/reset", name="İlker", **passwords)
    assert colleague.get("/").url == "/login"
    Client(cluster.second.url).log_in("İlker")


def test_an_erasure_on_one_node_also_stops_what_the_other_has_yet_to_store(cluster):
    database, caller = cluster.first.database, "+447700900555"
    (stored,) = store(database, call(LOST, caller=caller))
    label(database, stored, "freeze")
    assert "Calls: 1. Reviewed examples: 1." in cluster.admin.post("/privacy/erase", caller=caller).text
    spool, late, other = (
        Spool(cluster.second.database.folder),
        call(LOST, caller=caller),
        call(LOST, caller="5550177"),
    )
    for record in (late, other):
        spool.add(record)
    spool.close()
    eventually(lambda: found(database, text="5550177"))
    assert found(database, text=caller) == []
    assert "Nothing is kept" in cluster.second.client.get("/privacy?caller=07700900555").text


def test_a_range_across_a_change_of_the_clocks_has_each_call_on_its_own_day(cluster):
    def midnight(day):
        return datetime(day.year, day.month, day.day, tzinfo=LONDON).astimezone(UTC)

    days = (date.today() - timedelta(ago) for ago in range(3, 370))
    change = next(day for day in days if midnight(day + timedelta(1)) - midnight(day) != timedelta(1))
    start, end = midnight(change), midnight(change + timedelta(1))
    hours = (end - start) // timedelta(hours=1)
    # One call every hour, from the day before to the day after.
    times = [start.timestamp() + 3600 * hour + 1800 for hour in range(-24, hours + 24)]
    store(cluster.first.database, *(replace(call(LOST), started=started) for started in times))
    for first, last, calls in [(0, 0, hours), (1, 1, 24), (-1, 1, hours + 48)]:
        query = {"from": change + timedelta(first), "to": change + timedelta(last)}
        text = "&".join(f"{name}={day}" for name, day in query.items())
        assert f'id="total">{calls}<' in cluster.admin.get(f"/?{text}").text
        assert f'id="count">{calls} calls<' in cluster.admin.get(f"/calls?{text}").text
        rows = list(
            csv.DictReader(
                cluster.admin.post("/calls/export", **query).content.decode("utf-8-sig").splitlines()
            )
        )
        assert (len(rows), rows[0]["time"], rows[-1]["time"]) == (calls, "23:30:00", "00:30:00")
