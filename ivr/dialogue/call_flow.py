"""The whole dialogue: the conversation about services, with its sub-dialogues laid over it.

Each sub-dialogue overrides a few of Conversation's steps. It handles the questions that it asked itself, and
passes all else on to the next in the order below.
"""

from dataclasses import dataclass

from ivr.dialogue.asking_by_name import AskingByName
from ivr.dialogue.collecting import Collecting
from ivr.dialogue.dialling import Dialling
from ivr.dialogue.looking_up import LookingUp


@dataclass(frozen=True)
class CallFlow(LookingUp, Collecting, Dialling, AskingByName):
    pass
