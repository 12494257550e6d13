import contextlib

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import CallsteerError
from ivr.config.setup import load_setup
from ivr.config.wording import DEMO
from ivr.server.prompts import render_prompts
from tests.ivr.scripted import BANK, setup_of

ONE_SERVICE = "operator: 100\nservices:\n  cards:\n    examples: [my card]\n    extension: 210\n"


def error_of(text):
    with pytest.raises(CallsteerError) as caught:
        setup_of(text)
    return str(caught.value)


def test_the_demo_is_a_bank_with_extensions_in_alphabetical_order():
    services = load_setup(DEMO / "config.yaml").config.services
    assert [str(services[name].extension[0]) for name in sorted(services)] == list(map(str, range(201, 215)))


@pytest.mark.parametrize(
    "extension", ["0123", "+442079460000", "*72", "*72#", "1e3", "0x1F", "1_000", "sip:a@b"]
)
def test_an_extension_stays_as_typed(extension):
    config = setup_of(ONE_SERVICE.replace("210", extension).replace("100\n", f"[{extension}, 1]\n", 1)).config
    assert str(config.services["cards"].extension[0]) == str(config.operator[0]) == extension


@pytest.mark.parametrize("name", ["no", "null", "on", "007", "hours"])
def test_a_service_may_have_any_name(name):
    config = setup_of(ONE_SERVICE.replace("cards", name).replace("my card", name)).config
    assert config.services[name].examples == (name,)


@pytest.mark.parametrize(
    ("added", "expected"),
    [
        (
            "    exmples: [a]\n",
            "line 6: services.cards.exmples: there is no such setting. Did you mean 'examples'?",
        ),
        ("Operator: 1\n", "line 6: Operator: there is no such setting. Did you mean 'operator'?"),
        ("voicemail: 300\n", "voicemail: there is no such setting. Choose from: sip, operator,"),
        ("sip:\n  port: 5060\n", "sip.port: there is no such setting. Choose from: listen,"),
        (
            "sip:\n  user: a b\n",
            "sip.user: 'a b' is not a SIP name. Write it without spaces, quotes or backslashes.",
        ),
        ("hours:\n  time_zone: New York\n", "Did you mean 'America/New_York'?"),
        ("sip:\n  lisen: x\n", "line 7: sip.lisen: there is no such setting. Did you mean 'listen'?"),
        ("engine:\n  recogniser: x\n", "Did you mean 'recognizer'?"),
        (
            "urgent:\n- phrases: [a]\n  extention: 1\n",
            "line 8: urgent.extention: there is no such setting. Did",
        ),
        ("    extension: 211\n", "line 6: 'extension' is given twice, first on line 5."),
        ("max_misroute_rate: 2\n", "line 6: max_misroute_rate: '2' should be less than 1."),
        ("max_misroute_rate: nan\n", "line 6: max_misroute_rate"),
        ("\tvoice: x\n", "line 6: a tab is not allowed here. Use spaces."),
        ("training: [a.csv\nvoice: x\n", "line 6: expected ',' or ']'"),
        ("training: gone.csv\n", "line 6: training: there is no file"),
        ("    key: 0\n", "line 6: services.cards.key: '0' is not a key."),
        (
            "  b:\n    extension: 1\n    examples:\n    - note: this\n",
            "line 9: services.b.examples: this should be text",
        ),
        ("  b:\n    examples: [x]\n", "line 6: services.b: callers would get nothing."),
        ("  b:\n    extension: 1\n", "line 6: services.b: there is nothing to learn it from."),
        ("  Cards: {extension: 1, examples: x}\n", "line 6: services.Cards: this differs from cards only"),
        ("  b:\n", "line 6: services.b: this has no value."),
        (
            "numbers:\n  200:\n    services: [card]\n",
            "line 8: numbers.200.services: 'card' is not a service. Did",
        ),
        ("hours:\n  open: 9:00-17:30\n", "line 6: hours: hours need a time zone."),
        ("hours:\n  time_zone: europe/londn\n", "Did you mean 'Europe/London'?"),
        ("x: " + "[" * 5000, "nested more than 20 deep"),
        ("x: &x [*x]\n", "an alias inside itself"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_cure(added, expected):
    message = error_of(ONE_SERVICE + added)
    assert "config.yaml, line" in message
    assert expected in message
    assert "\n" not in message


def test_a_comment_sign_swallowing_a_value_is_explained():
    assert "in quotes if it starts with #" in error_of(ONE_SERVICE.replace("100", "#100"))


def test_a_key_belongs_to_one_service():
    assert "freeze has the key 3 already" in error_of(BANK.replace("key: 1}", "key: 3}"))


def test_aliases_cannot_grow_without_bound():
    levels = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))
    assert "more than 200,000 values" in error_of("a0: &a0 x\n" + levels)


def test_sections_can_be_shared_with_aliases():
    text = "operator: 1\nservices:\n  a: &team {extension: 2, examples: x}\n  b: {<<: *team, examples: y}\n"
    service = setup_of(text).config.services["b"]
    assert (str(service.extension[0]), service.examples) == ("2", ("y",))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "config.yaml").write_text(BANK, encoding, newline="\r\n")
    config = load_setup(tmp_path).config
    assert config == setup_of(BANK).config.model_copy(update={"call_log": config.call_log})


@given(st.integers(0, len(BANK)), st.integers(0, 12), st.text(" \n:-[]{}*&!#'\"|>?,a0", max_size=5))
def test_any_slip_of_the_hand_loads_or_is_explained(start, removed, typed):
    with contextlib.suppress(CallsteerError):
        assert setup_of(BANK[:start] + typed + BANK[start + removed :]).config.services


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "config.yaml").write_text(ONE_SERVICE)
    (tmp_path / "prompts").mkdir()
    return tmp_path


def test_prompts_and_words_that_are_left_out_keep_their_defaults(folder):
    (folder / "prompts/prompts.yaml").write_text("confirm: Geht es um {service}?\n")
    (folder / "prompts/words.yaml").write_text("yes: [Ja, na klar!]\n")
    setup = load_setup(folder)
    assert (
        setup.phrasebook.text(("confirm.cards", "greeting")) == "Geht es um cards? Hello. How may I help you?"
    )
    assert setup.vocabulary["yes"] == {("ja",), ("na", "klar")}
    assert ("nope",) in setup.vocabulary["no"]


@pytest.mark.parametrize(
    ("file", "content", "expected"),
    [
        ("prompts.yaml", "\ngreting: Hi\n", "line 2: greting: this is not used. Did you mean 'greeting'?"),
        ("prompts.yaml", "confirm: Is it {servce}?\n", "Did you mean 'service'?"),
        ("prompts.yaml", "greeting: hello.wav\n", "put greeting.wav in this folder"),
        ("greting.wav", "", "replaces no prompt. Did you mean 'greeting'?"),
        ("greeting.m4a", "", "Save it as WAV"),
    ],
)
def test_mistakes_in_the_prompts_folder_are_explained(folder, file, content, expected):
    (folder / "prompts" / file).write_text(content)
    with pytest.raises(CallsteerError) as caught:
        load_setup(folder)
    assert expected in str(caught.value)


@pytest.mark.parametrize(
    ("name", "rate"), [("greeting.wav", 44100), ("Greeting.MP3", 48000), ("greeting.ogg", 16000)]
)
def test_a_recording_replaces_a_prompt_without_its_leading_silence(demo, name, rate):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(demo / "prompts" / name, np.tile(np.pad(tone, (rate, 0))[:, None], 2), rate)
    greeting = render_prompts(load_setup(demo))["greeting"]
    assert len(greeting) / 8000 == pytest.approx(1.1, abs=0.06)
    assert np.abs(np.fft.rfft(greeting, 8000)).argmax() == 440


def test_a_training_file_with_an_unknown_label_is_named(folder):
    (folder / "config.yaml").write_text(ONE_SERVICE + "training: calls.csv\n")
    (folder / "calls.csv").write_text("text,label\nmy new card,Cards\n")
    assert [example.label for example in load_setup(folder).examples] == ["cards", "cards"]
    (folder / "calls.csv").write_text("text,label\nmy new card,card\n")
    with pytest.raises(CallsteerError, match=r"calls\.csv, line 2: the label 'card' .* Did you mean 'cards'"):
        _ = load_setup(folder).examples
