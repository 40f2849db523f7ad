"""The backup file: writing it, reading it, and merging it in."""
