"""Everything that opens over the board. None of it is loaded for the first card."""
