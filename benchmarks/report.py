"""The speed benchmark's figures, their targets, and the tables that show them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.plans import GAMES, ROUTES
from benchmarks.programs import Size

FLOOR, RIVAL = "bare app", "usolitaire"
_WORST_SHOWN = 15


class Case(NamedTuple):
    subject: str
    """A game, a command, another program, or "pages"."""
    place: str
    size: Size


class Measure(NamedTuple):
    title: str
    target: float | None = None
    floor: str = ""
    """The bare app's measure to which this is a ratio. Without one, the figure stands by itself."""
    unit: str = ""


_PAGES = list(dict.fromkeys(step.page for _, steps in ROUTES for step in steps if step.page))
_AT_THE_TABLE = {
    "start": Measure("Start", 1.4, "start", "ms"),
    "key": Measure("Cursor key", 3, "key", "ms"),
    "key bytes": Measure("Bytes for a key", 350),
    "move": Measure("Move", 7, "key", "ms"),
    "move bytes": Measure("Bytes for a move", 1400),
    "resize": Measure("Resize", None, "key", "ms"),
}
_DETAILS = {
    "start bytes": Measure("Bytes at the start", 25 * 1024),
    "resize bytes": Measure("Bytes for a resize"),
    "drag": Measure("Drag step", 5, "key", "ms"),
    "drag bytes": Measure("Its bytes", 1024),
    "lag": Measure("Lag after a fast drag", None, "key", "ms"),
    "thinking": Measure("Slowest key in a hint, ms", 50, unit="ms"),
    "idle bytes": Measure("Idle bytes", 0),
    "idle processor": Measure("Idle processor, ms", 0, unit="ms"),
    "memory": Measure("Memory", 1.5, "memory", "MiB"),
    "memory after 10": Measure("After 10 games", None, "memory", "MiB"),
    "memory after 100": Measure("After 100 games", None, "memory", "MiB"),
}
_MEASURES = {
    **_AT_THE_TABLE,
    **_DETAILS,
    **{page: Measure(page.capitalize(), 20, "key", "ms") for page in _PAGES},
    **{f"{page} bytes": Measure(f"Bytes for {page}", 4096) for page in _PAGES},
    "command": Measure("Time", 0.5, "start", "ms"),
}


class Figure(NamedTuple):
    measure: Measure
    amount: float
    """The median, in the measure's unit."""
    value: float
    """What is compared with the target: a ratio to the bare app, or else the amount."""

    @property
    def gap(self) -> float:
        """How many times its target the value is, or 0 if it meets the target."""
        target = self.measure.target
        if target is None or self.value <= target:
            return 0
        return self.value / target if target else 1

    def __str__(self) -> str:
        if not self.measure.floor:
            return f"{self.value:,.0f}"
        return f"{self.value:.{2 if self.value < 2 else 1 if self.value < 20 else 0}f}"

    @property
    def in_full(self) -> str:
        return f"{self.amount:,.1f} {self.measure.unit} ({self}×)" if self.measure.floor else str(self)


class Report:
    def __init__(self, places: Sequence[str], sizes: Sequence[Size]) -> None:
        self._places, self._sizes = places, sizes
        self._samples: dict[tuple[Case, str], list[float]] = defaultdict(list)

    def add(self, case: Case, samples: Iterable[tuple[str, float]]) -> None:
        for name, value in samples:
            self._samples[case, name].append(value)

    def __str__(self) -> str:
        sizes = " / ".join(f"{w}x{h}" for w, h in self._sizes)
        legend = f"Times and memory are ratios to the bare app. A cell gives {sizes}. Bold misses its target."
        tables = (self._others(), *map(self._games, self._places), self._pages(), self._details(), self._worst())
        return "\n\n".join(filter(None, (legend, *tables)))

    def _figure(self, case: Case, name: str) -> Figure | None:
        if not (samples := self._samples.get((case, name))):
            return None
        measure, middle = _MEASURES[name], median(samples)
        amount = 1000 * middle if measure.unit == "ms" else middle
        if not measure.floor:
            return Figure(measure, amount, amount)
        floor = self._samples.get((Case(FLOOR, "local", case.size), measure.floor))
        return Figure(measure, amount, middle / median(floor)) if floor else None

    def _cell(self, subject: str, place: str, name: str) -> str:
        figures = [self._figure(Case(subject, place, size), name) for size in self._sizes]
        return " / ".join(f"**{figure}**" if figure.gap else str(figure) for figure in figures if figure)

    def _others(self) -> str:
        names = ("start", "key", "key bytes", "memory", "command")
        cases = dict.fromkeys(case for case, _ in self._samples if case.subject not in (*GAMES, "pages"))
        rows = []
        for case in sorted(cases, key=lambda case: case.subject != FLOOR):
            figures = (self._figure(case, name) for name in names)
            rows.append([_named(case), *(figure.in_full if figure else "" for figure in figures)])
        return _table(["Other programs and commands", *(_MEASURES[name].title for name in names)], rows)

    def _games(self, place: str) -> str:
        rows = ([game, *(self._cell(game, place, name) for name in _AT_THE_TABLE)] for game in GAMES)
        return _table([f"Games, {place}", *map(_heading, _AT_THE_TABLE.values())], rows)

    def _details(self) -> str:
        rows = ([game, *(self._cell(game, "local", name) for name in _DETAILS)] for game in GAMES)
        return _table(["Local; from the drag on, at 80x24", *map(_heading, _DETAILS.values())], rows)

    def _pages(self) -> str:
        def row(page: str) -> Iterator[str]:
            yield page
            yield from (self._cell("pages", place, page) for place in self._places)
            yield self._cell("pages", self._places[0], f"{page} bytes")

        times, size = _MEASURES["menu"], _MEASURES["menu bytes"]
        headings = [_heading(times._replace(title=place.capitalize())) for place in self._places]
        rows = (list(row(page)) for page in _PAGES)
        return _table(["First opening", *headings, _heading(size._replace(title="Bytes"))], rows)

    def _worst(self) -> str:
        """Only the worst case of each measure of each subject is listed, so that one fault cannot fill the table."""
        ours = (key for key in self._samples if key[0].subject not in (FLOOR, RIVAL))
        missed = [(figure, case) for case, name in ours if (figure := self._figure(case, name)) and figure.gap]
        worst: dict[tuple[str, Measure], list[str]] = {}
        for figure, case in sorted(missed, key=lambda miss: -miss[0].gap):
            row = [_heading(figure.measure), _named(case), figure.in_full, f"{figure.gap:.1f}"]
            worst.setdefault((case.subject, figure.measure), row)
        heading = [f"The worst of {len(missed)} misses", "Where", "Measured", "Times the target"]
        return _table(heading, list(worst.values())[:_WORST_SHOWN]) or "Every target is met."


def _named(case: Case) -> str:
    return f"{case.subject}, {case.place}, {case.size[0]}x{case.size[1]}"


def _heading(measure: Measure) -> str:
    if measure.target is None:
        return measure.title
    return f"{measure.title} (≤{measure.target:,}{'×' if measure.floor else ''})"


def _table(headings: list[str], rows: Iterable[list[str]]) -> str:
    """A Markdown table whose columns line up. Rows and columns without a figure are left out."""
    filled = [row for row in rows if any(row[1:])]
    columns = [column for column in zip(headings, *filled, strict=True) if any(column[1:])]
    padded = []
    for heading, *cells in columns:
        width = max(map(len, (heading, *cells)))
        padded.append([cell.ljust(width) for cell in (heading, "-" * width, *cells)])
    return "\n".join(f"| {' | '.join(row)} |" for row in zip(*padded, strict=True))
