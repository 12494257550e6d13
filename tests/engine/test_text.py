import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.person import PersonRequests
from engine.text import MAX_WORDS, normalized, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I\N{RIGHT SINGLE QUOTATION MARK}d like £20, OK?", ["i'd", "like", "£", "20", "ok"]),
        ("Größe ändern", ["größe", "ändern"]),
        ("मेरा कार्ड", ["मेरा", "कार्ड"]),
        ("잔액 조회", ["잔액", "조회"]),
        ("查余额 ATM", ["查", "余", "额", "atm"]),
    ],
)
def test_words_in_any_script(text, expected):
    assert words(text) == expected


@given(st.text(max_size=40))
def test_normalizing_twice_changes_nothing(text):
    assert normalized(normalized(text)) == normalized(text)


def test_endless_text_is_cut():
    assert len(words("word " * 1_000_000)) == MAX_WORDS


@pytest.mark.parametrize(
    ("text", "bare"),
    [
        ("operator", True),
        ("can i just speak to a real person please", True),
        ("i want to talk to someone", True),
        ("customer service", True),
        ("einen menschen bitte", True),
        ("someone about a loan", False),
        ("someone stole my card", False),
        ("is anybody there", False),
        ("please", False),
    ],
)
def test_bare_requests_for_a_person(text, bare):
    assert PersonRequests(["Einen Menschen bitte"]).is_bare(text) == bare
