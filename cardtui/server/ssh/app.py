"""Making Textual fit for a process that runs an app for each of many visitors."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from textual.strip import Strip

from cardtui.ui.app import CardApp

_divide = Strip.divide


class VisitorApp(CardApp):
    on_fault: Callable[[Exception], object]

    def after_first_frame(self) -> None:
        super().after_first_frame()
        # The server has imported everything, but this visitor may be the first with their theme.
        self.run_worker(self.preload, "preload")  # type: ignore[arg-type]

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print a traceback with every variable in it, hidden cards included.
        self.on_fault(error)
        self.panic()


def avoid_strip_cycles() -> None:
    """Patch `Strip.divide` for the whole process, so that drawn rows are freed without a garbage collection.

    Textual keeps an undivided strip in that strip's own cache. So every key leaves some two hundred objects in
    reference cycles, and with a hundred visitors, collecting them would be what delays keys most.
    """
    Strip.divide = _divide_without_a_cycle  # type: ignore[method-assign]


def _divide_without_a_cycle(self: Strip, cuts: Iterable[int]) -> Sequence[Strip]:
    length = self.cell_length
    within = [cut for cut in cuts if cut <= length]
    return [self] if within == [length] else _divide(self, within)
