"""Ways that input can be wrong. Each message is fit to show to a player."""


class FormatError(ValueError):
    """Text that is not what it claims to be."""


class NewerError(FormatError):
    """Text in a format that only a later release can read."""


class IllegalMoveError(ValueError):
    """A well-formed move that the rules forbid."""
