"""Trains a model. Whatever is tried on an utterance is done by parts that never saw anything derived from it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from engine.classifier.readings import Query, Row, readings_of
from engine.labelled import Example
from engine.library.topics import load_topics
from engine.model import Evidence, Model, both_encoders, query_of
from engine.parallel import map_on_cores
from engine.person import PersonRequests
from engine.progress import Progress
from engine.sanitizer import sanitizer
from engine.sanitizer.corpus import Corpus
from engine.sanitizer.translation import Words
from engine.settings import Settings
from engine.training import advice
from engine.training.calibration import calibrate
from engine.training.recognition_cache import Source
from engine.training.training_set import TrainingSet
from engine.training.trials import Trial, choose_folds, to_leave_out, trials_of
from engine.training.utterances import Origin, Utterance
from engine.vague import lone_word, shared_words

# Utterances held out, at most. A softmax needs few; the confidence plane needs its points.
MAX_TRIED = {"kernel": 2000, "retrieval": 12_000}
MAX_EXPECTED = 3000
SYNTHETIC_ROW_WEIGHT = 0.25
_PLENTY = 30  # examples of each service, from which holding one out changes little
_UNSAID = (Origin.UNSERVED, Origin.OFF_TOPIC)


def train(
    examples: Sequence[Example],
    settings: Settings,
    version: str,
    progress: Progress,
    embeddings: Path | None = None,
) -> Model:
    training_set = TrainingSet(examples, settings, progress, embeddings)
    services, none, utterances = training_set.services, training_set.none, training_set.utterances
    rows = _rows(utterances, settings)
    training = training_set.fit(rows)
    second_opinion = training_set.fit_second_opinion(training)

    def evidence_of(queries: list[Query], trials: list[Trial]) -> tuple[Evidence, Evidence | None]:
        held_out = [trial.held_out for trial in trials]
        first = training.held_out_evidence(queries, held_out)
        if second_opinion is None:
            return first, None
        return first, both_encoders(first, second_opinion.held_out_evidence(queries, held_out))

    with progress("Calibrating", 3) as advance:
        fold_of = choose_folds(utterances, none, MAX_TRIED[settings.classifier])
        trials = [trial for index in fold_of for trial in trials_of(index, utterances[index])]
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
        for index in to_leave_out(trials, rows, none) if settings.classifier == "kernel" else ():
            trials.append(trials[index]._replace(label=none, left_out=trials[index].label))
            queries.append(queries[index])
        first, second = evidence_of(queries, trials)
        advance(2)

    def second_pass(unsure: list[Trial]) -> Evidence:
        by_source = {trial.source: trial for trial in unsure if trial.source}
        again = map_on_cores(
            training_set.recognitions.second_pass, list(by_source), "Second pass on unsure examples", progress
        )
        queries: dict[Source | None, Query] = {}
        for (source, trial), nbest in zip(by_source.items(), again, strict=True):
            nbest = nbest or trial.nbest
            queries[source] = query_of(nbest, sanitizers.by_fold[fold_of[trial.utterance]].sanitize(nbest))
        first, second = evidence_of([queries[trial.source] for trial in unsure], unsure)
        return first if second is None else second

    library = training_set.library
    counts = Counter(u.label for u in utterances if u.origin is Origin.OWN)
    is_thin = min(counts[label] for label in range(none)) < _PLENTY
    calibrated = calibrate(trials, first, second, len(library.matches) / none, is_thin, settings, second_pass)
    training_set.keep_embeddings()

    on_topic = [(u.text, u.label) for u in utterances if u.text and u.label != none]
    people = PersonRequests(settings.person_phrases)
    return Model(
        settings=settings,
        services=services,
        sanitizer=sanitizers.sanitizer,
        classifier=training.classifier,
        calibrations=calibrated.first,
        expected=[text for text, _ in on_topic[:: len(on_topic) // MAX_EXPECTED + 1]],
        staffed=sorted({services[label] for text, label in on_topic if people.is_bare(text)}),
        warnings=training_set.warnings + advice.warnings(utterances, calibrated.on_text, services, settings),
        version=version,
        second_classifier=second_opinion.classifier if second_opinion else None,
        second_opinions=calibrated.second_opinions,
        library=library,
        unserved={u.words: load_topics()[u.topic].name for u in utterances if u.origin is Origin.UNSERVED},
        shared_words=shared_words(
            ((text, services[label]) for text, label in on_topic), _claimed(utterances)
        ),
        readiness=advice.readiness(utterances, calibrated.on_text, services),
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
            topic = utterance.topic if utterance.origin is Origin.UNSERVED else ""
            rows.append(Row(((text, 1.0),), label, index, utterance.weight, topic))
        for output in utterance.outputs if from_recognizer else ():
            readings = readings_of(output.nbest)
            if output.is_real:
                rows.append(Row(readings, label, index, utterance.weight))
            elif readings[0][0] != text:
                rows.append(Row(readings, label, index, SYNTHETIC_ROW_WEIGHT))
    return rows


def _claimed(utterances: Sequence[Utterance]) -> set[str]:
    """The words that the owner gave to one service alone, as a keyword or as its name."""
    owners = {(lone_word(u.words), u.label) for u in utterances if u.origin in (Origin.OWN, Origin.NAME)}
    return {word for word, count in Counter(word for word, _ in owners).items() if count == 1}


def _said(utterance: Utterance) -> Words | None:
    return None if utterance.text is None else tuple(utterance.text.split())


def _corpus(utterances: Sequence[Utterance], none: int) -> Corpus:
    transcribed = [
        (said, u) for u in utterances if (said := _said(u)) is not None and u.origin not in _UNSAID
    ]
    return Corpus(
        sentences=[said for said, utterance in transcribed if utterance.label != none],
        heard=[(said, output.nbest) for said, utterance in transcribed for output in utterance.outputs],
    )
