"""What callers ask for that no service covers."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from engine.decision import OUT_OF_SCOPE
from engine.errors import CallsteerError
from engine.library.topics import load_topics
from engine.text import normalized, words
from ivr.calllog.database import get_state, set_state
from ivr.calllog.reading import END_OF_TIME, Row
from ivr.calllog.schema import answers, calls, reviews
from ivr.calllog.terms import UNROUTED, newest
from ivr.calllog.writing import number_at
from ivr.config.like import named_topics
from ivr.config.setup import Setup

STATE = "topic groups"
SMALLEST = 3
CONSIDERED = 1000
SHOWN = 12
MOST_MOVED = 40  # at once
_LONGEST_NAME = 3  # words
_COMMON_IN_SERVICES = 0.3


class NewTopic(NamedTuple):
    number: int  # of its most typical call, by which a form names it
    name: str
    calls: int
    sentences: dict[str, str]  # different ones by call ID, the most typical first


def candidates(connection: sa.Connection, limit: int = CONSIDERED) -> list[int]:
    """The latest calls that were not routed, and those that a reviewer found no service for."""
    labelled = (
        sa.select(reviews.c.started).where(reviews.c.label == OUT_OF_SCOPE).order_by(reviews.c.started.desc())
    )
    numbers = {*newest(connection, [UNROUTED], 0, END_OF_TIME, limit)}
    numbers.update(map(number_at, connection.scalars(labelled.limit(limit))))
    return sorted(numbers, reverse=True)[:limit]


def requests(connection: sa.Connection, numbers: Collection[int]) -> list[Row]:
    """Less those that have expired, or that a reviewer has given a service. `refused`: somebody said that none fits."""
    text = sa.func.coalesce(reviews.c.transcript, calls.c.request).label("text")
    refused = (sa.func.coalesce(reviews.c.label, answers.c.label) == OUT_OF_SCOPE).label("refused")
    query = (
        sa.select(calls.c.number, calls.c.id, calls.c.started, text, refused)
        .outerjoin_from(calls, reviews, reviews.c.call_id == calls.c.id)
        .outerjoin(answers, answers.c.call == calls.c.number)
        .where(
            calls.c.number.in_(numbers), sa.or_(reviews.c.call_id.is_(None), reviews.c.label == OUT_OF_SCOPE)
        )
    )
    return [request for request in connection.execute(query.order_by(calls.c.number)) if words(request.text)]


def dismissed(connection: sa.Connection) -> list[int]:
    """Calls that stand for the topics that nobody wants to see again."""
    numbers: list[int] = get_state(connection, STATE).get("dismissed", [])
    return numbers


def close(connection: sa.Connection, number: int, for_good: bool) -> None:
    """Takes the topic of this call off the page: until the next grouping, or for good."""
    state = get_state(connection, STATE)
    group = next((group for group in state.get("groups", ()) if number in group["calls"]), None)
    if group is None:
        raise CallsteerError(
            "This topic is gone: the requests have been grouped anew, or a colleague closed it."
        )
    state["groups"].remove(group)
    state["dismissed"] += group["calls"][:SHOWN] * for_good
    set_state(connection, STATE, state)


def restore(connection: sa.Connection) -> None:
    set_state(connection, STATE, get_state(connection, STATE) | {"dismissed": []})


def moves(connection: sa.Connection, services: Collection[str]) -> dict[str, dict[str, str]]:
    """For each new service, the sentences by call ID that were labelled as fitting none, and seem to be its."""
    state, found = get_state(connection, STATE), {}
    for service, call_ids in state.get("moves", {}).items():
        query = sa.select(reviews.c.call_id, reviews.c.transcript, reviews.c.nbest).where(
            reviews.c.call_id.in_(call_ids),
            reviews.c.label == OUT_OF_SCOPE,
            reviews.c.reviewed < state["made"],
        )
        rows = connection.execute(query.order_by(reviews.c.started).limit(MOST_MOVED)).all()
        if rows and service in services:
            found[service] = {call_id: transcript or nbest[0][0] for call_id, transcript, nbest in rows}
    return found


def described(connection: sa.Connection, setup: Setup) -> list[NewTopic]:
    groups = get_state(connection, STATE).get("groups", ())
    said = {r.number: r for r in requests(connection, [n for group in groups for n in group["calls"]])}
    stop_words, topics = _stop_words(setup), []
    for group in groups:
        if len(own := [said[number] for number in group["calls"] if number in said]) >= SMALLEST:
            name = group.get("name") or _commonest_phrase([request.text for request in own], stop_words)
            distinct = list({normalized(request.text): request for request in own}.values())[:SHOWN]
            sentences = {request.id: request.text for request in distinct}
            topics.append(NewTopic(own[0].number, name, len(own), sentences))
    return sorted(topics, key=lambda topic: -topic.calls)


def _commonest_phrase(texts: Sequence[str], stop_words: set[str]) -> str:
    """In the callers' own order of words: "cheque book", never "book cheque"."""

    def phrases(said: list[str]) -> set[tuple[str, ...]]:
        spans = (said[i : i + n] for n in range(1, _LONGEST_NAME + 1) for i in range(len(said) - n + 1))
        return {tuple(span) for span in spans if stop_words.isdisjoint((span[0], span[-1]))}

    counts = Counter(phrase for text in texts for phrase in phrases(words(text)))
    shared = sorted(phrase for phrase, count in counts.items() if count > 1)
    best = max(shared, key=lambda phrase: counts[phrase] * (len(phrase) + 0.5), default=None)
    return " ".join(best or min(map(words, texts), key=len)[: 2 * _LONGEST_NAME])


def _stop_words(setup: Setup) -> set[str]:
    """Those that steer the dialogue or that many services share, and so name no topic, in any language."""
    services = setup.config.services.values()
    topics = load_topics()
    texts = (
        [*s.examples, *(t for key in named_topics(s.like) for t in topics[key].examples)] for s in services
    )
    spread = Counter(word for own in texts for word in {word for text in own for word in words(text)})
    shared = {word for word, count in spread.items() if count > max(1, _COMMON_IN_SERVICES * len(services))}
    return shared | {word for phrases in setup.vocabulary.values() for phrase in phrases for word in phrase}
