"""The page: event, then engine, then save, then draw. The only code that imports pyscript."""
