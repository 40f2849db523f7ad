"""The coach: values, search and review. It sees the grid and the cards shown, never the deal."""
