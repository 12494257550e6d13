"""Endpointing: how long to wait, from the end of speech, before replying."""

from engine.decision import Action
from ivr.config.sections import DialogueSettings
from ivr.dialogue.conversation import Reply
from ivr.dialogue.moves import Move
from ivr.dialogue.understanding import Heard

# In log odds of having finished. A middling wait would slow callers down and still talk over most who go on,
# so there is none: the reply comes at once, or after a long wait.
CERTAIN = 0.15
PLAINLY_UNFINISHED = -1.2

# Multiples of `end_of_speech`.
IN_DOUBT = 1.35
_AFTER_SHORT_ANSWER = 0.6  # "no" is often followed by what is wanted instead
_SECOND_PASS_SECONDS = 0.5
_LONGEST_NOISE = 0.25
_LONGEST_NOISE_OVER_PROMPT = 0.8


def waiting_time(reply: Reply, heard: Heard, settings: DialogueSettings) -> float:
    usual = settings.end_of_speech
    if reply.move is Move.URGENT:
        return 0.0
    if reply.wait:
        return max(reply.wait, usual)
    if reply.answered and settings.early_replies:
        return 0.0 if reply.settles else usual * _AFTER_SHORT_ANSWER
    wait = _wait_when_sure(heard, settings)
    # "I'd like to speak to someone" is a whole sentence, but often not the whole request.
    return wait if reply.settles and reply.move is not Move.OPERATOR else max(wait, usual)


def _wait_when_sure(heard: Heard, settings: DialogueSettings) -> float:
    usual = settings.end_of_speech
    if not settings.early_replies:
        return usual
    if heard.finished < PLAINLY_UNFINISHED:
        return max(usual * IN_DOUBT, settings.unfinished_speech)
    return usual * IN_DOUBT if heard.finished < CERTAIN else 0.0


def second_pass_time(reply: Reply, heard: Heard, settings: DialogueSettings) -> float:
    """Just in time for a reply, which spares most pauses within a request the cost of a second pass."""
    if reply.wait:
        return settings.end_of_speech - _SECOND_PASS_SECONDS
    return min(_wait_when_sure(heard, settings), waiting_time(reply, heard, settings)) - _SECOND_PASS_SECONDS


def is_noise(voiced_seconds: float, over_prompt: bool) -> bool:
    """Whether a sound that meant nothing was short enough for a cough, or for "uh-huh" over a prompt."""
    return voiced_seconds < (_LONGEST_NOISE_OVER_PROMPT if over_prompt else _LONGEST_NOISE)


def is_meant_for_us(reply: Reply, heard: Heard, over_prompt: bool) -> bool:
    """Whether words could hardly be a bystander's. A doubtful request is not worth cutting a prompt short."""
    decision = heard.decision
    if (
        reply.answered
        or reply.move in (Move.READ_BACK, Move.CONFIRM_PERSON, Move.CHOOSE_PERSON)
        or decision.action is Action.TRANSFER
        or (reply.settles and not decision.unserved_topic)
    ):
        return True
    return not over_prompt and reply.understood and not reply.commits and reply.move is not Move.GREET
