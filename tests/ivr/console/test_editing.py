"""Editing the line, publishing and undoing, and what each role may do, in real Chromium."""

import pytest
from playwright.sync_api import expect

from ivr.config.setup import load_setup
from ivr.console import web
from tests.ivr.console.bank import PIGGY, piggy_calls
from tests.ivr.console.browsing import cells, colleague, follow, log_in, press
from tests.ivr.console.client import Client
from tests.ivr.logged import LOST, call, store
from tests.ivr.scripted import said
from tests.serving import configure, eventually

SAVE = "Save in the draft"
MORTGAGES = ["I want a mortgage", "what are your mortgage rates", "can I remortgage my house", "a home loan"]


def edit(page, path, **fields):
    page.goto(path)
    for name, text in fields.items():
        page.get_by_label(name, exact=True).first.fill(text)
    press(page, SAVE)


def publish(page):
    page.goto("/draft")
    press(page, "Publish")
    expect(page.get_by_text("The server has the published line")).to_be_visible()


def say(page, words, button="Say it"):
    page.get_by_label("The caller's words").fill(words)
    press(page, button)
    return page.locator(".bubble").last


def test_a_service_is_added_tried_published_and_undone(page, server):
    file = (server.folder / "config.yaml").read_bytes()
    store(server.database, call(LOST), call(said(MORTGAGES[1])))
    edit(page, "/services/new", Name="Mortgages", Target="230", Examples="\n".join(MORTGAGES))
    expect(page.locator("tr", has_text="Mortgages")).to_contain_text("New in the draft")
    follow(page, "Check and publish")
    expect(page.locator("#check")).to_contain_text("It would route 1 of the last 2 requests differently")
    ((_, asked, live, drafted),) = cells(page.locator("#rerouted tbody"))
    assert asked == MORTGAGES[1] and "Mortgages" not in live and "Mortgages" in drafted

    press(page, "Try a call with the draft")
    expect(say(page, "", "Stay silent")).to_contain_text("I didn't hear anything")
    expect(say(page, MORTGAGES[0])).to_contain_text("Mortgages")
    if page.get_by_text("Is that about").count():  # four examples may not make it sure
        say(page, "yes")
    expect(page.get_by_role("status")).to_have_text("The call goes to 230.")
    assert "mortgages" not in load_setup(server.folder).config.services

    before = server.client.health()["model"]
    publish(page)
    assert load_setup(server.folder).config.services["mortgages"].examples == tuple(MORTGAGES)
    assert "Mortgages" in server.client.log_in().post("/try", text=MORTGAGES[0]).text

    press(page, "Undo")
    expect(page.get_by_text("Undone by admin")).to_be_visible()
    expect(page.get_by_text("The server has the published line")).to_be_visible()
    assert "mortgages" not in load_setup(server.folder).config.services
    assert (server.client.health()["model"], (server.folder / "config.yaml").read_bytes()) == (before, file)


def test_services_are_added_from_the_library_and_from_a_new_topic(page, server):
    page.goto("/services")
    follow(page, "From the library")
    page.get_by_label("Search every trade").fill("mortgage")
    press(page, "Find")
    page.locator("tbody a").first.click()
    page.get_by_label("Target").fill("230")
    press(page, SAVE)
    piggy_calls(server)
    follow(page, "From a new topic")
    page.get_by_role("button", name="Add as a service").first.click()
    assert set(page.get_by_label("Examples").input_value().splitlines()) <= set(PIGGY)
    page.get_by_label("Name").fill("Balance")
    page.get_by_label("Message").fill("Bring it to a branch.")
    press(page, SAVE)
    expect(page.locator(".field").first).to_contain_text("a service of this name already")
    page.get_by_label("Name").fill("Piggy banks")
    press(page, SAVE)
    page.goto("/draft")
    expect(page.locator("#changes")).to_contain_text("library topic: bank/mortgage")
    expect(page.locator("#changes")).to_contain_text("Service “piggy banks”: added")


def test_the_directory_is_edited_over_its_file(page, server):
    (server.folder / "staff.csv").write_text(
        "name,extension,department\nAda Okafor,4001,Planning\nTom Reed,4002,\n"
    )
    configure(server.folder, directory="staff.csv")
    eventually(lambda: "Ada Okafor" in page.request.get("/directory").text())
    edit(page, "/directory/new", Name="Mia Lund", Extension="soon")
    expect(page.get_by_role("alert")).to_contain_text("'soon' is not an extension")
    page.get_by_label("Extension").fill("4003")
    press(page, SAVE)
    edit(page, "/directory/edit?person=Ada Okafor", Extension="4009", Department="")
    follow(page, "Tom Reed")
    press(page, "Remove")
    expect(page.locator("tbody .badge")).to_have_text(
        [f"{state} in the draft" for state in ("Changed", "New", "Removed")]
    )
    page.goto("/draft")
    press(page, "Publish")
    people = {("Mia Lund", "4003", (), ""), ("Ada Okafor", "4009", (), "")}
    eventually(lambda: set(load_setup(server.folder).directory.people) == people)


def test_hours_and_prompts_are_edited_heard_and_tried_on_a_holiday(page, server):
    week = dict.fromkeys(["Monday", "Tuesday"], "9am-5pm")
    edit(page, "/hours", **week, Wednesday="9-5", Holidays="12-25\n2027-03-01")
    expect(page.locator(".field", has_text="Wednesday")).to_contain_text("'9' is not a time")
    page.get_by_label("Wednesday").fill("")
    press(page, SAVE)
    expect(page.get_by_role("alert")).to_contain_text(
        "Hours need a time zone. Add one, such as Europe/London."
    )
    page.get_by_label("Time zone").fill("Europe/London")
    press(page, SAVE)
    expect(page.get_by_label("Tuesday")).to_have_value("09:00-17:00")
    expect(page.get_by_label("Sunday")).to_have_value("closed")

    edit(page, "/prompts", Greeting="Good {morning}.")
    expect(page.locator(".field").filter(has_text="Greeting").first).to_contain_text("not a placeholder")
    page.get_by_label("Greeting", exact=True).fill("Good morning.")
    with page.expect_response("**/listen.wav?text=Good+morning.*") as heard:
        press(page.locator(".field").filter(has_text="Greeting").first, "Listen")
    assert heard.value.ok and heard.value.headers["content-type"] == "audio/wav"
    press(page, SAVE)

    page.goto("/draft")
    expect(page.locator("#check")).to_contain_text("The draft passes")
    press(page, "Try a call with the draft")
    for moment, greeting in {
        "2027-03-01T10:00": "we are closed",
        "2027-03-08T10:00": "Good morning.",
    }.items():
        page.get_by_label("When").fill(moment.replace("T10", "T19"))  # in Tokyo, as the live line has no zone
        press(page, "Start again")
        expect(page.locator(".bubble")).to_contain_text(greeting)


def test_a_draft_that_fails_an_expected_conversation_is_not_published(page, server, request):
    (expected := server.folder / "conversations.yaml").write_text(
        "key one: {steps: [{press: 1, extension: 205}]}"
    )
    request.addfinalizer(expected.unlink)
    edit(page, "/services/edit?service=balance", Target="210")
    page.goto("/draft")
    expect(page.locator("#check")).to_contain_text(
        "expected extension 205, but got transfer (balance) to 210"
    )
    version = page.locator("[name=version]").first.input_value()
    assert "has to pass its check" in server.client.log_in().post("/draft/publish", version=version).text
    press(page, "Discard")
    expect(page.get_by_text("The draft is empty")).to_be_visible()


def test_a_service_closes_at_once_without_the_draft_and_the_file_wins_later(page, server):
    edit(page, "/services/edit?service=freeze", Name="a lost card")
    row = page.locator("tr", has_text="Balance")
    row.get_by_text("Close…").click()
    row.get_by_label("What its callers hear").fill("Balances are off today.")
    press(row, "Close it now")
    page.goto("/draft")
    expect(page.get_by_text("The server has the published line")).to_be_visible()
    services = load_setup(server.folder).config.services
    assert (services["balance"].closed, services["freeze"].name) == ("Balances are off today.", None)
    page.goto("/services")
    press(page, "Reopen")
    publish(page)

    freeze = load_setup(server.folder).overlay.file["services"]["freeze"]
    page.goto("/")
    configure(server.folder, services={"freeze": freeze | {"name": "card trouble"}})
    follow(page, "See which")
    expect(page.locator("#overridden del")).to_have_text("a lost card")
    expect(page.locator("#overridden ins")).to_have_text("card trouble")
    configure(server.folder, services={"freeze": freeze})
    eventually(lambda: load_setup(server.folder).config.services["freeze"].name is None)
    assert "a lost card" not in server.client.log_in().get("/services").text


def test_two_people_edit_one_service_and_neither_loses_anything(page, new_page, server):
    other = colleague(server, new_page(), "supervisor")
    other.goto("/services/edit?service=freeze")
    edit(page, "/services/edit?service=freeze", Name="a lost card", Message="One moment.")
    other.get_by_label("Name").fill("a stolen card")
    other.get_by_label("Keypad key").fill("2")
    press(other, SAVE)
    expect(other.locator(".field").first).to_contain_text("meanwhile changed this to: a lost card")
    press(other, SAVE)
    other.goto("/draft")
    assert sorted(other.locator("#changes ins").all_inner_texts()) == ["2", "One moment.", "a stolen card"]


def test_a_supervisor_uses_known_targets_and_an_admin_enters_new_ones(new_page, server):
    page = colleague(server, new_page(), "supervisor")
    for path, field in {
        "/services/edit?service=freeze": "Target",
        "/services/operator": "Target",
        "/hours": "Target while closed",
    }.items():
        edit(page, path, **{field: "205, +44 909 879 0000"})
        expect(page.get_by_text("+449098790000 is not in use on this line")).to_be_visible()
    edit(log_in(new_page()), "/services/edit?service=balance", Target="206")
    edit(page, "/services/edit?service=freeze", Target="206, 205")
    publish(page)
    assert [target.to for target in load_setup(server.folder).config.services["freeze"].extension] == [
        "206",
        "205",
    ]


def test_a_viewer_is_offered_nothing_that_changes_the_line(new_page, server):
    page, (record,) = colleague(server, new_page(), "viewer"), store(server.database, call(LOST))
    edit(log_in(new_page()), "/prompts", Greeting="Good morning.")
    page.goto("/")
    paths = page.locator("nav a").evaluate_all("links => links.map(link => link.pathname)")
    assert {"/review", "/privacy"}.isdisjoint(paths) and "/services" in paths
    offered = set()
    for path in [*paths, f"/calls/{record.id}", "/services/edit?service=freeze"]:
        assert page.goto(path).ok, path
        buttons = page.locator("form[method=post] button:not([type=button])")
        offered |= set(buttons.evaluate_all("all => all.map(button => button.form.getAttribute('action'))"))
    assert offered == OPEN_TO_VIEWERS


OPEN_TO_VIEWERS = {"/logout", "/users/password", "/try", "/draft/call", "/calls/export"}
FOR_ADMINS = {"/privacy/erase", "/users/add", "/users/remove", "/users/role", "/users/reset"}


@pytest.mark.parametrize("role", ["viewer", "supervisor"])
def test_the_server_refuses_every_form_beyond_a_role(new_page, server, role):
    colleague(server, new_page(), role)
    client = Client(server.url).log_in(role)
    forms = {route.path for page in web.PAGES for route in page.ROUTES if "POST" in route.methods}
    forms -= {"/login", "/login/expired"}
    # With a wrong token, so that nothing is done.
    refused = {path for path in forms if "needs the role of" in client.post(path, token="wrong").text}
    assert refused == (FOR_ADMINS if role == "supervisor" else forms - OPEN_TO_VIEWERS)
