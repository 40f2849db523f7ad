"""What the player is learning: the habits behind their mistakes, and their drills."""
