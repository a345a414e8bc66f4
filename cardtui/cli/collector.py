"""Collecting a server's garbage without holding its visitors up.

Closed apps and screens are large reference cycles, which only a full collection frees. With a hundred apps alive, that
takes half a second. So once many objects have survived a collection, they are frozen, and later collections examine
only newer ones. Everything is examined again only when memory has outgrown the number of visitors.
"""

from __future__ import annotations

import asyncio
import gc
import sys
from collections.abc import Callable

_MOST_UNFROZEN = 70_000
"""Surviving objects are frozen when there are more than this: a few apps' worth, which takes about 30 ms to examine."""
_YOUNG = 20_000
_BLOCKS_FOR_A_VISITOR, _SPARE_BLOCKS = 20_000, 40_000
_GROWTH = 1.3
_UNNOTICED, _MOST_OF_THE_TIME = 0.1, 0.02
"""Full collections that take longer than `_UNNOTICED` seconds may fill at most `_MOST_OF_THE_TIME` of the time."""


class Collector:
    def begin(self, visitors: Callable[[], int]) -> None:
        """Take over garbage collection. Call this once the server is loaded."""
        self._loop, self._visitors = asyncio.get_running_loop(), visitors
        self._rests_until = 0.0
        self._apps_frozen = False
        """Until apps are frozen, ordinary collections reach all garbage, and a full one would only freeze live apps."""
        self._due: asyncio.Handle | None = None
        self._after_rest: asyncio.Handle | None = None
        gc.collect()
        gc.freeze()
        self._blocks, self._counted_with = sys.getallocatedblocks(), 0
        gc.set_threshold(_YOUNG, 1, 1)
        gc.callbacks.append(self._on_collection)

    def visitor_left(self) -> None:
        self._collect_soon()

    def _on_collection(self, phase: str, info: dict[str, int]) -> None:
        """The collector calls this around each collection, on any thread."""
        if phase == "stop" and info["generation"] == 2 and len(gc.get_objects()) > _MOST_UNFROZEN:
            gc.freeze()
            self._apps_frozen = True
            if not self._loop.is_closed():
                self._loop.call_soon_threadsafe(self._collect_soon)

    def _collect_soon(self) -> None:
        if not self._due:
            self._due = self._loop.call_later(0.1, self._collect)

    def _collect(self) -> None:
        self._due = None
        gc.collect()
        if not (self._apps_frozen and self._has_outgrown()):
            return
        if self._after_rest:
            self._after_rest.cancel()
        if self._loop.time() < self._rests_until:
            # Unfrozen objects are still collected meanwhile, or the apps of visitors who leave would pile up.
            self._after_rest = self._loop.call_at(self._rests_until, self._collect_soon)
            return
        began = self._loop.time()
        gc.unfreeze()
        gc.collect()
        self._blocks, self._counted_with = sys.getallocatedblocks(), self._visitors()
        self._rests_until = began + (self._loop.time() - began - _UNNOTICED) / _MOST_OF_THE_TIME

    def _has_outgrown(self) -> bool:
        more_visitors = self._visitors() - self._counted_with
        spare = _SPARE_BLOCKS + (_GROWTH - 1) * _BLOCKS_FOR_A_VISITOR * self._visitors()
        return sys.getallocatedblocks() > self._blocks + more_visitors * _BLOCKS_FOR_A_VISITOR + spare
