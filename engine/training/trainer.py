"""Trains a model. Whatever is tried on an utterance is done by parts that never saw anything derived from it."""

from collections.abc import Sequence

import numpy as np

from engine.classifier.readings import Row, readings_of
from engine.decision import Hypothesis
from engine.labelled import Example
from engine.model import Evidence, Model, Stage, query_of
from engine.parallel import map_on_cores
from engine.person import PersonRequests
from engine.progress import Progress
from engine.sanitizer import sanitizer
from engine.sanitizer.corpus import Corpus
from engine.sanitizer.translation import Words
from engine.settings import Settings
from engine.training import advice
from engine.training.calibration import Trial, calibrate
from engine.training.training_set import TrainingSet
from engine.training.utterances import Utterance

FOLDS = 4
# Utterances held out, at most. A softmax needs few; the confidence plane needs its points.
MAX_TRIED = {"kernel": 2000, "retrieval": 12_000}
MAX_EXPECTED = 3000
SYNTHETIC_ROW_WEIGHT = 0.25


def train(examples: Sequence[Example], settings: Settings, version: str, progress: Progress) -> Model:
    training_set = TrainingSet(examples, settings, progress)
    services, none, utterances = training_set.services, training_set.none, training_set.utterances
    warnings = training_set.warnings + advice.too_few(utterances, services, settings.max_misroute_rate)
    training = training_set.fit(_rows(utterances, settings))

    with progress("Calibrating", 3) as advance:
        fold_of = _folds(utterances, MAX_TRIED[settings.classifier])
        trials = [trial for index in fold_of for trial in _trials(index, utterances[index])]
        sanitizers = sanitizer.train_sanitizer(
            settings.sanitizer,
            lambda fold: _corpus(
                [u for i, u in enumerate(utterances) if fold is None or fold_of.get(i) != fold], none
            ),
            [
                sanitizer.HeldOutList(t.nbest, fold_of[t.utterance], _said(utterances[t.utterance]))
                for t in trials
            ],
        )
        advance()
        queries = [
            query_of(trial.nbest, repaired)
            for trial, repaired in zip(trials, sanitizers.repairs, strict=True)
        ]
        evidence = training.held_out_evidence(queries, [trial.utterance for trial in trials])
        advance(2)

    def second_pass(unsure: list[Trial]) -> Evidence:
        sources = [trial.source for trial in unsure if trial.source]
        again = map_on_cores(
            training_set.recognitions.second_pass, sources, "Second pass on unsure examples", progress
        )
        lists = [nbest or trial.nbest for nbest, trial in zip(again, unsure, strict=True)]
        by_fold = [sanitizers.by_fold[fold_of[trial.utterance]] for trial in unsure]
        queries = [query_of(nbest, own.sanitize(nbest)) for nbest, own in zip(lists, by_fold, strict=True)]
        return training.held_out_evidence(queries, [trial.utterance for trial in unsure])

    calibrations = calibrate(trials, evidence, settings, second_pass)
    typed = [index for index, trial in enumerate(trials) if trial.typed]
    probabilities = calibrations[Stage.TYPED].confidence.probabilities(evidence[typed])
    warnings += advice.overlaps(utterances, [trials[index] for index in typed], probabilities, services)

    on_topic = [(u.text, u.label) for u in utterances if u.text and u.label != none]
    people = PersonRequests(settings.person_phrases)
    expected = on_topic[:: len(on_topic) // MAX_EXPECTED + 1] if settings.expect_examples else []
    return Model(
        settings=settings,
        services=services,
        sanitizer=sanitizers.sanitizer,
        classifier=training.classifier,
        calibrations=calibrations,
        expected=[text for text, _ in expected],
        staffed=sorted({services[label] for text, label in on_topic if people.is_bare(text)}),
        warnings=warnings,
        version=version,
    )


def _rows(utterances: Sequence[Utterance], settings: Settings) -> list[Row]:
    rows = []
    transcripts: set[tuple[str, int]] = set()
    for index, utterance in enumerate(utterances):
        text, label = utterance.text, utterance.label
        from_recognizer = settings.learn_from_recognizer or text is None
        # Callers repeat each other. Where each is there as heard, one copy of the transcript is enough.
        if text is not None and not (from_recognizer and (text, label) in transcripts):
            transcripts.add((text, label))
            rows.append(Row(((text, 1.0),), label, index))
        for output in utterance.outputs if from_recognizer else ():
            readings = readings_of(output.nbest)
            if output.is_real:
                rows.append(Row(readings, label, index))
            elif readings[0][0] != text:
                rows.append(Row(readings, label, index, SYNTHETIC_ROW_WEIGHT))
    return rows


def _folds(utterances: Sequence[Utterance], most: int) -> dict[int, int]:
    """The utterances to try, each with its fold. A fold is at most a quarter, so large sets need only one."""
    shuffled = np.random.default_rng(0).permutation(len(utterances)).tolist()
    own = [index for index in shuffled if not utterances[index].built_in]
    heard = [index for index in own if utterances[index].outputs]
    # Speech is scarce among many typed examples, and off-topic examples are scarce anywhere.
    last_label = max(utterance.label for utterance in utterances)
    scarce = [index for index in own if utterances[index].label == last_label][: most // 10]
    tried = list(dict.fromkeys([*scarce, *heard[: most // 2], *own]))[:most]
    folds = min(FOLDS, -(-FOLDS * len(tried) // len(own)))
    if heard and len(heard) <= len(tried):
        folds = max(folds, 2)  # or no speech would be left to learn repairs from
    tried += [index for index in shuffled if utterances[index].built_in]
    return {index: position % folds for position, index in enumerate(tried)}


def _trials(index: int, utterance: Utterance) -> list[Trial]:
    trials = [
        Trial(index, utterance.label, output.nbest, typed=False, real=output.is_real, source=output.source)
        for output in utterance.outputs
    ]
    if utterance.text is not None:
        nbest = (Hypothesis(utterance.text),)
        real = any(trial.real for trial in trials)
        trials.append(
            Trial(index, utterance.label, nbest, typed=True, real=real, built_in=utterance.built_in)
        )
    return trials


def _said(utterance: Utterance) -> Words | None:
    return None if utterance.text is None else tuple(utterance.text.split())


def _corpus(utterances: Sequence[Utterance], none: int) -> Corpus:
    transcribed = [(said, u) for u in utterances if (said := _said(u)) is not None and not u.built_in]
    return Corpus(
        sentences=[said for said, utterance in transcribed if utterance.label != none],
        heard=[(said, output.nbest) for said, utterance in transcribed for output in utterance.outputs],
    )
