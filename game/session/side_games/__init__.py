"""Games on the board that touch no record. The first card waits for none of them."""
