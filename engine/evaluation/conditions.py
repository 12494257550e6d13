"""The sanitizing paper's table: how accuracy depends on the text that a classifier is trained and tested on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.classifier.readings import Query, Readings, Row, readings_of
from engine.evaluation.accuracy import Evaluation
from engine.labelled import Example, label_key
from engine.model import Classifier
from engine.progress import Progress
from engine.settings import Settings
from engine.text import normalized
from engine.training.training_set import TrainingSet


class Condition(NamedTuple):
    training: str
    testing: str
    accuracy: float


def _only(text: str) -> Readings:
    return ((normalized(text), 1.0),)


def conditions(
    evaluation: Evaluation, training: Sequence[Example], settings: Settings, progress: Progress
) -> list[Condition]:
    """Trains the router's kind of classifier once for each kind of text. Empty for a test without speech."""
    rows = [
        (example, decision)
        for example, decision, wanted in zip(
            evaluation.examples, evaluation.decisions, evaluation.in_scope, strict=True
        )
        if wanted and (example.audio or example.nbest)
    ]
    if not rows:
        return []
    labels = np.array([label_key(example.label) for example, _ in rows])
    tests = {
        "1-best": [_only(decision.heard) for _, decision in rows],
        "N-best": [readings_of(decision.nbest) if decision.nbest else _only("") for _, decision in rows],
        "Sanitized": [_only(decision.repaired) for _, decision in rows],
    }
    if any(example.text for example, _ in rows):
        tests["Transcripts"] = [_only(example.text or "") for example, _ in rows]

    training_set = TrainingSet(training, settings, progress)
    services = np.array([label_key(service) for service in training_set.services])
    numbered = list(enumerate(training_set.utterances))
    heard = [(output.nbest, u.label, index) for index, u in numbered for output in u.outputs]
    plan = {
        "Transcripts": (
            list(
                {
                    (u.text, u.label): Row(_only(u.text), u.label, index)
                    for index, u in numbered
                    if u.text is not None
                }.values()
            ),
            ("Transcripts", "1-best", "Sanitized"),
        ),
        "1-best": ([Row(_only(nbest[0].text), label, index) for nbest, label, index in heard], ("1-best",)),
        "N-best": ([Row(readings_of(nbest), label, index) for nbest, label, index in heard], ("N-best",)),
    }

    def accuracy(classifier: Classifier, queries: list[Readings]) -> float:
        best = [classifier.evidence(Query(query, query))[:-1, 0].argmax() for query in queries]
        return float((services[best] == labels).mean())

    table = []
    for name, (documents, testings) in plan.items():
        if documents:
            classifier = training_set.fit(documents).classifier
            table += [
                Condition(name, test, accuracy(classifier, tests[test])) for test in testings if test in tests
            ]
    return table
