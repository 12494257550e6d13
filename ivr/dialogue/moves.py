"""The kinds of reply, and of question that a reply leaves open. The values of a Move are stored."""

from enum import Enum, StrEnum, auto


class Move(StrEnum):
    GREET = "greet"
    REPEAT = "repeat"
    HELP = "help"
    REPROMPT = "reprompt"
    CONFIRM = "confirm"
    CHOOSE = "choose"
    MENU = "menu"
    MESSAGE = "message"
    COLLECT = "collect"
    READ_BACK = "read_back"
    TRANSFER = "transfer"
    CONFIRM_PERSON = "confirm_person"
    CHOOSE_PERSON = "choose_person"
    NOT_LISTED = "not_listed"
    PERSON = "person"
    URGENT = "urgent"
    OPERATOR = "operator"
    CLOSED = "closed"
    GOODBYE = "goodbye"


class Asked(Enum):
    REQUEST = auto()
    CONFIRMATION = auto()
    CHOICE = auto()
    ANYTHING_ELSE = auto()
    EMERGENCY = auto()  # all is closed, and only an urgent phrase changes that
    KEY = auto()  # recognition is down
    NUMBER = auto()
    READ_BACK = auto()
    PERSON = auto()  # whether this one, or which of these
    NAME = auto()  # again, in full, or with its department
    EXTENSION = auto()  # whether this one
