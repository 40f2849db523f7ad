"""Ways that input can be wrong. Each is raised with a reason and its details, which `game.words.errors` words."""


class GameError(ValueError):
    pass


class FormatError(GameError):
    """Text that is not what it claims to be."""


class NewerError(FormatError):
    """Text in a format that only a later release can read."""


class IllegalMoveError(GameError):
    """A well-formed move that the rules forbid."""
