"""How a run fails. Each message is fit for the repository's owner, and quotes nothing that a player wrote."""


class WorldError(Exception):
    """GitHub, the data branch or the command line is at fault, rather than a submission."""


class RateLimitError(WorldError):
    """GitHub wants no more requests for now, and may ban a caller that carries on."""


class PushError(WorldError):
    """The data branch did not take a commit."""
