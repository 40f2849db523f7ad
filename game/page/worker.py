"""The coach's worker. This file runs on Pyodide, off the main thread."""

from typing import Any

from game.coach.service import Service
from game.engine.errors import FormatError

_service = Service()
answer = _service.answer


def load(name: str, weights: Any) -> str:
    try:
        _service.load(name, weights.to_bytes())
    except FormatError:
        return '{"error": "weights"}'
    return "{}"


__export__ = ["answer", "load"]
