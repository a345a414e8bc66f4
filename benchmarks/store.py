"""What a store of 100,000 games costs, beside one of ten, locally and on a server. `make bench-store` runs it."""

import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.stalls import print_stalls
from cardtui.store.store import Store
from tests.store.games import GAME, fill
from tests.terminal.driver import Terminal

SIZES = 10, 100_000
RUNS = 15
CARDTUI = str(Path(sys.executable).parent / "cardtui")
AT_THE_TABLE = "Back where you left off"


def in_the_store(home: Path) -> float:
    began = time.perf_counter()
    with Store(home) as store:
        assert store.current(GAME)
        return time.perf_counter() - began


def by_name(home: Path) -> float:
    with Terminal([CARDTUI, GAME], env={"CARDTUI_HOME": str(home)}) as term:
        return term.wait_for(AT_THE_TABLE)


def from_the_menu(home: Path) -> float:
    began = time.perf_counter()
    with Terminal([CARDTUI], env={"CARDTUI_HOME": str(home)}) as term:
        term.wait_for("In progress")
        term.send("enter", quiet=0)
        term.wait_for(AT_THE_TABLE)
        return time.perf_counter() - began


WAYS_TO_RESUME = {
    "Opening the store and reading the game": in_the_store,
    f"`cardtui {GAME}`, to a playable table": by_name,
    "`cardtui` and Enter, to a playable table": from_the_menu,
}


def main() -> None:
    seconds = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            fill(Path(folder, str(size)), size)
        # In rounds, so that a busy spell on the machine falls on all alike.
        for _ in range(RUNS):
            for title, resume in WAYS_TO_RESUME.items():
                for size in SIZES:
                    seconds[title, size].append(resume(Path(folder, str(size))))
    print(f"| Resuming | {SIZES[0]} games | {SIZES[1]:,} games |\n| --- | --- | --- |")
    for title in WAYS_TO_RESUME:
        few, many = (1000 * median(seconds[title, size]) for size in SIZES)
        print(f"| {title} | {few:.1f} ms | {many:.1f} ms ({many / few:.2f}×) |")
    with tempfile.TemporaryDirectory() as folder:
        print_stalls(Path(folder))


if __name__ == "__main__":
    main()
