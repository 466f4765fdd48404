"""What the tests of the released samples share."""

from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "format-1"


def _kept(then, now):
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: _kept(each, now[key]) for key, each in then.items() if key in now}
    if isinstance(then, list) and isinstance(now, list):
        return [*map(_kept, then, now), *now[len(then) :]]
    return now


@pytest.fixture(scope="session")
def kept():
    """`kept(then, now)` is `now` without the fields added since: `then`, if nothing was lost."""
    return _kept
