"""A supervisor's day, in real Chromium. Each test has a server of its own."""

import csv

import pytest
from playwright.sync_api import expect

from engine.labelled import read_labelled
from tests.ivr.console.bank import PIGGY, piggy_calls
from tests.ivr.console.browsing import press
from tests.ivr.console.client import PASSWORD
from tests.ivr.logged import call, found, store
from tests.ivr.scripted import said
from tests.serving import Server, eventually

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"
PAGES = [
    "/",
    "/calls",
    "/switches",
    "/services",
    "/services/edit?service=freeze",
    "/hours",
    "/prompts",
    "/services/library",
    "/directory",
    "/draft",
    "/review",
    "/topics",
    "/model",
    "/try",
    "/examples",
    "/privacy",
    "/users",
    "/changes",
]


@pytest.fixture
def server(bank, request):
    with Server(bank, password=getattr(request, "param", PASSWORD)) as server:
        yield server


def decision_on(page, text):
    page.goto("/try")
    page.fill("[name=text]", text)
    page.keyboard.press("Enter")
    return page.locator("#verdict h2").first


def look_at_every_page(page, *others):
    page.set_viewport_size({"width": 360, "height": 700})
    for path in (*PAGES, *others):
        assert page.goto(path).status == 200
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
    page.set_viewport_size({"width": 1280, "height": 800})


@pytest.mark.parametrize("server", [""], indirect=True)
def test_the_first_user_logs_in_with_the_password_from_the_file(new_page, server):
    page, file = new_page(), server.database.folder / "admin-password.txt"
    password = file.read_text().strip()
    assert str(file) in server.log and password not in server.log and file.stat().st_mode & 0o77 == 0
    page.goto("/users")
    page.get_by_label("Name", exact=True).fill("Admin")
    page.get_by_label("Password").fill("not the password")
    press(page, "Log in")
    expect(page.get_by_role("alert")).to_contain_text("wrong")
    page.get_by_label("Password").fill(password)
    press(page, "Log in")
    expect(page.locator("h1")).to_have_text("Users")
    page.get_by_label("Present password").fill(password)
    page.get_by_label("New password").fill("one of my own choosing")
    page.locator("#own").get_by_label("The same again").fill("one of my own choosing")
    press(page, "Change it")
    expect(page.get_by_role("status")).to_contain_text("changed")
    assert not file.exists()
    look_at_every_page(page)


def test_calls_are_reviewed_from_the_keyboard(page, server):
    piggy_calls(server)
    page.goto("/review")
    for done in range(len(PIGGY)):
        expect(page.get_by_role("heading", name=f"{done} call")).to_be_visible()
        page.wait_for_load_state()
        if done == 0:
            page.keyboard.press("t")
            page.keyboard.type(" number 4 5 6 7")
            page.keyboard.press("Escape")
            page.keyboard.press("Enter")
            expect(page.get_by_text("Choose a service first")).to_be_visible()
        page.keyboard.press("n" if done == len(PIGGY) - 1 else "2")
        page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    page.wait_for_load_state()
    page.keyboard.press("b")
    expect(page.get_by_label("No service fits")).to_be_checked()
    page.wait_for_load_state()
    page.keyboard.press("o")
    page.keyboard.type("Bal")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing to review")).to_be_visible()

    page.goto("/examples")
    with page.expect_download() as download:
        press(page, "Export as CSV")
    examples = read_labelled(download.value.path())
    assert [example.label for example in examples] == ["balance"] * len(PIGGY)
    assert [example.text[-11:] for example in examples if example.text] == [" number ###"]
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {row["text"].removesuffix(" number ###") for row in rows} == set(PIGGY)


def test_a_retrained_model_is_compared_put_live_and_rolled_back(page, server):
    piggy_calls(server, reviewed=len(PIGGY))
    first, question = server.client.health()["model"], "how heavy is my piggy bank today"
    before = decision_on(page, question).inner_text()
    assert not before.startswith("Transferring")
    page.goto("/model")
    press(page, "Retrain")
    expect(page.locator("#model1")).to_contain_text("Judged on 3 labelled calls")
    straight = page.locator("#model1 tr", has_text="Straight to the right service").locator("td")
    expect(straight).to_have_text(["Straight to the right service", "0% (0)", "100% (3)"])
    page.get_by_text("3 calls that the two treat differently").click()
    expect(page.locator(".differences tbody tr").first).to_contain_text(
        "A question or a personStraight to Balance"
    )
    assert server.client.health()["model"] == first

    press(page, "Put model 1 live")
    expect(page.locator("#live h2")).to_have_text("Live: model 1")
    eventually(lambda: server.client.health()["model"] != first)
    expect(decision_on(page, question)).to_have_text("Transferring: Balance")

    page.goto("/model")
    press(page, "Roll back to the configuration alone")
    expect(page.locator("#live h2")).to_have_text("Live: the configuration alone")
    eventually(lambda: server.client.health()["model"] == first)
    expect(decision_on(page, question)).to_have_text(before)
    page.goto("/changes")
    expect(page.locator("tbody tr").first).to_contain_text("adminRolled back from model 1")


def test_a_topic_is_given_to_a_service_or_dismissed(page, server):
    piggy_calls(server)
    store(server.database, *(call(said(f"{verb} a cheque book")) for verb in ("send me", "order", "I need")))
    page.goto("/topics")
    piggy, cheques = (page.locator("section", has_text=words) for words in ("piggy", "cheque"))
    expect(cheques.locator("h2")).to_contain_text("Cheques")
    cheques.get_by_role("button", name="Dismiss").click()
    expect(cheques).to_have_count(0)
    piggy.get_by_text("Give to a service").click()
    piggy.get_by_role("checkbox").first.uncheck()
    piggy.get_by_label("Service").select_option("balance")
    press(page, "Label the ticked ones")
    expect(page.get_by_role("status")).to_contain_text("11 now labelled “Balance”")
    press(page, "Show dismissed topics again")
    expect(cheques).to_have_count(1)


def test_audio_is_uploaded_or_recorded_to_try_it(page, voice):
    page.goto("/try")
    page.set_input_files("#upload", {"name": "x.wav", "mimeType": "audio/wav", "buffer": b"no audio"})
    expect(page.get_by_role("alert")).to_contain_text("not audio")
    page.set_input_files("#upload", voice)
    expect(page.locator("#verdict .caller")).to_contain_text("wallet", ignore_case=True)
    press(page, "Record")
    expect(page.get_by_text("Listening")).to_be_visible()
    page.wait_for_timeout(3000)
    press(page, "Stop")
    expect(page.locator("#verdict h2").first).to_contain_text("Freeze")


def test_what_callers_send_stays_text_and_can_be_erased(page, server):
    hostile = [call(said(f"{MARKUP} {'w' * 150}", MARKUP), caller=MARKUP, name=MARKUP) for _ in range(3)]
    store(server.database, *hostile)
    page.goto("/topics")
    expect(page.locator(".quotes li").first).to_contain_text(MARKUP)
    look_at_every_page(page, "/?range=30+days", f"/calls/{hostile[0].id}")
    page.goto("/calls")
    page.get_by_label("Search").fill("onerror")
    press(page, "Find")
    expect(page.locator("tbody tr")).to_have_count(3)
    page.locator("tbody a").first.click()
    expect(page.locator(".caller p")).to_contain_text(MARKUP)
    expect(page.locator(".why summary")).to_contain_text("Nothing was likely enough")
    page.get_by_text("Erase the caller").click()
    press(page, "Erase")
    expect(page.get_by_role("status")).to_contain_text("Calls: 3")
    assert found(server.database, text="onerror") == []
    page.goto("/topics")
    expect(page.get_by_text("No new topics")).to_be_visible()


def test_logging_out_ends_the_session(page):
    page.goto("/")
    cookies = page.context.cookies()
    press(page, "Log out")
    expect(page.get_by_role("button", name="Log in")).to_be_visible()
    page.context.add_cookies(cookies)
    page.goto("/calls")
    expect(page.get_by_role("button", name="Log in")).to_be_visible()
