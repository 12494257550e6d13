"""What people do in a browser."""

from playwright.sync_api import expect

from ivr.console import accounts
from tests.ivr.console.client import PASSWORD

expect.set_options(timeout=60_000)


def log_in(page, name="admin"):
    assert page.request.post("/login", form={"name": name, "password": PASSWORD}).ok
    return page


def colleague(server, page, role):
    """A new user, named after the role, logged in on this page."""
    accounts.add(server.database, accounts.User(role.title(), accounts.Role(role)), PASSWORD, "admin")
    return log_in(page, role)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def follow(within, name):
    within.get_by_role("link", name=name, exact=True).click()


def cells(table):
    return [
        [text.strip() for text in row.locator("td, th").all_text_contents()]
        for row in table.locator("tr").all()
    ]
