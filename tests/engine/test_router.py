import numpy as np
import pytest
import soundfile

from engine import Action, CallsteerError, Example, Router, Settings, model_file
from engine.speech.audio import RATE, resample
from ivr.config.setup import load_setup


@pytest.mark.parametrize(
    ("text", "service"),
    [
        ("my card was stolen, please block it", "freeze"),
        ("Someone about a business loan", "business_loan"),
        ("I've moved to a new flat", "address"),
    ],
)
def test_a_clear_request_is_transferred(demo_router, text, service):
    decision = demo_router.route(text)
    assert (decision.service, decision.action) == (service, Action.TRANSFER)
    assert service in [neighbour.service for neighbour in demo_router.explain(decision)]


@pytest.mark.parametrize(
    "text", ["", "?!", "a bowl of soup and a lemonade", "my heart is hurting", "why do owls hoot"]
)
def test_off_topic_text_is_neither_bent_nor_transferred(demo_router, text):
    decision = demo_router.route(text)
    assert decision.action == Action.REPROMPT
    assert decision.repaired == text.strip("?!")


def test_a_request_for_a_person_goes_to_the_operator_unless_a_service_is_for_that(
    clinic, typed, clinic_router
):
    assert clinic_router.route("let me speak to somebody").action == Action.OPERATOR
    desk = [Example("desk", text) for text in ("reception please", "the receptionist", "I want reception")]
    decision = Router.train(clinic + desk, typed).route("reception")
    assert decision.service == "desk"
    assert decision.action != Action.OPERATOR


def test_an_audio_file_of_any_rate_is_routed(demo_router, speak, tmp_path):
    stereo = np.stack([resample(speak("I would like to check my balance."), RATE, 44100)] * 2, axis=1)
    soundfile.write(tmp_path / "call.flac", stereo, 44100)
    decision = demo_router.route(tmp_path / "call.flac")
    assert (decision.service, decision.action, decision.reheard) == ("balance", Action.TRANSFER, False)


def test_noise_is_not_heard_as_words(demo_router):
    decision = demo_router.route(np.random.default_rng(0).normal(0, 0.05, 3 * RATE))
    assert (decision.heard, decision.confidence, decision.action) == ("", 0, Action.REPROMPT)


def test_a_listener_decides_on_all_that_was_said_and_hears_again_only_when_unsure(demo_router, speak):
    listener = demo_router.listen()
    listener.feed(speak("Good morning, I was wondering."))
    assert not listener.decide().reheard
    assert listener.conclude().reheard
    listener.feed(speak("Can I open a joint account?"))
    decision = listener.conclude()
    assert (decision.service, decision.reheard) == ("joint_account", False)
    assert "morning" in decision.heard.lower()


def test_the_published_pipeline_routes_speech(trained_demo, speak, tmp_path):
    hints = load_setup(trained_demo / "config.yaml").service_hints
    Router.train([], Settings(pipeline="published", services=hints)).save(tmp_path / "model")
    decision = Router.load(tmp_path / "model").route(speak("I'd like to change my address."))
    assert (decision.service, decision.reheard) == ("address", False)
    assert len(decision.nbest) <= 4


def test_a_saved_model_decides_the_same_and_holds_no_pickle(clinic_router, tmp_path):
    clinic_router.save(tmp_path / "model")
    assert Router.load(tmp_path / "model").route("my pills") == clinic_router.route("my pills")
    with np.load(tmp_path / "model", allow_pickle=False) as file:
        assert all(file[name].dtype != object for name in file)


def test_a_model_is_rebuilt_when_its_inputs_change_or_it_is_damaged(clinic, typed, tmp_path):
    path = tmp_path / "model"
    first = Router.build(clinic, typed, path)
    written = path.stat().st_mtime_ns
    assert Router.build(clinic, typed, path).version == first.version
    assert path.stat().st_mtime_ns == written
    assert "parking" in Router.build([*clinic, Example("parking", "where do I park")], typed, path).services
    assert (
        Router.build(clinic, typed.model_copy(update={"max_misroute_rate": 0.1}), path).thresholds.transfer
        < 0.95
    )

    content = path.read_bytes()
    for damaged in (b"", content[: len(content) // 2], content[:5000] + bytes(100) + content[5100:]):
        path.write_bytes(damaged)
        with pytest.raises(CallsteerError, match="damaged"):
            Router.load(path)
    assert Router.build(clinic, typed, path).version == Router.load(path).version == first.version


def test_a_model_from_a_later_release_is_left_alone(clinic, typed, tmp_path):
    model_file.write_state(tmp_path / "model", {"format": model_file.FORMAT + 1})
    with pytest.raises(CallsteerError, match="upgrade Callsteer"):
        Router.build(clinic, typed, tmp_path / "model")


@pytest.mark.parametrize("classifier", ["kernel", "retrieval"])
def test_the_smallest_training_sets(classifier):
    settings = Settings(spoken_examples=0, classifier=classifier)
    assert Router.train([Example("only", "my bill")], settings).route("the bill").service == "only"
    with pytest.raises(CallsteerError, match="nothing to learn"):
        Router.train([Example("out_of_scope", "hello")], settings)
