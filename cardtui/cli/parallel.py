"""Doing one function for many numbers, on several cores."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

MOST_JOBS = 256
TRIAL_SECONDS = 0.2
"""The work is done in this process for so long, to learn how slow it is."""
WORTH_SHARING_SECONDS = 1.5
"""Less work than this is finished before new processes would have made up for their start."""
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 50
"""A batch's results then fit in one write to a pipe, so that a worker that is killed leaves no half message."""


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_JOBS)


def results_of(work: Callable[[int], T], numbers: range, jobs: int) -> Generator[T, None, None]:
    """Yield `work(number)` for each number in order, using up to `jobs` processes. Close the generator to end them.

    `work` must be fit for pickling, and its results must be small. If the processes cannot be started, or one of
    them dies, the rest is done in this process.
    """
    began, done = time.monotonic(), 0
    while done < len(numbers):
        yield work(numbers[done])
        done += 1
        spent, left = time.monotonic() - began, len(numbers) - done
        if min(jobs, left) > 1 and spent >= TRIAL_SECONDS and left * spent / done >= WORTH_SHARING_SECONDS:
            # This is slow to import, and a short run does without it.
            from cardtui.cli.process_pool import share_out

            batch = max(1, min(_LARGEST_BATCH, int(_BATCH_SECONDS * done / spent)))
            done += yield from share_out(work, numbers[done:], min(jobs, left), batch)
            jobs = 1
