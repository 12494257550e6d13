"""How long to wait, from the end of speech, before replying."""

from ivr.config.sections import Dialogue
from ivr.dialogue.conversation import Move, Reply
from ivr.dialogue.hearing import Heard

# Pauses inside a request grow rarer exponentially with their length, so each unit by which the log odds of
# having finished fall short of certainty is made up for by the same further wait.
CERTAIN = 1.5
SECONDS_PER_DOUBT = 0.6
PLAINLY_UNFINISHED = -2.0

_AFTER_SHORT_ANSWER = 0.6  # of the usual wait: "no" is often followed by what is wanted instead
_LATEST_REHEARING = 0.45
_LONGEST_NOISE = 0.25
_LONGEST_NOISE_OVER_PROMPT = 0.8


def waiting_time(reply: Reply, heard: Heard, settings: Dialogue) -> float:
    usual = settings.end_of_speech
    if reply.move is Move.URGENT:
        return 0.0
    if not settings.early_replies:
        return usual
    if reply.answered:
        return 0.0 if reply.settles else usual * _AFTER_SHORT_ANSWER
    if heard.finished < PLAINLY_UNFINISHED:
        return max(usual, settings.unfinished_speech)
    # "I'd like to speak to someone" is a whole sentence, but often not the whole request.
    if not reply.settles or reply.move is Move.OPERATOR:
        return usual
    return min(usual, max(0.0, CERTAIN - heard.finished) * SECONDS_PER_DOUBT)


def rehearing_time(wait: float) -> float:
    """Late enough to spare most pauses the cost of a second hearing, and early enough to be ready."""
    return min(_LATEST_REHEARING, wait / 2)


def is_noise(voiced_seconds: float, over_prompt: bool) -> bool:
    """Whether a sound that meant nothing was short enough for a cough, or for "uh-huh" over a prompt."""
    return voiced_seconds < (_LONGEST_NOISE_OVER_PROMPT if over_prompt else _LONGEST_NOISE)
