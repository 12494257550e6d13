"""Groups by meaning the requests that no service covers, and finds the labels that a new service has outdated.

Only the numbers and IDs of calls are stored, so erasure needs no more.
"""

import time
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, linkage

from engine.decision import OUT_OF_SCOPE, Action
from engine.library.index import nearest_topic
from engine.progress import silent
from engine.text import normalized
from ivr.calllog.database import Database, set_state
from ivr.calllog.reading import Row
from ivr.config.learned import Learned
from ivr.config.setup import Setup
from ivr.learning import selection, services, topics

_MEAN_DISTANCE = 0.6  # one minus the cosine, between the requests of two groups that are still joined
_MOST_TOPICS = 20


def groups_of(vectors: NDArray[np.float32]) -> list[list[int]]:
    """Largest first, and in each the most typical first."""
    if len(vectors) < topics.SMALLEST:
        return []
    members = defaultdict(list)
    for index, group in enumerate(
        fcluster(linkage(vectors, "average", "cosine"), _MEAN_DISTANCE, "distance")
    ):
        members[group].append(index)
    large = sorted((own for own in members.values() if len(own) >= topics.SMALLEST), key=len, reverse=True)
    return [[own[i] for i in np.argsort(-vectors[own] @ vectors[own].mean(axis=0))] for own in large]


def regroup(database: Database, setup: Setup) -> None:
    with database.reading() as connection:
        numbers, dismissed = topics.candidates(connection), set(topics.dismissed(connection))
        requests = topics.requests(connection, {*numbers, *dismissed})
        added = services.added(connection)
        refused = [r for r in selection.labelled_requests(connection) if r.label == OUT_OF_SCOPE]
    # The configuration's own, since the live model has learned that these requests are for no service.
    router = setup.with_learned(Learned()).router(silent).with_threshold(None)
    newest, moves = max(added.values(), default=0), defaultdict(list)
    for request in (r for r in refused if r.reviewed and r.labelled < newest):
        if service := selection.newer_service(request, router.route(request.nbest), added):
            moves[service].append(request.call_id)

    def is_covered(request: Row) -> bool:
        decision = router.route(request.text)
        is_offered = decision.action in (Action.TRANSFER, Action.CONFIRM)
        return is_offered and (not request.refused or added.get(decision.service, 0) > request.started)

    encode = selection.encoder_of(router.settings)
    served_topics = {key for keys in router.library.matches.values() for key in keys}
    groups, hidden = [], []
    for members in groups_of(np.array([encode(normalized(request.text)) for request in requests])):
        group = [requests[index] for index in members]
        uncovered = [request for request in group if not is_covered(request)]
        own = [request.number for request in uncovered]
        if len(dismissed.intersection(own)) >= 2:
            # Its latest calls take over, so that it stays dismissed when the first ones expire.
            hidden += sorted(own)[-topics.SHOWN :]
        elif len(own) >= max(topics.SMALLEST, len(group) / 2):
            topic = nearest_topic([request.text for request in uncovered], router.settings)
            if not (topic and topic.key in served_topics and not any(r.refused for r in uncovered)):
                name = topic.name if topic and topic.key not in served_topics else None
                groups.append({"calls": own, "name": name})
    found: dict[str, object] = {
        "made": time.time(),
        "latest": max(numbers, default=0),
        "considered": len(requests),
    }
    with database.writing() as connection:
        meanwhile = [number for number in topics.dismissed(connection) if number not in dismissed]
        found |= {"dismissed": hidden + meanwhile, "groups": groups[:_MOST_TOPICS], "moves": moves}
        set_state(connection, topics.STATE, found)
