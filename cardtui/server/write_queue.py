"""Writing to the disk on a thread, and trying again for as long as the disk fails."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, TypeVar

from cardtui.store.errors import SILENT

T = TypeVar("T")
RETRY_SECONDS = 2.0

log = logging.getLogger("cardtui")


class WriteQueue(Generic[T]):
    """Writes each item at once, in order. If several wait under one name, only the last is written."""

    def __init__(self, what: str, write: Callable[[str, T], str], keeps_order: bool = False) -> None:
        """`write` returns why it has failed, or "". With `keeps_order`, one failure holds back all later items."""
        self.failures: dict[str, str] = {}
        """Why each item is not on the disk, by its name. The dict is replaced whole, so any thread may read it."""
        self.on_change: Callable[[], object] = lambda: None
        """Called on the writing thread when `failures` has changed."""
        self._what, self._write, self._keeps_order = what, write, keeps_order
        self._writer = ThreadPoolExecutor(1, "cardtui-writer")
        self._lock = threading.Lock()
        self._unwritten: dict[str, T] = {}
        self._retry: threading.Timer | None = None

    def __contains__(self, name: str) -> bool:
        return name in self._unwritten

    @property
    def failure(self) -> str:
        """Why the oldest item is not on the disk, or "" if none has failed."""
        return next(iter(self.failures.values()), "")

    def submit(self, name: str, item: T) -> None:
        with self._lock:
            self._unwritten[name] = item
        self._write_soon()

    def flush(self, timeout: float = 5.0) -> dict[str, str]:
        """Wait for all pending writes. Returns why each item is still not on the disk, by its name."""
        try:
            if self._unwritten or self.failures:
                self._writer.submit(self._write_all).result(timeout)
        except TimeoutError:
            with self._lock:
                return dict.fromkeys(self._unwritten, SILENT)
        return self.failures

    def _write_soon(self) -> None:
        with suppress(RuntimeError):  # The process is ending.
            self._writer.submit(self._write_all)

    def _write_all(self) -> None:
        with self._lock:
            batch = self._unwritten.copy()
        failures: dict[str, str] = {}
        cause = ""
        for name, item in batch.items():
            if not (cause and self._keeps_order):
                cause = self._write(name, item)
            if cause:
                failures[name] = cause
                continue
            with self._lock:
                if self._unwritten[name] is item:
                    del self._unwritten[name]
        self._retry_while(failures)
        if failures != self.failures:
            self._report(failures)

    def _retry_while(self, failures: dict[str, str]) -> None:
        """Schedule a retry, because an item must be written once the disk recovers, even if no other follows it."""
        if self._retry:
            self._retry.cancel()
        if failures:
            self._retry = threading.Timer(RETRY_SECONDS, self._write_soon)
            self._retry.daemon = True
            self._retry.start()

    def _report(self, failures: dict[str, str]) -> None:
        if not failures:
            log.info("%s are being saved again", self._what)
        elif not self.failures:
            log.error("%s are not being saved: %s", self._what, next(iter(failures.values())))
        self.failures = failures
        self.on_change()
