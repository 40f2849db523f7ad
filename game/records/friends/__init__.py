"""Links, and the results that they bring."""
