"""Writes one JSON line for each result as it happens, so that a killed run still says which test it was in."""

from __future__ import annotations

import json
import os

# Opened once, because tests replace `open` and the environment.
_report = open(os.environ["ASKFIRST_REPORT"], "a", encoding="utf-8", buffering=1)  # noqa: SIM115
_encode = json.JSONEncoder().encode
_failed: set[tuple[str, str]] = set()


def record_start(file: str, name: str) -> None:
    _failed.discard((file, name))
    _write(file, name, "failed", "Error: the test did not finish")


def record(file: str, name: str, outcome: str, message: str = "") -> None:
    """A test's first failure stands, whatever its later subtests and its teardown report."""
    if (file, name) in _failed:
        return
    if outcome == "failed":
        _failed.add((file, name))
    _write(file, name, outcome, message)


def describe(error: BaseException, trace: str) -> str:
    return f"{type(error).__name__}: {error}\n{trace}"


def _write(file: str, name: str, outcome: str, message: str) -> None:
    _report.write(_encode({"file": file, "name": name, "outcome": outcome, "message": message[:20000]}) + "\n")
