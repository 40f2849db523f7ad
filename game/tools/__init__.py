"""The `poker-squares` command. CPython only: none of it is sent to a browser."""
