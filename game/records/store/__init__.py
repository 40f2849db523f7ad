"""Storage, and the small values in it."""
