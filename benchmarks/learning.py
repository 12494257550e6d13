"""The learning loop: from 3 typed examples a service, how much do 100 reviews help?

MInDS-14's training recordings are the incoming calls. They go through the call log, the review queue and
retraining as in the console, with the data set's labels standing in for the reviewer, who corrects no
transcript. The test recordings are then routed by the model before and by the model after.

Recognizing every recording for every model takes long, so by default each is recognized once, without leaning
toward any model's examples, and kept. `--from-audio` hears them anew with each model, as live calls do.
"""

import argparse
import random
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import yaml
from serving import print_table

from engine.decision import Action
from engine.evaluation.accuracy import Evaluation, evaluate
from engine.labelled import read_labelled
from engine.model import Model, Stage
from engine.model_file import read_state
from engine.model_store import ModelStore
from engine.parallel import map_on_cores
from engine.progress import bars, silent
from engine.router import Router
from engine.scorer import Scorer
from engine.settings import Settings
from engine.speech.audio import Recording
from engine.training.recognition_cache import RecognitionCache
from ivr.calllog import model_registry, writing
from ivr.calllog.database import Database
from ivr.calllog.record import CallRecord, TurnRecord
from ivr.config.document import Document
from ivr.config.setup import load_setup
from ivr.config.wording import DEMO
from ivr.dialogue.conversation import Conversation
from ivr.dialogue.line import Line
from ivr.dialogue.turns import Turn
from ivr.dialogue.understanding import Heard
from ivr.learning import retraining, review

TYPED_EXAMPLES = 3


def from_audio(path, callers):
    return evaluate(Router.load(path), callers, bars)


def from_kept_hearings(path, callers):
    scorer = Scorer(Model.from_state(read_state(path), Settings(), ModelStore()))
    recognitions = RecognitionCache(Settings(), ModelStore())

    def decide(caller):
        recording = Recording(caller.audio, caller.origin)
        scores = scorer.score(recognitions.first_pass(recording))
        decision = scorer.decide(scores, Stage.FIRST_PASS)
        if decision.action in (Action.TRANSFER, Action.OPERATOR):
            return decision
        return scorer.decide(scorer.rescore(scores, recognitions.second_pass(recording)), Stage.SECOND_PASS)

    return Evaluation(callers, map_on_cores(decide, callers, "Routing", silent))


def small_bank(folder, rng):
    config = Document(DEMO / "config.yaml").data
    for service in config["services"].values():
        service["examples"] = rng.sample(service["examples"], TYPED_EXAMPLES)
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    return load_setup(folder / "config.yaml")


def call_record(setup, call_id, decision):
    """A caller who says one thing, and hangs up if asked anything."""
    now = datetime.now(UTC)
    greeting = Conversation(Line(setup, "", now)).open()
    reply = greeting.next.hear(decision)
    turns = Turn(0, greeting), Turn(5, reply, Heard(decision))
    records = tuple(TurnRecord.of(turn, setup.vocabulary) for turn in turns)
    ending = ("referred", str(reply.targets[0])) if reply.targets else ("caller hung up", "")
    return CallRecord(call_id, "", "", "", now.timestamp(), 8.0, "", records, 0, *ending)


def learn(setup, incoming, reviews, rng):
    """The file of the model that these calls lead to."""
    database = Database(setup.config.call_log)
    database.migrate()
    ids = [rng.randbytes(6).hex() for _ in incoming.examples]
    labels = {call_id: caller.label for call_id, caller in zip(ids, incoming.examples, strict=True)}
    records = [call_record(setup, *call) for call in zip(ids, incoming.decisions, strict=True)]
    with database.writing() as connection:
        writing.store(connection, records)
        for _ in range(reviews):
            call, drawn = review.next_item(connection)
            review.save(connection, call.id, labels[call.id], call.request, drawn, "benchmark")
    retraining.retrain(setup, database, "", "benchmark")
    with database.reading() as connection:
        return model_registry.fetch(connection, model_registry.listed(connection)[0], database.folder)


def trial(seed, incoming, callers, route, reviews):
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        setup = small_bank(Path(folder), rng)
        setup.router(silent)
        learned = learn(setup, route(setup.model_path, incoming), reviews, rng)
        tests = route(setup.model_path, callers), route(learned, callers)
    missed = [1 - (test.right & test.transferred).mean() for test in tests]
    misrouted = [(~test.right[test.transferred]).mean() for test in tests]
    return [*missed, missed[1] / missed[0], *misrouted]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of data sets")
    parser.add_argument("--tuning", action="store_true", help="test on a third of the training recordings")
    parser.add_argument("--from-audio", action="store_true")
    parser.add_argument("--reviews", type=int, default=100)
    parser.add_argument("--draws", type=int, default=5, help="of the typed examples, from the demo's")
    options = parser.parse_args()
    incoming = read_labelled(options.data / "minds14" / "train.csv")
    if options.tuning:
        incoming, callers = [e for index, e in enumerate(incoming) if index % 3], incoming[::3]
    else:
        callers = read_labelled(options.data / "minds14" / "test.csv")
    route = from_audio if options.from_audio else from_kept_hearings
    rows = {seed: trial(seed, incoming, callers, route, options.reviews) for seed in range(options.draws)}
    rows["Mean"] = np.mean(list(rows.values()), axis=0)
    print_table(
        ["Draw", "Not sent straight to the right service", "after", "Ratio", "Misrouted", "after"],
        [
            [name, f"{before:.1%}", f"{after:.1%}", f"{ratio:.2f}", *(f"{rate:.1%}" for rate in rates)]
            for name, (before, after, ratio, *rates) in rows.items()
        ],
    )


if __name__ == "__main__":
    main()
