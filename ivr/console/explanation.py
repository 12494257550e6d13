"""Why a turn went as it did, in a sentence."""

from ivr.calllog.reading import Row
from ivr.config.sections import Config
from ivr.console.rendering import percent, service_name
from ivr.dialogue.cause import Cause

_CAUSES = {
    Cause.SILENCE: "The caller said nothing.",
    Cause.REFUSED: "The caller said no to what was offered.",
    Cause.UNSURE: "The caller was not sure what they needed.",
    Cause.UNSERVED: "The caller seemed to want something that no service covers.",
    Cause.SPOT_CHECK: "The model was sure. This caller was asked anyway, as a random spot check.",
    Cause.NO_RECOGNITION: "Speech could not be recognized just then.",
    Cause.OVERDUE: "The call had reached its time limit.",
    Cause.OVERFLOW: "The server was full, so the caller went to the operator without being asked anything.",
    Cause.ERROR: "Callsteer had an internal error. The server's log says what.",
    Cause.HOURS: "It was outside opening hours, or a holiday.",
    Cause.SERVICE_HOURS: "It was outside this service's own hours.",
    Cause.SWITCH: "The lines had been closed with the switch.",
    Cause.SERVICE_CLOSED: "This service had been closed.",
    Cause.NUMBER_GIVEN: "The caller gave the number. It is passed on, and not kept.",
    Cause.NO_NUMBER: "The caller did not give the number, so the call went on without it.",
    Cause.LOOKUP: "A lookup chose where this call went.",
}
_WHATEVER_THE_SCORES = {
    "urgent": "An urgent phrase was heard, which goes through whatever the confidence or the hour.",
    "closed": "The line or the service was closed.",
    "repeat": "The caller asked to hear it again.",
    "goodbye": "The caller needed nothing more.",
    "read_back": "The caller said a number, which is not kept.",
    "person": "The caller asked for a listed person, or an extension.",
    "confirm_person": "The name or extension was likely, but not sure.",
    "choose_person": "Several listed people fitted.",
    "not_listed": "Nobody in the directory fitted the name.",
    "menu": "The caller asked for the menu, or had twice not been understood.",
}


def explain(turn: Row, config: Config) -> str:
    if turn.taken_back:
        return "The caller went on speaking, so this reply was taken back."
    if turn.cause in _CAUSES:
        gave_up = turn.action == "operator" and turn.cause in (Cause.SILENCE, Cause.REFUSED)
        return _CAUSES[turn.cause] + " So they were sent to the operator." * gave_up
    if turn.action in _WHATEVER_THE_SCORES:
        return _WHATEVER_THE_SCORES[turn.action]
    if turn.keyed:
        return (
            "The key was not one of the options."
            if turn.action == "reprompt"
            else "The caller used the keypad."
        )
    if not turn.ranking:
        return ""
    if turn.asks_for_person:
        return "The caller asked for a person."
    if not turn.nbest:
        return "No words could be made out."
    return _from_scores(turn, config)


def _from_scores(turn: Row, config: Config) -> str:
    (best, confidence), (transfer, confirm) = turn.ranking[0], turn.thresholds
    score = f"{service_name(config, best)} was {percent(confidence, 1)} likely"
    acted_on_best = turn.services[:1] == [best]
    match turn.action:
        case "transfer" | "message" | "collect" if acted_on_best and confidence >= transfer:
            return f"{score}. From {percent(transfer, 1)}, no question is needed."
        case "transfer" | "message" | "collect":
            return "The caller's answer, with what they had said before, settled it."
        case "confirm" if acted_on_best and confirm <= confidence < transfer:
            return f"{score}: enough to ask, but short of the {percent(transfer, 1)} needed to go straight through."
        case "confirm":
            return "This was the likeliest service left, given what the caller had said before."
        case "choose":
            return "Several services were close, so the caller was asked which."
        case "help":
            return "The caller asked what they could say."
        case "reprompt" if confidence < confirm:
            return f"Nothing was likely enough to ask about, which takes {percent(confirm)}."
        case "reprompt":
            return "What the caller said settled nothing."
        case "operator":
            return "What the caller said settled nothing, so a person took over."
    return ""
