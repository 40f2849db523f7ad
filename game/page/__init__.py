"""The page: it turns events into calls on the session, and draws the view. The only code that touches a browser."""
