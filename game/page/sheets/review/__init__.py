"""The review of a round, and of a match."""
