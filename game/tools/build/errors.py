"""How a build fails."""


class BuildError(Exception):
    """Its message is fit for whoever ran the command."""
