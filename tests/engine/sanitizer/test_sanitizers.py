import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.decision import Hypothesis
from engine.sanitizer.corpus import Corpus
from engine.sanitizer.joint import JointSanitizer
from engine.sanitizer.model2 import Model2Sanitizer
from engine.sanitizer.sanitizer import HeldOutList, train_sanitizer

HEARD_AS = {
    "i forgot my email password": ["i forgot my attic password", "i forgot my email password"],
    "change my email address": ["change my attic address", "change my email address"],
    "set up a direct debit": ["set up a director but", "set up direct debit"],
    "cancel a direct debit": ["cancel a director but", "cancel a direct debit um"],
    "pay bill": ["pebble", "um pay bill"],
    "i want to pay bill now": ["i want to pebble now", "i want pay bill now"],
}


def nbest(*texts):
    return tuple(Hypothesis(text, -rank / 2) for rank, text in enumerate(texts))


HEARD = [(tuple(said.split()), nbest(*heard)) for said, heard in HEARD_AS.items()] * 12
CORPUS = Corpus([said for said, _ in HEARD], HEARD)
JOINT, MODEL2 = JointSanitizer.train(CORPUS), Model2Sanitizer.train(CORPUS)


@pytest.mark.parametrize("sanitizer", [JOINT, MODEL2], ids=["phrases", "model2"])
@pytest.mark.parametrize(
    ("heard", "said"),
    [
        ("i forgot my attic address", "i forgot my email address"),
        ("cancel a direct debit um", "cancel a direct debit"),
        ("set up direct debit", "set up a direct debit"),
        ("change my email password", "change my email password"),
    ],
    ids=["replace", "delete", "insert", "keep"],
)
def test_repairs(sanitizer, heard, said):
    assert sanitizer.sanitize(nbest(heard, heard))[0].text == said


def test_phrases_repair_what_single_words_cannot():
    assert JOINT.sanitize(nbest("I want to pebble."))[0].text == "i want to pay bill"


def test_the_whole_list_decides():
    heard = nbest("i forgot my female pass word", "i forgot my email password")
    assert JOINT.sanitize(heard)[0].text == "i forgot my email password"
    assert MODEL2.sanitize(heard)[0].text != "i forgot my email password"


def test_another_topic_is_not_bent():
    text = "there are bats living in the attic again"
    assert JOINT.sanitize(nbest(text))[0].text == text


@given(
    st.lists(st.sampled_from(["um", "a", "pebble", "attic", "my", "zebra", "?"]), max_size=6).map(" ".join)
)
def test_any_text_survives_storage_and_decoding(text):
    for sanitizer in (JOINT, MODEL2):
        assert type(sanitizer).from_state(sanitizer.state()).sanitize(nbest(text)) == sanitizer.sanitize(
            nbest(text)
        )


def test_a_trial_is_repaired_without_its_own_fold():
    def corpus_without(fold):
        heard = [pair for pair in HEARD if fold is None or "bill" not in pair[0]]
        return Corpus([said for said, _ in heard], heard)

    trained = train_sanitizer("phrases", corpus_without, [HeldOutList(nbest("pebble"), 0, ("pay", "bill"))])
    assert trained.repairs[0][0].text == "pebble"
    assert trained.sanitizer.sanitize(nbest("pebble"))[0].text == "pay bill"
