import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.decision import Hypothesis
from ivr.config.fields import Length
from ivr.dialogue.number_votes import likeliest_number
from ivr.dialogue.numbers import NumberReader
from tests.ivr.scripted import VOCABULARY

READER = NumberReader(VOCABULARY)
UNITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905


def exactly(size):
    return Length(size, size).fits


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("double four, oh, triple seven", "440777"),
        ("Forty-one twenty-three.", "4123"),
        ("forty, one, two", "4012"),
        ("twenty oh five", "2005"),
        ("four thousand one hundred and twenty three", "4123"),
        ("forty one hundred", "4100"),
        ("twenty three thousand and five", "23005"),
        ("oh eight hundred five five five", "0800555"),
        ("It's 1234-5678, thanks", "12345678"),
        ("Oh, it's 1234", "1234"),
        ("um, one two, er, three for", "1234"),
        ("12 double 4", "1244"),
        ("I've had it for 2 years, it is 4123", "4123"),
        ("1234, no, 5678", "5678"),
        ("1234 5679, sorry, 5678", "12345678"),
        ("1235 5678, I mean 1234", "12345678"),
        ("one two three five, sorry, four, five six", "123456"),
        ("\N{ARABIC-INDIC DIGIT FOUR}123", "4123"),
    ],
)
def test_an_answer_gives_its_digits(text, digits):
    assert READER.answer(text, exactly(len(digits))) == digits


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("I want to pay 50 into account 1234 5678 for my son", "12345678"),
        ("my phone number is 020 7946 0123", ""),
        ("I paid 1234 on Monday and 5678 on Friday", ""),
        ("I'd like to, oh, check it", ""),
    ],
)
def test_a_request_gives_only_a_whole_number(text, digits):
    assert READER.mentioned(text, exactly(8)) == digits


def test_a_number_that_is_too_long_keeps_its_leading_zero():
    assert READER.answer("zero one two three four", exactly(4)) == "01234"


def pair_spoken(pair, style):
    first, second = map(int, pair)
    if style == "figures":
        return pair
    if style == "double" and first == second:
        return f"double {UNITS[first]}"
    if style == "pair" and first and second:
        return TEENS[second] if first == 1 else f"{TENS[first - 2]}-{UNITS[second]}"
    return f"{UNITS[first] if first else 'oh'} {UNITS[second]}"


@settings(derandomize=True, max_examples=300)
@given(
    st.lists(
        st.tuples(
            st.from_regex("[0-9]{2}", fullmatch=True), st.sampled_from(["figures", "double", "pair", ""])
        ),
        min_size=2,
        max_size=6,
    )
)
def test_any_mix_of_styles_is_read(pairs):
    digits = "".join(pair for pair, _ in pairs)
    assert READER.answer(", ".join(pair_spoken(*pair) for pair in pairs), exactly(len(digits))) == digits


@settings(derandomize=True, max_examples=300)
@given(
    st.lists(st.sampled_from([*READER.spoken_words, "no", "to", "and", "7", "0042", "²", "x"]), max_size=12)
)
def test_any_words_give_digits_or_nothing(said):
    for read in (READER.answer, READER.mentioned):
        assert set(read(" ".join(said), exactly(4))) <= set("0123456789")


def test_the_right_length_wins_unless_it_is_far_behind():
    def likeliest(behind):
        nbest = (Hypothesis("one two three", 0), Hypothesis("one two three three", -behind))
        return likeliest_number([nbest], lambda text: READER.answer(text, exactly(4)), exactly(4)).digits

    assert (likeliest(2), likeliest(7)) == ("1233", "123")
