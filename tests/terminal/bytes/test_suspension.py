"""The count of suspended time, on a clock that the test turns."""

from types import SimpleNamespace

import pytest

from cardtui.terminal import suspension


@pytest.mark.parametrize("interrupts", [True, False])
def test_a_stop_counts_once_even_if_the_signal_handler_interrupts_the_driver(monkeypatch, interrupts):
    """After Ctrl+Z both the driver and the handler of SIGCONT report that the process has been continued."""
    now, pending = 0, []

    def monotonic():
        if pending:
            pending.pop()()
        return now

    monkeypatch.setattr(suspension, "time", SimpleNamespace(monotonic=monotonic))
    stops = suspension.Suspension()
    now = 100
    stops.note_awake()
    now = 3700
    if interrupts:
        pending.append(stops.note_continued)
    stops.note_continued()
    if not interrupts:
        stops.note_continued()
    now = 3750
    assert stops.seconds() == pytest.approx(3600)
