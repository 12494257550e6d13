"""What callers ask for that no service covers, and a draft of the service that would."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa
import yaml

from engine.decision import OUT_OF_SCOPE
from engine.text import normalized, words
from ivr.calllog.masking import MASK
from ivr.calllog.reading import END_OF_TIME
from ivr.calllog.schema import calls, reviews
from ivr.calllog.terms import UNROUTED, newest
from ivr.calllog.writing import number_at
from ivr.config.setup import Setup

SMALLEST = 3
CONSIDERED = 1000
_EXAMPLES = 12
_KEYWORDS = 3
_COMMON_IN_SERVICES = 0.3


class Topic(NamedTuple):
    keywords: list[str]
    calls: int
    sentences: list[str]  # different ones, the most typical first
    draft: str


def candidates(connection: sa.Connection, limit: int = CONSIDERED) -> list[int]:
    """The latest calls that were not routed, and those that a reviewer found no service for."""
    labelled = (
        sa.select(reviews.c.started).where(reviews.c.label == OUT_OF_SCOPE).order_by(reviews.c.started.desc())
    )
    numbers = {*newest(connection, [UNROUTED], 0, END_OF_TIME, limit)}
    numbers.update(map(number_at, connection.scalars(labelled.limit(limit))))
    return sorted(numbers, reverse=True)[:limit]


def requests(connection: sa.Connection, numbers: Collection[int]) -> dict[int, str]:
    """Less those that have expired, or that a reviewer has given a service."""
    query = (
        sa.select(calls.c.number, sa.func.coalesce(reviews.c.transcript, calls.c.request))
        .outerjoin(reviews, reviews.c.call_id == calls.c.id)
        .where(
            calls.c.number.in_(numbers), sa.or_(reviews.c.call_id.is_(None), reviews.c.label == OUT_OF_SCOPE)
        )
    )
    return {number: text for number, text in connection.execute(query) if words(text)}


def described(connection: sa.Connection, groups: Sequence[Sequence[int]], setup: Setup) -> list[Topic]:
    said = requests(connection, [number for group in groups for number in group])
    texts = [[said[number] for number in group if number in said] for group in groups]
    spreads = [Counter(word for text in own for word in set(words(text))) for own in texts]
    stop_words = _stop_words(setup)
    in_topics = Counter(word for spread in spreads for word in spread)
    topics, taken = [], set(setup.config.services)
    for own, spread in zip(texts, spreads, strict=True):
        if len(own) < SMALLEST:
            continue
        weights = {w: n / math.sqrt(in_topics[w]) for w, n in spread.items() if w not in stop_words and n > 1}
        keywords = sorted(weights, key=lambda word: (-weights[word], word))[:_KEYWORDS]
        sentences = list({normalized(text): text for text in own}.values())[:_EXAMPLES]
        topics.append(Topic(keywords, len(own), sentences, _draft(keywords, sentences, taken)))
    return sorted(topics, key=lambda topic: -topic.calls)


def _stop_words(setup: Setup) -> set[str]:
    """Those that steer the dialogue or that many services share, and so name no topic, in any language."""
    services = setup.config.services.values()
    spread = Counter(w for service in services for w in {w for text in service.examples for w in words(text)})
    shared = {word for word, count in spread.items() if count > max(1, _COMMON_IN_SERVICES * len(services))}
    return shared | {word for phrases in setup.vocabulary.values() for phrase in phrases for word in phrase}


def _draft(keywords: Sequence[str], sentences: Sequence[str], taken: set[str]) -> str:
    """Indented to go under `services:`. The configuration is refused until the extension is filled in."""
    label = re.sub(r"\W", "", "_".join(keywords[:2])) or "new_topic"
    while label in taken:
        label += "_new"
    taken.add(label)
    examples = [" ".join(text.replace(MASK, " ").split())[:500] for text in sentences]
    service = {
        "extension": "CHANGE ME",
        "name": " ".join(keywords[:2]) or "a new topic",
        "examples": examples,
    }
    text = yaml.safe_dump({label: service}, sort_keys=False, allow_unicode=True, width=1000)
    return "".join(f"  {line}\n" for line in text.splitlines())
