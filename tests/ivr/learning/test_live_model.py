"""The live model is the present configuration plus what was learned."""

import time
from types import SimpleNamespace

import pytest

from engine.decision import OUT_OF_SCOPE, Hypothesis
from engine.errors import CallsteerError
from ivr.calllog import erasure, model_registry, schema
from ivr.config.learned import Learned, LearnedExample, fingerprints
from ivr.config.setup import load_setup
from ivr.control.live_model import LiveModelMirror
from ivr.control.messages import Status
from ivr.learning import export, review, schedule, services
from tests.ivr.logged import DAY, LOST, add_model, call, label, store
from tests.ivr.scripted import BANK, said, setup_of

YES = said("yes")
RENAMED = BANK.replace("  freeze:", "  cards:")
MORTGAGES = BANK + "  mortgages: {extension: 300, examples: [a mortgage]}\n"


def confirmed(text, **details):
    return call(said(text, freeze=0.6), YES, **details)


def learned_under(text):
    labels = {"the xylophone": "freeze", "my house loan": OUT_OF_SCOPE, "a loan for a car": "loans"}
    examples = tuple(LearnedExample(name, None, (Hypothesis(words),), 0.5) for words, name in labels.items())
    learned = Learned(services=fingerprints(setup_of(BANK).config.services), examples=examples)
    return {e.nbest[0].text: e.label for e in setup_of(text).with_learned(learned).training_set if e.nbest}


def test_examples_follow_a_renamed_service_and_never_work_against_a_new_one():
    assert list(learned_under(BANK).values()) == ["freeze", OUT_OF_SCOPE, "loans"]
    assert list(learned_under(RENAMED).values()) == ["cards", OUT_OF_SCOPE, "loans"]
    assert list(learned_under(MORTGAGES).values()) == ["freeze", "loans"]
    replaced = BANK.replace(
        "loans: {extension: 206, examples: [a loan]", "gold: {extension: 206, examples: [gold]"
    )
    assert list(learned_under(replaced).values()) == ["freeze"]


def test_stored_labels_follow_a_renaming_and_a_new_service_calls_for_a_training(database):
    answered, reviewed = store(database, confirmed("the card"), call(LOST))
    label(database, reviewed, "freeze")
    with database.writing() as connection:
        model_registry.put_live(connection, add_model(connection, [answered.id]), "admin")
        for now, text in enumerate((BANK, RENAMED), 1):
            services.follow(connection, setup_of(text).config, now)
        for table in (schema.reviews, schema.answers):
            assert set(connection.scalars(table.select().with_only_columns(table.c.label))) - {None} == {
                "cards"
            }
        assert not schedule.is_due(connection, 2, 2, 3)
        services.follow(connection, setup_of(RENAMED + MORTGAGES.removeprefix(BANK)).config, 3)
        assert services.added(connection) == {
            "cards": 0,
            "balance": 0,
            "loans": 0,
            "branches": 0,
            "mortgages": 3,
        }
        assert schedule.is_due(connection, 2, 2, 3)


def test_a_training_is_due_after_enough_different_callers_or_a_pause_in_reviewing(database):
    def is_due(began=0, later=0, took=0):
        with database.reading() as connection:
            return schedule.is_due(connection, began, began + took, time.time() + later)

    (first, *_) = store(database, *(confirmed("the card", caller=f"555{n % 19}") for n in range(100)))
    assert not is_due()
    store(database, confirmed("the card", caller="another"))
    assert is_due() and not is_due(time.time() - 200, took=100) and not is_due(time.time(), later=999)
    began = time.time()
    label(database, first, "freeze")
    assert not is_due(began, later=100) and is_due(began, later=130)


def mirrored(database, text=BANK):
    (path := database.folder.parent / "config.yaml").write_text(
        f"{text}call_log: {{folder: {database.folder}}}\n"
    )
    setup = load_setup(path)
    node = SimpleNamespace(call_log=setup.config.call_log, setup=setup, status=Status(), own_problems={})
    mirror = LiveModelMirror(node)

    def refreshed():
        with database.reading() as connection:
            mirror.refresh(connection)
        assert node.own_problems == {"model": None}
        return load_setup(path)

    return refreshed


def test_an_answer_leaves_the_model_with_its_call_or_its_caller_and_a_review_stays(database):
    old, erased, kept = store(
        database,
        confirmed("my old xylophone", age=29.999 * DAY, caller="1"),
        confirmed("my erased xylophone", caller="2"),
        confirmed("my tuba", age=31 * DAY, caller="3"),
    )
    label(database, kept, "freeze")
    with database.writing() as connection:
        model_registry.put_live(connection, add_model(connection, [old.id, erased.id, kept.id]), "admin")
    refreshed = mirrored(database)
    assert refreshed().model_path.read_bytes() == b"model"
    erasure.expire(database, 30, time.time() + 0.002 * DAY)
    assert [e.nbest[0].text for e in refreshed().learned.examples] == ["my erased xylophone", "my tuba"]
    erasure.erase(database, "2", "admin")
    assert [e.nbest[0].text for e in refreshed().learned.examples] == ["my tuba"]
    assert not refreshed().model_path.exists()
    files = [file.read_bytes() for file in database.folder.rglob("*") if file.is_file()]
    assert not [content for content in files if b"xylophone" in content or content == b"model"]


def test_a_damaged_copy_is_named_and_then_mended(database, caplog):
    (record,) = store(database, confirmed("my tuba"))
    with database.writing() as connection:
        model_registry.put_live(connection, add_model(connection, [record.id]), "admin")
    refreshed = mirrored(database)
    (setup := refreshed()).learned_path.write_text("{")
    assert setup.learned == Learned() and "learned.json (it is damaged)" in caplog.text
    assert refreshed().learned.number == 1


def test_a_correction_wins_over_its_row_in_an_export(database, tmp_path):
    texts = "my tuba", "=my harp", "my flute"
    same, corrected, withdrawn = records = store(database, *(call(said(text)) for text in texts))
    for record in records:
        label(database, record, "freeze")
    with database.writing() as connection:
        (tmp_path / "reviewed.csv").write_bytes(export.table(connection))
        review.relabel(connection, corrected.id, "loans", "admin")
        labels = {same.id: ("freeze", 1), corrected.id: ("loans", 1), withdrawn.id: (None, 1)}
        model_registry.put_live(connection, add_model(connection, labels), "admin")
    setup = mirrored(database, f"{BANK}training: {tmp_path / 'reviewed.csv'}\n")()
    assert [(e.label, e.nbest[0].text[-4:]) for e in setup.training_set if e.nbest] == [
        ("freeze", "tuba"),
        ("loans", "harp"),
    ]


def test_rollback_steps_back_once_discards_the_new_answers_and_old_models_are_dropped(database):
    earlier, later = store(database, confirmed("my tuba", age=90), confirmed("my harp"))
    with database.writing() as connection:
        numbers = [add_model(connection, ids) for ids in ([earlier.id], [earlier.id, later.id])]
        for number in numbers:
            model_registry.put_live(connection, number, "admin")
        for _ in range(model_registry.KEPT + 2):
            add_model(connection, [])
        assert len(model_registry.listed(connection)) == model_registry.KEPT + 2
        model_registry.roll_back(connection, numbers[1], "admin")
        with pytest.raises(CallsteerError, match="no longer live"):
            model_registry.roll_back(connection, numbers[1], "admin")
        with pytest.raises(CallsteerError, match="no longer exists"):
            model_registry.put_live(connection, 3, "admin")
        assert model_registry.live(connection).number == numbers[0]
        answers = connection.execute(schema.answers.select().order_by(schema.answers.c.call))
        assert [answer.label for answer in answers] == ["freeze", None]
