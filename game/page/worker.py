"""The coach's worker. This file runs on Pyodide, off the main thread."""

import json
from pathlib import Path

from game.coach.service import Service

_service = Service()
_loaded: set[str] = set()


def answer(request: str) -> str:
    """Loads a mode's weights the first time that it is asked about. A request that asks nothing does only that."""
    fields = json.loads(request)
    if fields["rules"] not in _loaded:
        _service.load(fields["rules"], Path("weights", fields["rules"] + ".bin").read_bytes())
        _loaded.add(fields["rules"])
    return _service.answer(request) if "ask" in fields else "{}"


__export__ = ["answer"]
