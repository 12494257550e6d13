"""Fits the judgement of whether a caller has finished, on the pauses of MInDS-14's train.csv.

It then replays those pauses on virtual time, each caller judged by weights fitted without them, to show
what the waits in ivr/dialogue/endpointing.py would do. Recognitions are kept in results/ between runs.
"""

import argparse
import json
import pickle
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from serving import RESULTS, demo, print_table, rows_of, share
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from engine.progress import bars
from engine.speech.activity import FRAME, ActivityModel
from engine.speech.audio import RATE, read_audio
from engine.speech.segmenter import Paused, Speech, Started
from engine.text import words
from ivr.dialogue.conversation import Conversation
from ivr.dialogue.detection import ONSET_FRAMES, Detector, Detectors
from ivr.dialogue.end_of_turn import WEIGHTS_FILE, Cues
from ivr.dialogue.endpointing import second_pass_time, waiting_time
from ivr.dialogue.line import Line
from ivr.dialogue.turns import PAUSE_SECONDS
from ivr.dialogue.understanding import Heard, Interpreter

KEPT = RESULTS / "pauses.pickle"
CREDIT = (
    "Fitted by benchmarks/fit_end_of_turn.py on the en-US recordings of MInDS-14 "
    "(PolyAI; Gerz et al. 2021; CC BY 4.0), with model-labelled ends of speech."
)
# Typical seconds for a first and a second pass, and for audio to get in and out.
HEARING, REHEARING, TRANSPORT = 0.06, 0.25, 0.04


@dataclass
class Pause:
    start: float  # of the segment before it, when its first frame had come
    end: float
    segment: np.ndarray
    heard: Heard
    reheard: Heard


def pauses_of(row, interpreter, detectors):
    pauses, pieces, now, start = [], [], 0.0, 0.0

    def on_event(event):
        nonlocal start
        if isinstance(event, Started):
            start = now - (ONSET_FRAMES - 1) * FRAME / RATE
            pieces.clear()
        elif isinstance(event, Speech):
            interpreter.feed(event.samples)
            pieces.append(event.samples)
        elif isinstance(event, Paused):
            heard = interpreter.decide()
            pauses.append(
                Pause(start, now - PAUSE_SECONDS, np.concatenate(pieces), heard, interpreter.conclude())
            )

    def on_error(error):
        raise error

    detector, samples = (
        Detector(detectors, on_event, on_error),
        np.pad(read_audio(row["audio"]), (0, RATE)),
    )
    for position in range(FRAME, len(samples), FRAME):
        now = position / RATE
        detector.push(samples[position - FRAME : position])
        detectors.listen()
    return pauses


def recognize_all(setup, rows, cues):
    router, detectors, callers = setup.router(bars), Detectors(ActivityModel()), []
    with bars("Recognizing each pause", len(rows)) as advance:
        for row in rows:
            callers.append(pauses_of(row, Interpreter(router, setup.vocabulary, cues), detectors))
            advance()
    return callers


def reply_time(pause, finished, conversation, settings):
    """From the start of the pause, had it lasted."""
    heard, ready = replace(pause.heard, finished=finished), PAUSE_SECONDS + HEARING
    reply = conversation.hear(heard.decision)
    if not reply.settles:
        ready = max(ready, second_pass_time(reply, heard, settings)) + REHEARING
        heard = replace(pause.reheard, finished=finished)
        reply = conversation.hear(heard.decision)
    return max(ready, waiting_time(reply, heard, settings))


def replay(rows, callers, odds, conversation, settings):
    odds, early, waits = iter(odds), 0, []
    for row, pauses in zip(rows, callers, strict=True):
        replies = [pause.end + reply_time(pause, next(odds), conversation, settings) for pause in pauses]
        resumptions = [*(pause.start for pause in pauses[1:]), np.inf]
        begun = [time for time, resumed in zip(replies, resumptions, strict=False) if time < resumed]
        if begun and begun[0] < float(row["speech_end"]):
            early += 1
        elif begun:
            waits.append(begun[-1] + TRANSPORT - float(row["speech_end"]))
    return [share(early, len(rows)), *(round(1000 * wait) for wait in np.percentile(waits, [50, 90]))]


def cues_of(callers, cues):
    for pauses in callers:
        said = [len(words(pause.heard.decision.heard)) for pause in pauses]
        for index, pause in enumerate(pauses):
            yield cues.at_pause(pause.heard.decision, pause.segment, said[:index])


def fit(rows, callers, cues):
    """The weights, and each pause's log odds from the folds that left its caller out."""
    pauses = [(index, pause) for index, caller in enumerate(callers) for pause in caller]
    found = list(cues_of(callers, cues))
    names = sorted(set().union(*found))
    cues = [[values.get(name, 0.0) for name in names] for values in found]
    finished = [pause.end > float(rows[index]["speech_end"]) - 0.1 for index, pause in pauses]
    model, groups = LogisticRegression(fit_intercept=False, max_iter=1000), [index for index, _ in pauses]
    odds = cross_val_predict(
        model, cues, finished, groups=groups, cv=GroupKFold(10), method="decision_function"
    )
    print(f"{len(pauses)} pauses, {sum(finished)} final; ROC area {roc_auc_score(finished, odds):.3f}")
    return dict(zip(names, model.fit(cues, finished).coef_[0].round(3).tolist(), strict=True)), odds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of data sets")
    parser.add_argument("--again", action="store_true", help="recognize anew, after a change of engine")
    options = parser.parse_args()
    setup, rows = demo(), rows_of(options.data / "minds14" / "train.csv")
    cues = Cues(setup.vocabulary, setup.router(bars).sentences)
    if options.again or not KEPT.exists():
        KEPT.write_bytes(pickle.dumps(recognize_all(setup, rows, cues)))
    callers = pickle.loads(KEPT.read_bytes())
    weights, odds = fit(rows, callers, cues)
    WEIGHTS_FILE.write_text(json.dumps({"source": CREDIT, "weights": weights}, indent=2) + "\n")
    conversation, usual = Conversation(Line(setup, "", datetime.now(UTC))), setup.config.dialogue
    policies = {
        "Judged": (odds, usual),
        "Always taken as finished": (np.full(len(odds), 99), usual),
        "Wait 1,000 ms": (odds, usual.model_copy(update={"early_replies": False, "end_of_speech": 1.0})),
    }
    table = [[name, *replay(rows, callers, o, conversation, s)] for name, (o, s) in policies.items()]
    print_table(["", "Answered early", "Median reply, ms", "90th percentile, ms"], table)


if __name__ == "__main__":
    main()
