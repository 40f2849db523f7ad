"""The rules of the game. No DOM, clock or storage; runs on CPython, Pyodide and MicroPython."""
