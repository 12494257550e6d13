"""The one exception that is meant for users' eyes."""


class CallsteerError(Exception):
    """A problem the user can cure. Its message names the cause and is shown without a traceback."""
