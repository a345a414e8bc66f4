"""How long one visitor with a large store holds up a server's event loop. `python -m benchmarks.store` prints it.

A real server is started on loopback, with a task that notes each time it is woken late. One visitor comes over SSH.
"""

import asyncio
import os
import subprocess
import sys
import time
from datetime import date, timedelta
from statistics import median
from typing import NamedTuple

import asyncssh

from benchmarks.serve import READY, Server, Visitor
from cardtui import games
from cardtui.engine import Record
from cardtui.files.atomic import replace_file
from cardtui.store.saves import Save
from cardtui.store.store import Store
from tests.store.games import run_sql
from tests.ui.table.positions import KINGS_TO_WIN

RUNS = 3
MANY_GAMES, MANY_DAYS, FEW = 100_000, 3653, 10
SERVER = """
import asyncio, os, runpy, time

async def watch():
    with open(os.environ["STALLS"], "w", buffering=1) as file:
        while True:
            before = time.monotonic()
            await asyncio.sleep(0.001)
            if (late := time.monotonic() - before - 0.001) > 0.002:
                print(before, late, file=file)

def run(main, run=asyncio.run):
    async def watched():
        watcher = asyncio.create_task(watch())
        return await main
    return run(watched())

asyncio.run = run
runpy.run_module("cardtui", run_name="__main__")
"""


def add_losses(home, name, count, first_deal):
    """Save one game, and then copy its row so many times, as lost games of one deal after another."""
    rules = games.find(name).rules()
    with Store(home, 30) as store:
        store.save(Save("seed", name, Record(rules, rules.deal(1), (), 1), 0, result="lost", over=True, moves=9))
        assert store.flush(30)
    file = home / "games.sqlite"
    changed = {"id": "'lost' || n", "deal": f"n + {first_deal - 1}", "first_ended": "n"}
    columns = ", ".join(changed.get(column, column) for _, column, *_ in run_sql(file, "PRAGMA table_info(games)"))
    numbers = f"WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
    run_sql(file, f"{numbers} INSERT INTO games SELECT {columns} FROM numbers, games WHERE id = 'seed'")


def about_to_win(home, large):
    add_losses(home, "kings", MANY_GAMES if large else FEW, 1)
    with Store(home, 30) as store:
        store.save(Save("next", "kings", games.read_record({"game": "kings", **KINGS_TO_WIN["record"]}), 0))
        assert store.flush(30)


def unlisted_deals_played(home, large):
    add_losses(home, "golf", MANY_GAMES if large else FEW, 500_000)


def listed_deals_played(home, large):
    add_losses(home, "golf", MANY_GAMES if large else FEW, 1)


def daily_deals_done(home, large):
    days = [str(date.today() - timedelta(back)) for back in range(MANY_DAYS if large else FEW)]
    with Store(home, 30) as store:
        for name in games.names():
            store.earn(f"daily {name}", days)
        assert store.flush(30)


class Case(NamedTuple):
    fill: object
    command: str
    before: bytes
    """These keys are pressed before the timing begins."""
    key: bytes
    answer: bytes
    """The timing ends a little after this text has come."""


CASES = {
    "The first win, after 100,000 games": Case(about_to_win, "kings", b"d", b"1", b"Renegade"),
    "A new deal, after 100,000 games": Case(unlisted_deals_played, "", b"", b"9", READY),
    "The same, with the list of winnable deals used up": Case(listed_deals_played, "", b"", b"9", READY),
    "Opening the menu, with 100,000 games": Case(about_to_win, "kings", b"", b"q", b"Won 0 of"),
    "Opening the statistics, with 100,000 games": Case(about_to_win, "", b"", b"s\r", b"over time"),
    "Enter in the menu, with ten years of daily deals in every game": Case(daily_deals_done, "", b"", b"\r", READY),
    "Opening the menu, with the same": Case(daily_deals_done, "kings", b"", b"q", b"streak"),
    "Opening the statistics, with the same": Case(daily_deals_done, "", b"", b"s\r", b"Daily"),
    "Opening the calendar, with the same": Case(daily_deals_done, "", b"", b"D", b"Streak"),
}


async def visit(server, key, case):
    """Return the times between which the case was played."""
    visitor = await Visitor().come(server, case.command, key, READY if case.command else b"Choose a game")
    visitor.channel.write(case.before)
    await asyncio.sleep(0.5)
    visitor.output, began = b"", time.monotonic()
    visitor.channel.write(case.key)
    async with asyncio.timeout(60):
        while case.answer not in visitor.output:
            visitor.news.clear()
            await visitor.news.wait()
    await asyncio.sleep(1.5)
    ended = time.monotonic()
    visitor.connection.close()
    await asyncio.sleep(0.3)
    return began, ended


async def measure(server, folder):
    key = asyncssh.generate_private_key("ssh-ed25519")
    await visit(server, key, Case(None, "", b"", b"1", READY))  # This makes the visitor's folder.
    [file] = folder.glob("home/server/visitors/*/games.sqlite")
    print("\n| The event loop's longest stall | Small store | Large store |\n| --- | --- | --- |")
    for title, case in CASES.items():
        figures = []
        for large in (False, True):
            if not (filled := folder / f"{case.fill.__name__}-{large}").exists():
                case.fill(filled, large)
            longest = []
            for _ in range(RUNS):
                replace_file(file, (filled / file.name).read_bytes())
                began, ended = await visit(server, key, case)
                stalls = [map(float, line.split()) for line in (folder / "stalls").read_text().splitlines()]
                longest.append(max((late for at, late in stalls if at + late > began and at < ended), default=0))
            figures.append(f"{1000 * median(longest):.0f} ms")
        print(f"| {title} | {' | '.join(figures)} |", flush=True)


def print_stalls(folder):
    command = [sys.executable, "-c", SERVER, "serve", "--port", "0", "--limit", "profile-mib=200"]
    environment = os.environ | {"CARDTUI_HOME": str(folder / "home"), "STALLS": str(folder / "stalls")}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as run:
        try:
            asyncio.run(measure(Server(run, keys=[]), folder))
        finally:
            run.terminate()
