"""Games that are over, and the figures counted from them."""
