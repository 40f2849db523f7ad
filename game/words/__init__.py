"""The game in English. Everything else gives data, and this turns it into sentences."""
