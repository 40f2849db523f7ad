"""The state of a training run on disk, so that an interrupted run can go on."""

import json
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np


def save_checkpoint(path: Path, options: dict[str, Any], arrays: dict[str, Any]) -> None:
    partial = path.with_suffix(".partial.npz")
    np.savez(partial, options=json.dumps(options), **arrays)
    partial.replace(path)


def read_checkpoint(path: Path) -> dict[str, Any]:
    try:
        with np.load(path) as saved:
            return dict(saved)
    except BadZipFile, EOFError, ValueError:
        raise ValueError(f"{path} is not a checkpoint") from None


def own_checkpoint(path: Path, options: dict[str, Any]) -> dict[str, Any]:
    """What a run with these options last saved, if anything."""
    saved = read_checkpoint(path) if path.exists() else {}
    if saved and saved["options"] != json.dumps(options):
        raise ValueError(f"{path} belongs to a run with other options: {saved['options']}")
    return saved
