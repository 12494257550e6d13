"""Published edits over config.yaml."""

import copy
import random
from datetime import datetime

import pytest

from engine.errors import CallsteerError
from ivr.cli.exporting import export
from ivr.config.overlay import applied, mirror_path, value_at, with_change, write_mirror
from ivr.config.setup import load_setup
from ivr.dialogue.conversation import Conversation
from ivr.dialogue.line import Line
from tests.ivr.scripted import BANK, MONDAY_NOON

FREEZE = "services", "freeze"
MORTGAGE = {"extension": "0206", "examples": ["no", "a mortgage: 100% of it"], "key": "7"}


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "config.yaml").write_text(BANK)
    return path


def publish(path, changes):
    setup, edits = load_setup(path), []
    for place, value in changes.items():
        edits = with_change(edits, setup.overlay.base, place, value)
    write_mirror(setup.config.call_log.folder, edits)
    return load_setup(path)


def rewritten(path, old, new):
    path.write_text(path.read_text().replace(old, new))
    return load_setup(path)


def overridden(setup):
    return [edit.place for edit in setup.overlay.overridden]


def test_edits_lie_over_the_file_which_stays_as_it_was(path):
    changes = {(*FREEZE, "extension"): "205", ("services", "mortgage"): MORTGAGE, ("services", "loans"): None}
    setup = publish(path, changes | {("prompts", "greeting"): "Good day."})
    assert list(setup.config.services) == ["freeze", "balance", "branches", "mortgage"]
    assert [setup.config.services[label].extension[0].to for label in ("freeze", "mortgage")] == [
        "205",
        "0206",
    ]
    assert setup.phrasebook.texts["greeting"] == "Good day."
    assert mirror_path(setup.config.call_log.folder) in setup.sources() and path.read_text() == BANK


def test_the_file_wins_in_the_field_that_it_changes_and_in_no_other(path):
    publish(
        path,
        {(*FREEZE, "extension"): "205", (*FREEZE, "name"): "a lost card", ("prompts", "goodbye"): "Bye."},
    )
    (path.parent / "prompts").mkdir()
    (path.parent / "prompts" / "prompts.yaml").write_text("goodbye: So long.")
    setup = rewritten(path, "210", "211")
    freeze = setup.config.services["freeze"]
    assert (freeze.extension[0].to, freeze.name, setup.phrasebook.texts["goodbye"]) == (
        "211",
        "a lost card",
        "So long.",
    )
    assert overridden(setup) == [(*FREEZE, "extension"), ("prompts", "goodbye")]


def test_an_edit_does_not_bring_back_a_service_that_the_file_has_removed(path):
    publish(path, {("services", "loans", "message"): "We lend."})
    setup = rewritten(path, "  loans:", "#")
    assert "loans" not in setup.config.services and len(overridden(setup)) == 1


def test_the_file_wins_over_edits_that_it_makes_impossible(path):
    zone, holidays = ("hours", "time_zone"), ("hours", "holidays")
    keys = {(*FREEZE, "key"): "8", ("services", "loans", "key"): "9"}
    publish(path, {holidays: ["12-25"], **keys, zone: "Europe/London"})
    assert overridden(rewritten(path, "key: 1", "key: 8")) == [(*FREEZE, "key")]
    setup = rewritten(path, "{message:", "{key: 9, message:")
    assert overridden(setup) == list(keys) and setup.config.hours.holidays


def test_a_mistake_in_the_file_is_still_reported_at_its_line(path):
    publish(path, {(*FREEZE, "name"): "a lost card"})
    with pytest.raises(CallsteerError, match=r"line 5: services\.loans\.key: balance has the key 1"):
        rewritten(path, "key: 30", "key: 1")


def test_a_damaged_copy_is_reported_and_left_out(path, caplog):
    folder = publish(path, {(*FREEZE, "name"): "a lost card"}).config.call_log.folder
    mirror_path(folder).write_text('{"edits": [[')
    assert load_setup(path).config.spoken_name("freeze") == "blocking a card"
    assert "published.json (it is damaged)" in caplog.text


def test_the_export_is_the_same_line_with_or_without_the_edits(path):
    setup = publish(
        path, {("services", "mortgage"): MORTGAGE, ("prompts", "reprompt"): ["Pardon?", "Sorry?"]}
    )
    export(exported := path.with_name("line.yaml"), path)
    assert load_setup(exported).config == setup.config
    mirror_path(setup.config.call_log.folder).unlink()
    assert (load_setup(exported).config, load_setup(exported).phrasebook) == (setup.config, setup.phrasebook)
    with pytest.raises(CallsteerError, match="exists already"):
        export(path, path)


def test_people_are_edited_over_their_file_which_wins_cell_by_cell(path):
    (staff := path.with_name("staff.csv")).write_text(
        "name,extension\nAda Okafor,4001\nTom Reed,4002\nTom Reed,4003\n"
    )
    path.write_text(BANK + "directory: staff.csv")
    ada, tom = (("directory", "people", key) for key in ("Ada Okafor", "Tom Reed (4002)"))
    setup = publish(path, {(*ada, "extension"): "4009", (*ada, "department"): "Planning", tom: "removed"})
    assert setup.directory.people == (("Tom Reed", "4003", (), ""), ("Ada Okafor", "4009", (), "Planning"))
    export(exported := path.with_name("line.yaml"), path)

    staff.write_text(staff.read_text().replace("4001", "4005"))
    assert load_setup(path).directory.people[1] == ("Ada Okafor", "4005", (), "Planning")
    staff.write_text(staff.read_text().replace("Ada Okafor,4005\n", ""))
    assert load_setup(path).directory.people == setup.directory.people[:1]
    mirror_path(setup.config.call_log.folder).unlink()
    assert load_setup(exported).directory.people == setup.directory.people


def test_a_closed_service_gives_its_message_and_then_the_operator(path):
    setup = publish(path, {(*FREEZE, "closed"): "The card team is away."})
    reply = Conversation(Line(setup, "", datetime.fromisoformat(MONDAY_NOON))).press("3")
    assert setup.phrasebook.text(reply.prompts) == "The card team is away. Let me put you through to someone."
    assert (reply.move, reply.cause, [target.to for target in reply.targets]) == (
        "closed",
        "service_closed",
        ["100"],
    )


@pytest.mark.parametrize("seed", range(20))
def test_any_series_of_changes_leaves_edits_that_give_its_result(seed):
    rng = random.Random(seed)
    base = {"a": {"a": {"a": "1", "b": "2"}, "b": "3"}, "b": {"a": "4"}, "kept": "5"}
    untouched, edits = copy.deepcopy(base), []
    for _ in range(30):
        place = tuple(rng.choices("ab", k=3))[: rng.choice([1, 2, 3, 3, 3])]
        value = rng.choice([None, "1", "2"]) if len(place) == 3 else rng.choice([None, value_at(base, place)])
        sibling = (*place[:-1], "b" if place[-1] == "a" else "a")
        before, edits = applied(base, edits), with_change(edits, base, place, value)
        after = applied(base, edits)
        assert (value_at(after, place), value_at(after, sibling)) == (value, value_at(before, sibling))
        assert all(edit.stands_on(base) and edit.value != edit.replaces for edit in edits)
    assert base == untouched
