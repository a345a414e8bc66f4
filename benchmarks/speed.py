"""The interface's speed, as ratios to a bare Textual app measured in the same run. `make bench` runs it.

Words select a part: `make bench ARGS="pages served"`, or `ARGS="spider zodiac 200x55 local"`.
"""

import argparse
import compileall
import os
import platform
import re
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

import cardtui
from benchmarks import tables, timings
from benchmarks.plans import ABOUT_TO_WIN, GAMES, ROUTES, Step, plan_for
from benchmarks.programs import AT_THE_TABLE, BARE_APP, BIN, Local, Served, Size
from benchmarks.report import FLOOR, RIVAL, Case, Report
from benchmarks.timings import Samples
from tests.terminal.driver import Terminal

USUAL = (80, 24)
SIZES = ((50, 30), USUAL, (200, 55))
PLACES = ("local", "served")
PARTS = ("games", "pages", "details", "others")
"""`details` is dragging, idling and thinking, and `others` is usolitaire and the commands. They are local, at 80x24."""
ON_REQUEST = ("starts", "memory")
"""`starts` is quick enough for the many runs that its small margins need. `memory` plays 100 deals of each game."""
COMMANDS = ("--version", "rules kings", "stats", "export zodiac", "replay RECORD")
_JOBS_FOR_EACH_FLOOR = 5

Job = tuple[Case, Callable[[], Samples]]


class Choice(NamedTuple):
    parts: Sequence[str]
    games: Sequence[str]
    places: Sequence[str]
    sizes: Sequence[Size]


def choice_of(words: Sequence[str]) -> Choice:
    """Of each kind of word, all are taken if none is given. Naming only games leaves out what is not about them."""
    sizes = {word: (int(size[1]), int(size[2])) for word in words if (size := re.fullmatch(r"(\d+)x(\d+)", word))}
    known = (*PARTS, *ON_REQUEST, *GAMES, *PLACES)
    if unknown := [word for word in words if word not in (*known, *sizes)]:
        raise ValueError(f"there is no part {unknown[0]!r}: give a size such as 80x24, or {', '.join(known)}")
    parts, games, places = ([each for each in kind if each in words] for kind in (PARTS + ON_REQUEST, GAMES, PLACES))
    usual_parts = ("games", "details") if games else PARTS
    return Choice(parts or usual_parts, games or list(GAMES), places or PLACES, list(sizes.values()) or SIZES)


class Bench:
    """Each method that gives samples starts a program of its own."""

    def __init__(self, folder: Path, choice: Choice, cleanup: ExitStack) -> None:
        self._folder, self._choice = folder, choice
        self._places: dict[str, Local | Served] = {"local": Local(folder)}
        if "served" in choice.places:
            self._places["served"] = Served(folder, cleanup)

    def jobs(self, runs: int) -> Iterator[Job]:
        """The runs are made in rounds, with the bare app among them, so that a busy spell falls on all alike."""
        for run in range(runs):
            for size in self._choice.sizes:
                for n, job in enumerate(self._round(size, is_first=not run)):
                    if not n % _JOBS_FOR_EACH_FLOOR:
                        yield Case(FLOOR, "local", size), partial(self._floor, size)
                    yield job

    def _round(self, size: Size, is_first: bool) -> Iterator[Job]:
        parts, games, places, _ = self._choice
        for place, game in product(places, games if "games" in parts else ()):
            yield (case := Case(game, place, size)), partial(self._game, case)
        for place, game in product(places, games if "starts" in parts else ()):
            yield (case := Case(game, place, size)), partial(self._start_alone, case)
        for place, route in product(places, ROUTES if "pages" in parts else ()):
            yield (case := Case("pages", place, size)), partial(self._pages, case, *route)
        if size != USUAL or "local" not in places:
            return
        for part, measure in (("details", self._details), ("memory", self._memory)):
            for game in games if is_first and part in parts else ():
                yield (case := Case(game, "local", size)), partial(measure, case)
        if "others" in parts:
            yield Case(RIVAL, "local", size), self._rival
            for command in COMMANDS:
                yield Case(f"cardtui {command}", "local", size), partial(self._command, command)

    def _home(self, table: str) -> Path:
        if not (home := self._folder / table).exists():
            if table == ABOUT_TO_WIN:
                tables.save_in(home, "kings", tables.about_to_win(), assisted=False)
            else:
                tables.save_in(home, table, tables.fullest(table))
        return home

    def _start(self, case: Case, table: str) -> Terminal:
        return self._places[case.place].start(table if table in GAMES else "kings", self._home(table), case.size)

    def _floor(self, size: Size) -> Samples:
        with Terminal(BARE_APP, size) as term:
            yield from timings.start(term, "ready")
            yield from timings.cursor_keys(term, ("right", "left"))
            yield "memory", term.resident_mib()

    def _rival(self) -> Samples:
        with Terminal([str(BIN / RIVAL)], USUAL) as term:
            yield from timings.start(term, "╬")
            yield from timings.cursor_keys(term, ("right", "left"), quiet=0.1)
            yield "memory", term.resident_mib()

    def _command(self, command: str) -> Samples:
        record = self._folder / "record.json"
        record.write_text('{"game": "kings", "deal": 1, "moves": ["draw"]}')
        words = [str(record) if word == "RECORD" else word for word in command.split()]
        environment = os.environ | {"CARDTUI_HOME": str(self._home("zodiac"))}
        for _ in range(3):
            began = time.perf_counter()
            subprocess.run([BIN / "cardtui", *words], env=environment, stdout=subprocess.DEVNULL, check=True)
            yield "command", time.perf_counter() - began

    def _game(self, case: Case) -> Samples:
        plan = _plan(case.subject, self._home(case.subject), case.size)
        with self._start(case, case.subject) as term:
            yield from timings.start(term, AT_THE_TABLE)
            yield from timings.cursor_keys(term, plan.cursor)
            yield from timings.moves(term, plan)
            yield from timings.resize(term)

    def _start_alone(self, case: Case) -> Samples:
        with self._start(case, case.subject) as term:
            yield from timings.start(term, AT_THE_TABLE)

    def _pages(self, case: Case, table: str, steps: Sequence[Step]) -> Samples:
        with self._start(case, table) as term:
            _settle(term)
            yield from timings.pages(term, steps)

    def _details(self, case: Case) -> Samples:
        plan = _plan(case.subject, self._home(case.subject), case.size)
        with self._start(case, case.subject) as term:
            _settle(term)
            term.read(quiet=0.5)
            yield from timings.idle(term)
            if plan.grab:
                yield from timings.drag(term, plan.grab)
            yield from timings.while_thinking(term, plan)

    def _memory(self, case: Case) -> Samples:
        with self._start(case, case.subject) as term:
            _settle(term)
            yield from timings.many_games(term, GAMES[case.subject].turns)


_plan = cache(plan_for)


def _settle(term: Terminal) -> None:
    """Wait for the table. This start is left out of the figures, which would otherwise favour some tables."""
    list(timings.start(term, AT_THE_TABLE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*", help=f"{', '.join((*PARTS, *ON_REQUEST, *PLACES))}, a game or a size")
    parser.add_argument("--runs", type=int, default=3, help="how many times each program is started")
    args = parser.parse_args()
    try:
        choice = choice_of(args.words)
    except ValueError as error:
        parser.error(str(error))
    # A player's installation has its bytecode, and a developer's may not. Compiling Textual at every start would
    # double the bare app's time, and so flatter every ratio to it.
    for folder in (Path(cardtui.__file__).parent, sysconfig.get_path("purelib")):
        compileall.compile_dir(folder, quiet=1)
    report, failures, began = Report(choice.places, choice.sizes), 0, time.perf_counter()
    with ExitStack() as cleanup:
        bench = Bench(Path(cleanup.enter_context(tempfile.TemporaryDirectory())), choice, cleanup)
        if not (jobs := list(bench.jobs(args.runs))):
            parser.error("that leaves nothing to measure: details, others and memory are local, at 80x24")
        for case, measure in jobs:
            try:
                report.add(case, measure())
            except (TimeoutError, LookupError) as error:
                # One case that goes wrong should not cost the figures of all the others.
                failures += 1
                print(f"Failed: {case}: {error}", file=sys.stderr)
    machine = f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, animation off, in {time.perf_counter() - began:.0f} s\n\n{report}")
    sys.exit(f"{failures} of {len(jobs)} runs failed, and their figures are incomplete." if failures else 0)


if __name__ == "__main__":
    main()
