"""What a player keeps. Storage and the date are handed in."""
