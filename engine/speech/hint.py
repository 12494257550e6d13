"""What the dialogue knows of one utterance before it is heard again."""

from typing import NamedTuple


class Hint(NamedTuple):
    """Phrases for the recognizer to lean toward.

    With `most_words` the hint is exclusive: nothing can be heard but that many of the phrases' words.
    Any other speech then gives nonsense, with a low score.
    """

    phrases: tuple[str, ...]
    most_words: int = 0

    @property
    def exclusive(self) -> bool:
        return self.most_words > 0
