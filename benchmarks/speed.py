"""The interface's speed, as ratios to a bare Textual app measured in the same run. `make bench` runs it."""

import argparse
import compileall
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from select import select
from statistics import median
from typing import NamedTuple

import cardtui
from benchmarks.tables import prepare
from cardtui.games.scene import Box
from cardtui.play.board import Board
from tests.terminal.driver import KEYS, Reply, Terminal, mouse

BIN = Path(sys.executable).parent
PRESSES = 30
OVER_SSH = {"SSH_CONNECTION": "127.0.0.1 1 127.0.0.1 22"}
"""The bytes matter on a slow link, where the clock does not tick."""


class Subject(NamedTuple):
    command: list[str]
    ready: str
    """Shows once the table can be played."""
    cursor: tuple[str, ...] = ("right", "left")
    move: tuple[str, ...] = ()
    """Keys of which the last makes a move."""
    pile: str = ""
    """Where a drag begins."""
    game: str = ""
    """Keys that play a while, and then start the next game."""


SUBJECTS = {
    "floor": Subject([sys.executable, str(Path(__file__).with_name("bare_textual.py"))], "ready"),
    "usolitaire": Subject([str(BIN / "usolitaire")], "╬"),
    "kings": Subject(["kings"], "K♣", ("right", "right", "left", "left"), ("1", "1"), "reserve1", "d\r" * 4 + "ny"),
    "zodiac": Subject(["zodiac"], "K♠", ("up", "right", "down", "left"), ("d",), "waste", "f1" * 5 + "ny"),
    "shithead": Subject(["shithead"], "A♣", move=("enter", "enter"), pile="hand1", game="r" + "at" * 5 + "ny"),
    "machiavelli": Subject(["machiavelli"], "End turn", move=("2", "enter"), pile="hand1", game="2\re" * 5 + "ny"),
    "spider": Subject(["spider"], "score", move=("1", "2"), pile="column1", game="1234d" * 5 + "ny"),
}
HEADLESS = (["--version"], ["rules", "kings"], ["stats"], ["export", "zodiac"], ["replay", "RECORD"])
Figures = dict[str, float]


def _medians(name: str, replies: list[Reply]) -> Figures:
    if silent := sum(not reply.size for reply in replies):
        raise RuntimeError(f"{name}: {silent} of {len(replies)} inputs changed nothing on the screen")
    return {f"{name} ms": 1000 * median(r.seconds for r in replies), f"{name} bytes": median(r.size for r in replies)}


def _moves(term: Terminal, keys: tuple[str, ...]) -> Figures:
    replies = []
    for _ in range(PRESSES // 2):
        replies.append([term.send(key, quiet=0.1) for key in keys][-1])
        term.send("u", quiet=0.2)
    return _medians("move", replies)


def _opening(term: Terminal, name: str, key: str) -> Figures:
    """The first time also loads the screen's code, so it is given apart."""
    replies = []
    for _ in range(PRESSES // 3):
        replies.append(term.send(key, quiet=0.2))
        term.send("escape", quiet=0.2)
    return _medians(name, replies) | {f"first {name} ms": 1000 * replies[0].seconds}


def _drag(term: Terminal, start: tuple[int, int]) -> Figures:
    path = [(10 + 2 * n, 6 + n // 3) for n in range(PRESSES)]
    term.send(mouse(0, start) + mouse(32, (8, 6)))
    figures = _medians("drag", [term.send(mouse(32, at), quiet=0.05) for at in path])
    # A pointer that reports every 2 ms: how long after its last report is the card still on its way?
    for at in (path[::-1] + path) * 4:
        os.write(term.fd, mouse(32, at).encode())
        time.sleep(0.002)
        term.read(quiet=0)
    figures["lag ms"] = 1000 * term.read(quiet=0.3).seconds
    term.send(mouse(0, (0, 0), release=True))
    return figures


def _while_thinking(term: Terminal) -> Figures:
    """Cursor keys in the half second after the first hint is asked for, while the coach loads and thinks."""
    waits = []
    term.send("H", quiet=0, timeout=0.2)
    for n in range(PRESSES):
        term.read(quiet=0.012, limit=0.03)
        began = time.perf_counter()
        os.write(term.fd, KEYS[("right", "left")[n % 2]].encode())
        if select([term.fd], [], [], 1.0)[0]:
            waits.append(time.perf_counter() - began)
    term.read(quiet=1.0)
    term.send("escape")
    return {"thinking ms": 1000 * max(waits)}


def _many_games(term: Terminal, keys: str, games: int) -> Figures:
    figures = {}
    for number in range(1, games + 1):
        term.send(keys, quiet=0.06)
        if number in (10, games):
            term.read(quiet=1.0)
            figures[f"MiB after {number}"] = term.resident_mib()
    return figures


def _cursor_keys(term: Terminal, subject: Subject) -> Figures:
    return _medians("key", [term.send(subject.cursor[n % len(subject.cursor)], 0.1) for n in range(PRESSES)])


def measure_key(subject: Subject, env: dict[str, str]) -> float:
    with Terminal(subject.command, env=env) as term:
        term.wait_for(subject.ready)
        term.read(quiet=1.0)
        return _cursor_keys(term, subject)["key ms"]


def measure_thinking(subject: Subject, env: dict[str, str]) -> Figures:
    with Terminal(subject.command, env=env) as term:
        term.wait_for(subject.ready)
        term.read(quiet=1.0)
        return _while_thinking(term)


def measure(subject: Subject, env: dict[str, str], grab: tuple[int, int], games: int) -> Figures:
    with Terminal(subject.command, env=env) as term:
        term.wait_for(subject.ready)
        term.read(quiet=1.0, limit=3)
        figures = {"first screen bytes": float(len(term.output))}
        figures |= _cursor_keys(term, subject)
        cpu = term.cpu_seconds()
        figures["idle bytes"] = term.read(quiet=3.0, limit=3.0).size
        figures |= {"idle CPU ms": 1000 * (term.cpu_seconds() - cpu), "MiB": term.resident_mib()}
        if subject.move:
            figures |= _moves(term, subject.move) | _drag(term, grab)
            figures |= _opening(term, "dialog", "n") | _opening(term, "help", "?")
            if games:
                term.send(subject.game[subject.game.index("n") :])
                figures |= _many_games(term, subject.game, games)
    return figures


def _starts(subjects: dict[str, Subject], envs: dict[str, dict[str, str]], record: Path, runs: int) -> Figures:
    """In rounds, so that a busy spell on the machine falls on all alike."""
    seconds = defaultdict(list)
    for _ in range(runs):
        for name, subject in subjects.items():
            with Terminal(subject.command, env=envs[name]) as term:
                seconds[name].append(term.wait_for(subject.ready))
        for words in HEADLESS if "zodiac" in subjects else ():
            command = [str(BIN / "cardtui"), *(str(record) if word == "RECORD" else word for word in words)]
            began = time.perf_counter()
            subprocess.run(command, env=os.environ | envs["zodiac"], stdout=subprocess.DEVNULL, check=True)
            seconds[" ".join(words)].append(time.perf_counter() - began)
    return {name: 1000 * median(each) for name, each in seconds.items()}


def _table(results: dict[str, Figures], games: int) -> str:
    floor = results["floor"]
    rows = (
        ("Start to a playable table", "start ms", "start ms", 1.4),
        ("Cursor key to last byte", "key ms", "key ms", 3),
        ("Bytes for a cursor key", "key bytes", "", 350),
        ("Slowest cursor key while the coach thinks", "thinking ms", "", 50),
        ("A move, drawn", "move ms", "key ms", 7),
        ("Bytes for a move", "move bytes", "", 1400),
        ("A drag step", "drag ms", "key ms", 5),
        ("Bytes for a drag step", "drag bytes", "", 1024),
        ("Behind the pointer after a fast drag", "lag ms", "key ms", None),
        ("Opening the new-game dialog", "dialog ms", "key ms", 20),
        ("The first time", "first dialog ms", "key ms", None),
        ("Bytes for the dialog", "dialog bytes", "", 4096),
        ("Opening the help", "help ms", "key ms", 20),
        ("The first time", "first help ms", "key ms", None),
        ("Bytes for the help", "help bytes", "", 4096),
        ("Bytes for the first screen", "first screen bytes", "", 25 * 1024),
        ("Bytes in 3 idle seconds", "idle bytes", "", 0),
        ("CPU in 3 idle seconds", "idle CPU ms", "", 0),
        ("Memory", "MiB", "MiB", 1.5),
        ("Memory after 10 games", "MiB after 10", "MiB", None),
        (f"Memory after {games} games", f"MiB after {games}", "MiB", None),
    )
    lines = [f"| | {' | '.join(results)} | Target |", "| --- " * (len(results) + 2) + "|"]
    for title, key, base, target in rows:
        cells, unit = [], " ms" if key.endswith("ms") else " MiB" * ("MiB" in key)
        for name, figures in results.items():
            if (value := figures.get(key)) is None:
                cells.append("")
                continue
            ratio = value / floor[base] if base else value
            text = f"{value:,.{int(bool(unit) and value < 100)}f}{unit}" + f" ({ratio:.2f}×)" * (
                bool(base) and name != "floor"
            )
            cells.append(text + " **missed**" * (bool(SUBJECTS[name].move) and target is not None and ratio > target))
        lines.append(
            f"| {title} | {' | '.join(cells)} | {'' if target is None else f'{target:,}' + '×' * bool(base)} |"
        )
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(SUBJECTS)[1:], help="what to measure beside the floor")
    parser.add_argument("--runs", type=int, default=15, help="starts to take the median of")
    parser.add_argument("--games", type=int, default=100, help="games over which memory is watched")
    args = parser.parse_args()
    # An installed package has its bytecode, as Textual does; a checkout may not.
    compileall.compile_dir(Path(cardtui.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        subjects = {name: SUBJECTS[name] for name in ("floor", *args.names)}
        envs = {name: {"CARDTUI_HOME": str(Path(folder, name)), **OVER_SSH} for name in subjects}
        grabs = dict.fromkeys(subjects, (0, 0))
        for name, subject in subjects.items():
            if subject.move:
                viewer = prepare(name, Path(folder, name))
                board = Board(viewer.layout.scene(viewer.view(), 80, 20), Box(0, 1, 80, 20))
                box = next(slot for slot in board.scene.slots(subject.pile) if slot.stop).box
                grabs[name] = box.x + 1, box.y + 1
                subjects[name] = subject._replace(command=[str(BIN / "cardtui"), *subject.command])
        record = Path(folder, "record.json")
        record.write_text('{"game": "kings", "deal": 1, "moves": ["draw"]}')
        starts = _starts(subjects, envs, record, args.runs)
        results, floor_keys = {}, []
        for name, subject in subjects.items():
            # Most ratios rest on the floor's key, so it is measured all through the run.
            floor_keys.append(measure_key(subjects["floor"], envs["floor"]))
            results[name] = {
                "start ms": starts.pop(name),
                **(measure_thinking(subject, envs[name]) if subject.move else {}),
                **measure(subject, envs[name], grabs[name], args.games),
            }
        results["floor"]["key ms"] = median([results["floor"]["key ms"], *floor_keys])
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, 80x24, animation off\n")
    print(_table(results, args.games), end="\n\n")
    for command, ms in starts.items():
        print(
            f"cardtui {command}: {ms:.0f} ms ({ms / results['floor']['start ms']:.2f}× the floor's start; target 0.5×)"
        )


if __name__ == "__main__":
    main()
