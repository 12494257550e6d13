"""What the line has learned, as the running server keeps it in the data folder.

The database has the original. These files let every command, and a start without the database, use the same model.
"""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from engine.decision import OUT_OF_SCOPE, NBest
from engine.files import digest, replacing
from engine.labelled import Example, label_key
from engine.text import normalized
from ivr.config.sections import Service

log = logging.getLogger(__name__)

LEARNED_FILE = "learned.json"
THRESHOLD_FILE = "threshold.json"
MODELS_FOLDER = "models"
EMBEDDINGS_FILE = "embeddings"  # in that folder
MOST_SPOT_CHECKS = 0.1  # the share of sure callers who are asked on a new line

# By label: digests of a service's examples, name and targets, by which it is known again under another label.
Fingerprints = Mapping[str, Collection[str]]


def fingerprints(services: Mapping[str, Service]) -> dict[str, list[str]]:
    def parts(service: Service) -> list[object]:
        return [*map(normalized, service.examples), service.name, service.message, *(service.extension or ())]

    return {label: sorted({digest(str(p))[:8] for p in parts(s) if p}) for label, s in services.items()}


def successors(before: Fingerprints, now: Fingerprints) -> dict[str, str]:
    """For each label of before that still stands for something, its label now."""
    current = {label_key(label): label for label in now}
    found = {label: current[label_key(label)] for label in before if label_key(label) in current}
    added = [label for label in now if label not in found.values()]
    for label in before.keys() - found.keys():
        shared = {other: len({*before[label]} & {*now[other]}) for other in added}
        if shared and 2 * max(shared.values()) > len(before[label]):
            found[label] = max(shared, key=shared.__getitem__)
    return found | {OUT_OF_SCOPE: OUT_OF_SCOPE}


def hypotheses_key(nbest: NBest) -> frozenset[str]:
    """Equal for a review and its row in an export."""
    return frozenset(normalized(hypothesis.text) for hypothesis in nbest)


class LearnedExample(NamedTuple):
    label: str | None  # None withdraws its row in an exported file
    text: str | None
    nbest: NBest
    weight: float  # 1 for a review


class _DataFile(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, ser_json_inf_nan="constants")
    format: Literal[1] = 1

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate_json(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return cls()
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", "it is damaged")
            log.warning("Cannot read %s (%s), so this may differ from what live calls get.", path, cause)
            return cls()

    def write(self, path: Path) -> None:
        """Leaves an equal file alone, since a change may make the server reload."""
        content = self.model_dump_json().encode()
        if self == type(self)():
            path.unlink(missing_ok=True)
        elif not path.is_file() or path.read_bytes() != content:
            with replacing(path) as file:
                file.write(content)


class MeasuredThreshold(_DataFile):
    transfer: float | None = None
    max_misroute_rate: float | None = None  # that it was found for


class Learned(_DataFile):
    number: int | None = None  # of the model in the console
    services: dict[str, list[str]] = {}  # their fingerprints when it was trained
    unserved_share: float | None = None
    examples: tuple[LearnedExample, ...] = ()

    @property
    def model_name(self) -> str:
        return f"{digest(self.services, self.unserved_share, self.examples)}.npz"

    def added_to(self, own: Sequence[Example], services: Mapping[str, Service]) -> list[Example]:
        """The configuration's examples and the learned ones, under the present labels."""
        labels = successors(self.services, fingerprints(services))
        if services.keys() - labels.values():
            # Those callers may have wanted the new service. The next training tells which of them did.
            del labels[OUT_OF_SCOPE]
        reviews = {hypotheses_key(e.nbest): e for e in self.examples if e.weight == 1}
        examples, exported = [], set()
        for row in own:
            review = reviews.get(key := hypotheses_key(row.nbest)) if row.nbest else None
            if review and review.label in (None, *labels):
                exported.add(key)
                if review.label:
                    examples.append(replace(row, label=labels[review.label], text=review.text or row.text))
            else:
                examples.append(row)
        return examples + [
            Example(labels[label], text, None, nbest, weight=weight)
            for label, text, nbest, weight in self.examples
            if label and label in labels and hypotheses_key(nbest) not in exported
        ]
