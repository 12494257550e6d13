"""Who is let in, over HTTPS, and what bad input gets."""

import shutil
import ssl

import pytest
import trustme

from engine.errors import CallsteerError
from ivr.console import web
from ivr.console.login_throttle import FREE_FAILURES
from ivr.console.request_context import local_path
from tests.ivr.console.client import PASSWORD, Client
from tests.ivr.logged import LOST, call, store
from tests.ivr.scripted import BANK, setup_of
from tests.serving import Server, eventually

NEW_USER = {"name": "Night Shift", "role": "supervisor", "password": PASSWORD, "again": PASSWORD}
PUBLIC = {"/healthz", "/readyz", "/metrics", "/login", "/login/expired", "/static"}
ROUTES = [route for module in web.PAGES for route in module.ROUTES if route.path not in PUBLIC]


@pytest.fixture(scope="module")
def server(trained_bank, tmp_path_factory):
    folder = shutil.copytree(trained_bank, tmp_path_factory.mktemp("guards") / "bank")
    authority, tls = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(tls)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "console.pem")
    with Server(folder, tls=tls, console={"certificate": "console.pem"}) as server:
        server.stranger = lambda: Client(server.url, tls)
        server.client.log_in()
        yield server


def test_every_page_and_form_needs_a_login(server):
    stranger = server.stranger()
    for route in ROUTES:
        ask = stranger.post if "POST" in route.methods else stranger.get
        assert ask(route.path.format(call="x", turn=1)).url.startswith("/login"), route


def test_every_form_refuses_other_sites_and_a_missing_token(server):
    for path in ["/login", *(route.path for route in ROUTES if "POST" in route.methods)]:
        for headers in (
            {"Origin": "https://127.0.0.1:1"},
            {"Origin": "null"},
            {"Sec-Fetch-Site": "same-site"},
        ):
            assert server.client.post(path, headers).status == 403
        assert path == "/login" or server.client.post(path, token="é").status == 403


def test_the_cookie_and_the_pages_are_locked_down(server):
    (cookie,) = (cookie for cookie in server.client.cookies if cookie.name == "callsteer_session")
    assert cookie.secure and cookie.has_nonstandard_attr("HttpOnly")
    assert "frame-ancestors 'none'" in server.client.get("/").headers["Content-Security-Policy"]
    assert not any(cookie.value.encode() in file.read_bytes() for file in server.database.folder.glob("*.*"))


@pytest.mark.parametrize(
    "path", ["//example.com", "https://example.com", "/\\example.com", "/\t/example.com", ""]
)
def test_the_login_leads_to_no_other_site(path):
    assert local_path(path) == "/"


def test_bad_input_gets_a_message_and_no_crash(server):
    client, (entry,) = server.client, store(server.database, call(LOST))
    for path, status in {
        "/calls?from=yesterday": 400,
        "/calls?to=9999-12-31&before=1": 400,
        "/calls?before=1e99": 400,
        "/calls?from=0001-01-01": 400,
        "/calls?from=1970-01-01&q=%00%ff%22&result=x&service=%00": 200,
        "/calls/none": 404,
        f"/calls/{entry.id}/99999999999999.wav": 404,
        "/review?call=none": 404,
        "/examples?skip=999999999999999999": 200,
        "/listen.wav?text=...": 400,
        "/?from=2027-02-02&to=2027-02-01": 400,
        "/?from=1970-01-01&to=2999-12-31": 200,
        "/?from=2100-01-01&to=2999-12-31": 200,
        "/listen.wav?recording=../config.yaml": 400,
        "/nowhere": 404,
    }.items():
        assert client.get(path).status == status, path
    assert client.get("/", {"Cookie": "callsteer_zone=../../x; callsteer_session=\xe9"}).status == 200
    assert client.post("/review", transcript="x" * 70_000).status == 413
    for path, fields, message in [
        ("/review", {"call": entry.id, "label": "loans"}, "Choose one of the services"),
        ("/review", {"call": "none", "label": "freeze"}, "expired or been erased"),
        ("/model/live", {"number": 7}, "no longer exists"),
        ("/model/rollback", {}, "nothing was rolled back"),
        ("/switches/announce", {"text": "...", "hours": 1}, "needs words"),
        ("/switches/closed", {"hours": "nan"}, "for how long"),
        ("/users/add", NEW_USER | {"name": "<b>"}, "A name has"),
        ("/users/add", NEW_USER | {"name": "ADMIN"}, "already"),
        ("/users/add", NEW_USER | {"password": "short", "again": "short"}, "at least 10"),
        ("/users/add", NEW_USER | {"again": "correct horse buttery"}, "two passwords differ"),
        ("/users/add", NEW_USER | {"role": "root"}, "Choose a role"),
        ("/users/role", {"name": "admin", "role": "viewer"}, "your own role"),
        ("/users/reset", NEW_USER | {"name": "nobody"}, "no longer a user"),
        ("/users/remove", {"name": "admin"}, "cannot remove yourself"),
        ("/try", {"text": "?!"}, "Type a sentence"),
    ]:
        assert message in client.post(path, **fields).text, path
    assert "Traceback" not in server.log


def test_changes_bear_a_name_and_a_removed_user_is_logged_out(server):
    for _ in range(2):  # as a double click does where scripts are off
        assert "Added Night Shift." in server.client.post("/users/add", **NEW_USER).text
    colleague = server.stranger().log_in("night shift")
    colleague.post("/switches/open")
    assert 'Night Shift</bdi></td><td class="said">Reopened the lines' in server.client.get("/changes").text
    server.client.post("/users/remove", name="night shift")
    assert colleague.get("/").url == "/login"


def test_a_lost_password_is_reset_from_the_data_folder_and_guessing_is_stopped(bank):
    with Server(bank) as server:
        server.client.log_in()
        (request := server.database.folder / "reset-admin").touch()
        eventually(lambda: not request.exists())
        assert server.client.get("/").url == "/login"
        password = (server.database.folder / "admin-password.txt").read_text().strip()
        server.client.log_in(password=password)
        for _ in range(FREE_FAILURES):
            assert Client(server.url).post("/login", name="admin", password=PASSWORD).status == 401
        assert "Too many" in Client(server.url).post("/login", name="admin", password=password).text


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("console: {listen: '0.0.0.0:8080'}", "needs HTTPS"),
        ("console: {certificate: missing.pem}", "cannot use the certificate"),
        ("call_log: {database: 'mysql://user:hunter2@db/x'}", "postgresql://"),
        ("call_log: {database_env: CALLSTEER_UNSET}", "is not set"),
        ("webhook: {url: 'https://crm.example.com'}", "secret"),
        ("webhook: {url: 'file:///x', secret: 0123456789abcdef}", "not an address"),
    ],
)
def test_unsafe_settings_are_refused(section, message):
    with pytest.raises(CallsteerError, match=message) as refusal:
        setup_of(BANK + section)
    assert "hunter2" not in str(refusal.value)
