import re
from urllib.parse import unquote

from hypothesis import given
from hypothesis import strategies as st

from ivr.telephony.reason import MAX_DETAILS, MAX_VALUE, Reason


def test_details_get_plain_names_and_cannot_replace_the_standard_headers():
    details = {"account_number": "12 34", "call id": "x", "Service": "x", "empty": "", "Note": "é" * 100}
    (account, note) = Reason(details=details).detail_headers()
    assert account == ("X-Callsteer-Account-Number", "12%2034")
    assert (note[0], unquote(note[1])) == ("X-Callsteer-Note", "é" * (MAX_VALUE // 6))


@given(st.dictionaries(st.text(), st.text(max_size=400)))
def test_any_details_are_harmless_and_bounded(details):
    headers = Reason(details=details).detail_headers()
    assert sum(len(name + value) for name, value in headers) <= MAX_DETAILS
    for name, value in headers:
        assert re.fullmatch(r"X-Callsteer(-[A-Za-z0-9]+)+: [\w.~%-]+", f"{name}: {value}", re.ASCII)
        assert any(text.startswith(unquote(value, errors="strict")) for text in details.values())
