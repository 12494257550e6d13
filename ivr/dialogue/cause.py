"""Why a reply was given, where what the caller said and its scores do not show it. The values are stored."""

from enum import StrEnum


class Cause(StrEnum):
    SILENCE = "silence"
    REFUSED = "refused"
    UNSURE = "unsure"  # the caller did not know
    UNSERVED = "unserved"
    SPOT_CHECK = "spot_check"
    NO_RECOGNITION = "no_recognition"
    OVERDUE = "overdue"
    OVERFLOW = "overflow"
    ERROR = "error"
    HOURS = "hours"
    SERVICE_HOURS = "service_hours"
    SWITCH = "switch"
    SERVICE_CLOSED = "service_closed"
    NUMBER_GIVEN = "number_given"
    NO_NUMBER = "no_number"
    LOOKUP = "lookup"  # it chose the service or the target
