"""The one middle layer: it takes an action, saves, and gives back what to show. No DOM."""
