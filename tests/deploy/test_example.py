import shutil
from pathlib import Path

from engine.progress import silent
from ivr.config.setup import load_setup
from ivr.dialogue.expected import ExpectedConversations
from tests.serving import configure


def test_the_clinic_holds_its_expected_conversations(tmp_path):
    source = Path(__file__).parents[2] / "examples" / "clinic"
    folder = shutil.copytree(source, tmp_path / "clinic", ignore=shutil.ignore_patterns(".callsteer"))
    configure(folder, engine={"spoken_examples": 0})  # they are played in text, and speaking takes minutes
    setup = load_setup(folder)
    verdicts = ExpectedConversations(setup).run(setup.router(silent).route)
    assert [verdict.failure for verdict in verdicts] == [None] * 9
    assert {row.label for row in setup.labelled(folder / "test.csv")} == {
        *setup.config.services,
        "out_of_scope",
    }
