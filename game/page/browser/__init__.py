"""The browser, as the session and the rest of the page need it."""
