"""Requests of one word that several services share, such as "parking". They call for a choice, not a guess."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from engine.text import words

_LEAST_SHARE = 0.15  # of a service's sentences that have the word
_LEAST_OF_TOP = 0.3  # of that share in the service that has it most
_MOST_SERVICES = 3
_FRAME = frozenset(
    words(
        "a about an and call calling can concerning do enquiry er erm for got have hello help hi i i'd i'm i've "
        "inquiry is it it's just like make my need of ok okay on our please query question regarding ringing so "
        "some something thank thanks the to uh um want was well with would yeah yes you"
    )
)


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") or word for word in text.split() if word not in _FRAME}


def lone_word(text: str) -> str:
    """The one word of a normalized request that says what it is about, if there is just one."""
    stems = _stems(text)
    return stems.pop() if len(stems) == 1 else ""


def shared_words(sentences: Iterable[tuple[str, str]], claimed: Collection[str]) -> Mapping[str, list[str]]:
    """Each word with its services, from sentences and their services. The owner has `claimed` some for one."""
    sizes: Counter[str] = Counter()
    counts: dict[str, Counter[str]] = {}
    for text, service in sentences:
        sizes[service] += 1
        for stem in _stems(text):
            counts.setdefault(stem, Counter())[service] += 1
    shared = {}
    for stem, by_service in counts.items():
        shares = Counter(
            {service: count / sizes[service] for service, count in by_service.items() if count > 1}
        )
        least = max(_LEAST_SHARE, _LEAST_OF_TOP * max(shares.values(), default=0))
        services = [service for service, share in shares.most_common(_MOST_SERVICES) if share >= least]
        if len(services) > 1 and stem not in claimed:
            shared[stem] = services
    return shared
