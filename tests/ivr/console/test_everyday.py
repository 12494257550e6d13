"""Figures, lists, switches and logins, in real Chromium."""

import csv
import time
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from ivr.calllog import schema
from ivr.console.login_throttle import FREE_FAILURES
from ivr.control.desired_state import read_switches
from tests.ivr.console.bank import PIGGY, piggy_calls
from tests.ivr.console.browsing import cells, colleague, follow, log_in, press
from tests.ivr.console.client import PASSWORD
from tests.ivr.logged import LOST, call, label, store
from tests.ivr.scripted import said

WHERE = said("where are you", branches=0.99)


def reviews(server):
    with server.database.reading() as connection:
        return {
            row.nbest[0][0]: (row.transcript, row.label)
            for row in connection.execute(schema.reviews.select())
        }


def switches(server):
    with server.database.reading() as connection:
        return read_switches(connection)


def test_a_day_in_kolkata_has_all_its_calls_and_no_others(new_page, server):
    page = log_in(new_page("Asia/Kolkata"))
    midnight = (datetime.now(ZoneInfo("Asia/Kolkata")) - timedelta(3)).replace(hour=0, minute=0, second=0)
    minutes = {-1: LOST, 1: LOST, 31: WHERE, 23 * 60 + 59: "0", 24 * 60 + 1: LOST}
    store(
        server.database,
        *(replace(call(given), started=midnight.timestamp() + 60 * m) for m, given in minutes.items()),
    )
    page.goto("/")
    for end in ("From", "To"):
        page.get_by_label(end, exact=True).fill(f"{midnight:%Y-%m-%d}")
    press(page, "Show")
    expect(page.locator("#total")).to_have_text("3")
    by_service = cells(page.get_by_label("By service"))
    assert by_service[0][3:] == ["Transferred at once", "Answered by a message", "Operator"]
    assert sorted(by_service[1:]) == [
        ["Branches", "1", "33%", "0", "1", "0"],
        ["Freeze", "1", "33%", "1", "0", "0"],
        ["No service", "1", "33%", "0", "0", "1"],
    ]
    assert cells(page.get_by_label("By dialled number"))[1:] == [["200", "3", "100%", "1", "1", "1"]]
    hours = {row[0]: row[1:] for row in cells(page.locator(".numbers").first)[1:]}
    assert (hours["00:00"], hours["23:00"]) == (["2", "0"], ["0", "1"])
    follow(page, "Freeze")
    expect(page.locator("#count")).to_have_text("1 call")


def test_an_open_overview_keeps_up_and_a_new_site_says_how_to_call(page, server):
    page.goto("/")
    expect(page.locator("#first-call")).to_contain_text(f"sip:200@{server.address}")
    expect(page.get_by_text("Taking calls")).to_be_visible()
    store(server.database, call(LOST, age=0))
    server.client.log_in().post("/switches/closed", hours="1")
    expect(page.get_by_text("The lines are closed")).to_be_visible()
    expect(page.get_by_text("Closed by the switch")).to_be_visible()
    expect(page.locator("#total")).to_have_text("1")


def test_calls_are_filtered_paged_and_exported_from_the_keyboard(page, server):
    store(server.database, call(LOST), call("0", name="=1+1"), *(call(WHERE, age=100 + n) for n in range(60)))
    page.goto("/calls")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Skip to the page")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Export as CSV")).to_be_focused()
    for name in ("Answered by a message", "Operator"):
        page.get_by_label(name).check()
    press(page, "Find")
    expect(page.locator("#count")).to_have_text("61 calls")
    follow(page, "Older")
    expect(page.locator("tbody tr")).to_have_count(11)
    page.locator("tbody a").first.click()
    follow(page, "Back to the list")
    expect(page.locator("tbody tr")).to_have_count(11)
    expect(page.locator("tbody a").first).to_be_focused()
    follow(page, "Newer")
    expect(page.locator("tbody tr")).to_have_count(50)
    with page.expect_download() as download:
        press(page, "Export as CSV")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row["result"] for row in rows] == ["Operator", *60 * ["Answered by a message"]]
    assert (rows[0]["caller_name"], rows[0]["utc_offset"], rows[1]["request"]) == (
        "'=1+1",
        "+0900",
        "where are you",
    )


def test_a_corrected_announcement_keeps_its_end_and_is_never_cut(page, server):
    page.goto("/switches")
    box, form = page.get_by_label("Announcement"), page.locator("[action='/switches/announce']")
    box.fill("Our ap is down.")
    form.get_by_label("For how long").select_option("until switched off")
    press(page, "Announce")
    box.fill("word " * 70)
    expect(page.get_by_text("49 characters too many")).to_be_visible()
    box.fill("Our app is down.")
    press(page, "Change it")
    expect(page.get_by_text("“Our app is down.”")).to_be_visible()
    assert switches(server).announcement_until > time.time() + 10**9

    server.client.log_in().post("/switches/withdraw")
    box.fill("Our app is still down.")
    press(page, "Change it")
    expect(page.get_by_role("alert")).to_contain_text("meanwhile")
    expect(box).to_have_value("Our app is still down.")


def test_a_digit_typed_after_the_words_of_a_review_chooses_the_service(page, server):
    store(server.database, call(said("my piggy", freeze=0.3, balance=0.2)))
    page.goto("/review")
    page.keyboard.press("t")
    expect(page.get_by_text("Keys now type into the box")).to_be_visible()
    page.keyboard.type(" please2\n")
    assert reviews(server) == {}
    page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    assert reviews(server) == {"my piggy": ("my piggy please", "balance")}


def test_a_stale_page_does_not_overwrite_a_colleagues_review(new_page, server):
    page = colleague(server, new_page(), "supervisor")
    (record,) = store(server.database, call(LOST))
    page.goto("/review")
    label(server.database, record, "balance")
    page.keyboard.press("n")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("admin has meanwhile labelled it “Balance”")
    assert reviews(server) == {"I lost my card": (None, "balance")}


def test_several_examples_are_changed_at_once_and_the_filter_stays(new_page, server):
    page, records = colleague(server, new_page(), "supervisor"), piggy_calls(server, reviewed=3)
    page.goto("/examples?service=balance")
    rows = page.locator("tbody tr")
    rows.nth(0).get_by_label("Words").fill("how heavy is my china pig, number 4 5 6 7")
    for index in (1, 2):
        rows.nth(index).get_by_label("Service").select_option("Freeze")
    label(server.database, records[0], "balance", "a colleague's words")
    press(page, "Save the changes")
    expect(page.get_by_role("status")).to_contain_text(f"Saved 2 changes. Not saved: “{PIGGY[0]}”. admin has")
    expect(rows).to_have_count(2)
    assert [reviews(server)[text] for text in PIGGY[:3]] == [
        ("a colleague's words", "balance"),
        (None, "freeze"),
        ("how heavy is my china pig, number ###", "balance"),
    ]


def test_a_form_outlasts_its_login(page, server):
    page.goto("/switches")
    page.get_by_label("Announcement").fill("Back at 2 & no later.")
    with server.database.writing() as connection:
        connection.execute(schema.sessions.delete())
    press(page, "Announce")
    expect(page.get_by_role("alert")).to_contain_text("login had expired, so that was not done")
    page.get_by_label("Name").fill("admin")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    assert switches(server).announcement == ""
    press(page, "Send it again")
    expect(page.get_by_text("“Back at 2 & no later.”")).to_be_visible()


def test_users_are_added_once_as_typed_and_a_mistyped_password_is_caught(page, new_page):
    page.goto("/users")
    form = page.locator("#add")
    for name in ("İlker", "O\u2019Brien"):
        form.get_by_label("Name").fill(name)
        form.get_by_label("Their password").fill(PASSWORD)
        (again := form.get_by_label("The same again")).fill("correct horse buttery")
        assert "differ" in again.evaluate("box => box.validationMessage")
        again.fill(PASSWORD)
        form.get_by_role("button").dblclick()
        expect(page.get_by_role("status")).to_have_text(f"Added {name}.")
    expect(page.locator("#users bdi")).to_have_text(["admin", "İlker", "O\u2019Brien"])
    for typed, shown in (("ilker", "İlker"), ("o'brien", "O\u2019Brien")):
        (own := log_in(new_page(), typed)).goto("/")
        expect(own.locator(".who bdi")).to_have_text(shown)


def test_wrong_passwords_slow_one_name_until_an_admin_resets_it(new_page, server):
    colleague(server, new_page(), "viewer")
    page = new_page()
    for _ in range(FREE_FAILURES):
        page.request.post("/login", form={"name": "viewer", "password": "a wrong one"})
    page.goto("/login")
    expect(page.get_by_label("Name")).to_be_focused()
    page.keyboard.type("viewer")
    page.keyboard.press("Tab")
    page.keyboard.type(f"{PASSWORD}\n")
    expect(page.get_by_role("alert")).to_contain_text("Too many wrong passwords for this name")
    expect(page.get_by_label("Password")).to_be_focused()

    (admin := log_in(new_page())).goto("/users")
    admin.locator("summary", has_text="Viewer").click()
    for box in ("Their new password", "The same again"):
        admin.locator("#users").get_by_label(box).fill("a new one to remember")
    press(admin, "Reset the password")
    expect(admin.get_by_role("status")).to_contain_text("has the new password")
    page.bring_to_front()
    page.keyboard.type("a new one to remember\n")
    expect(page.locator("h1")).to_have_text("Overview")
