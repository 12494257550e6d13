"""What a reload makes again, and what a large line leaves for later."""

import pickle

import numpy as np
import pytest

from engine.progress import silent
from ivr.config.setup import load_setup
from ivr.server import prompts, served_model
from ivr.server.preparation import prepare
from tests.serving import configure

SERVICES = {
    "hours": {"extension": 1, "examples": ["when are you open", "what time do you close"]},
    "returns": {"extension": 2, "examples": ["I want to send it back", "give me a refund"]},
}
QUICK = {"spoken_examples": 0, "second_encoder": "none", "library": False}


@pytest.fixture
def line(tmp_path, monkeypatch):
    monkeypatch.setattr(prompts.Voice, "speak", lambda voice, text: np.full(len(text), 0.1, "f4"))
    (tmp_path / "config.yaml").write_text("operator: 100\n")
    configure(tmp_path, services=SERVICES, engine=QUICK, sip={"domain": "pbx.example"})
    return tmp_path


def prepared(line, serving=None, hurried=True):
    return prepare(load_setup(line), serving, hurried, silent)


def test_only_what_has_changed_is_made_again(line):
    first = prepared(line)
    (line / "staff.csv").write_text("name,extension\nMaria Lopez,4001\n")
    configure(line, operator=150, prompts={"greeting": "Hello."})
    second = prepared(line, first)
    assert second.model is first.model and second.lexicon is first.lexicon
    assert [name for name, samples in second.prompts.items() if samples is not None] == ["greeting"]
    assert second.prompts.keys() == first.prompts.keys()

    configure(line, directory="staff.csv")
    third = prepared(line, second)
    assert third.model is first.model and b"Maria Lopez" in third.lexicon

    configure(line, services={"hours": {"extension": 1, "examples": ["are you open on Sundays"]}})
    assert prepared(line, third).model.version != first.model.version


def test_a_model_file_that_has_gone_is_made_again(line):
    first = prepared(line)
    first.model.path.unlink()
    assert prepared(line, first).model.version == first.model.version and first.model.path.exists()


def test_no_row_of_a_training_file_reaches_the_server(line):
    (line / "rows.csv").write_text("label,text\nhours,is the xylophone counter open\n")
    configure(line, training=["rows.csv"])
    assert b"xylophone" not in pickle.dumps(prepared(line))


def test_a_large_new_line_is_served_before_it_is_complete(line, monkeypatch):
    monkeypatch.setattr(served_model, "_MANY_EXAMPLES", 4)
    monkeypatch.setattr(prompts, "_MOST_WAITED_FOR", 4)
    early = prepared(line)
    assert early.model.is_interim and not early.is_complete
    assert "greeting" in early.prompts and "announce.hours" not in early.prompts

    configure(line, operator=150)
    changed = prepared(line, early)
    assert changed.model is early.model

    whole = prepared(line, changed, hurried=False)
    assert whole.is_complete and whole.prompts["announce.hours"] is not None
    assert whole.model.version == load_setup(line).router(silent).version != early.model.version
    assert prepared(line).is_complete and not early.model.path.exists()
