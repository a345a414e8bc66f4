"""Worker processes that leave nothing behind, however the command ends."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from types import ModuleType
from typing import NoReturn, TypeVar

T = TypeVar("T")

_BATCHES_AHEAD = 32
"""How many batches may wait for each worker. They keep it busy while another is slow, and bound the memory."""
_MOST_ON_WINDOWS = 61
_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def share_out(work: Callable[[int], T], numbers: range, jobs: int, batch: int) -> Generator[T, None, int]:
    """Yield the results in order, and return how many there were. That is too few if the workers have failed."""
    batches = (numbers[start : start + batch] for start in range(0, len(numbers), batch))
    waiting: deque[Future[list[T]]] = deque()
    done = 0
    # A system without shared semaphores raises one of the last two.
    with suppress(BrokenProcessPool, OSError, NotImplementedError), _signals_raising(), _pool(jobs) as pool:
        while done < len(numbers):
            with _starting_workers():
                for each in islice(batches, _BATCHES_AHEAD * jobs - len(waiting)):
                    waiting.append(pool.submit(_do_batch, work, each))
            for result in waiting.popleft().result():
                done += 1
                yield result
    return done


@contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    others = set(multiprocessing.active_children())
    most = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    # Workers are spawned, because a forked one could inherit a lock that the progress bar's thread holds.
    pool = ProcessPoolExecutor(most, multiprocessing.get_context("spawn"), prepare_worker)
    try:
        yield pool
    finally:
        # The pool itself would wait for the batches that are under way, which can take minutes.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


@contextmanager
def _signals_raising() -> Iterator[None]:
    """Turn Ctrl+C and `kill` into exceptions. If the process ended at once, Python would report leaked semaphores."""

    def stop(number: int, _: object) -> NoReturn:
        # A second signal must not interrupt the tidying up.
        signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    with ExitStack() as restore:
        for number in (signal.SIGINT, signal.SIGTERM):
            if signal.getsignal(number) != signal.SIG_IGN:
                restore.callback(signal.signal, number, signal.signal(number, stop))
        yield


@contextmanager
def _starting_workers() -> Iterator[None]:
    """Keep the main script and Ctrl+C from any worker that starts meanwhile.

    A worker would run the script again, and a plug-in's script may call `main` whenever it is run. Ctrl+C would
    print a traceback while the worker's Python is starting.
    """
    with ExitStack() as restore:
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            restore.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        restore.callback(sys.modules.update, {"__main__": sys.modules["__main__"]})
        sys.modules["__main__"] = ModuleType("__main__")
        yield


# These functions run in a worker process.


def prepare_worker() -> None:
    """Leave Ctrl+C to the parent, and end with the parent, even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Every core has a worker already. numpy reads these when it loads.
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _do_batch(work: Callable[[int], T], numbers: range) -> list[T]:
    return [work(number) for number in numbers]
