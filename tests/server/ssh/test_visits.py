"""Tests of each visitor's own terminal, of the server's limits, and of visitors who stall, flood or crash."""

import asyncio
import os
import re
import signal
import sys
import time
from pathlib import Path

import asyncssh

from tests.server.ssh.host import code_on, last_words, wait_until
from tests.terminal.waiting import is_restored, see, type_in, until

MENU = "Open a table"
CRASHES_ON_HELP = """
import os
del os.environ["TEXTUAL_PRESS"]
from cardtui.__main__ import run
from cardtui.ui.screens.help import HelpScreen

def show(self):
    raise KeyError("the hidden card is 7H")

HelpScreen.show = show
run()
"""
SENDS_KEEPALIVES_OFTEN = """
import sys
from cardtui.__main__ import run
from cardtui.server.ssh import link_watch

link_watch._KEEPALIVE_INTERVAL, link_watch._KEEPALIVE_SECONDS = 0.3, 2.2
set_keepalives = link_watch.LinkWatch._set_keepalives

def set_and_log(self, on):
    set_keepalives(self, on)
    print("keepalives on" if on else "keepalives off", file=sys.stderr, flush=True)

link_watch.LinkWatch._set_keepalives = set_and_log
run()
"""


def test_each_visitor_is_drawn_for_their_own_terminal_with_mouse_and_resizing(host):
    host.start()
    rich = host.visit("Ann", "kings --deal 1", "-oSetEnv=COLORTERM=truecolor")
    poor = host.visit("Ben", "kings --deal 1", "-oSetEnv=LANG=C", env={"TERM": "xterm"})
    usual = host.visit("José", "kings --deal 1", key=False)
    assert b";2;" in rich.output and b"8;5;" in usual.output and b"8;2;" not in usual.output
    assert poor.output.isascii() and b"8;5;" not in poor.output and re.search(rb"[\[;]4\d[;m]", poor.output)
    usual.click(usual.find("░░░"))
    see(usual, "7♠")
    usual.resize((120, 40))
    until(usual, lambda: usual.text.splitlines()[39].endswith("q menu "))
    type_in(usual, "q")
    see(usual, "José, a guest")
    type_in(usual, "q")
    assert last_words(usual)[0] == 0 and is_restored(usual)
    wait_until(lambda: "José has gone" in host.log)
    assert not list((host.home / "server").glob("guests/*"))


def test_the_same_command_again_takes_the_seat_over_and_the_bell_rings(host):
    command = "table shithead --unlisted"
    stale = host.start().visit("Ann", command, ready="Waiting for 1")
    again = host.visit("Ann", command, ready="Waiting for 1")
    assert "taken over by a newer connection" in last_words(stale)[1] and is_restored(stale)
    assert host.refusal("Ben", "join BBBBBB")[0] == 1
    ben = host.visit("Ben", f"join {code_on(again)}")
    until(ben, lambda: again.read(quiet=0) and b"\a" in again.output + ben.output)


def test_coaches_and_puzzles_come_from_workers_that_end_with_the_server(host):
    term = host.start().visit("Ann", "machiavelli --puzzle 1")
    type_in(term, "H")
    see(term, "You can lay")
    see(host.visit("Ben", "zodiac --deal 4"), "still winnable")
    children = [
        pid for task in Path(f"/proc/{host.pid}/task").iterdir() for pid in (task / "children").read_text().split()
    ]
    assert len(children) >= 2
    host.kill()
    wait_until(lambda: not any(map(is_running, children)))


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_visitors_profiles_tables_and_windows_are_limited(host):
    host.start(visitors=2, profiles=1, tables=1, columns=100, rows=30)
    ann = host.visit("Ann", "table shithead", ready="Waiting for 1", size=(140, 24))
    see(ann, "This server draws at most 100x30")
    assert max(len(line.rstrip()) for line in ann.text.splitlines()) <= 100
    assert "has 1 table open, and that is its limit" in host.refusal("Ben", "table shithead")[1]
    wait_until(lambda: "Ben has gone" in host.log)
    host.visit("Ben", ready="no room for more players' saves")
    assert "This server is full, with 2 visitors." in host.refusal("Cy")[1]


def test_connections_from_one_address_are_limited(host):
    ann = host.start(per_address=1, arrivals_a_minute=10_000).visit("Ann", ready=MENU)
    assert "Your address has 1 connection already" in host.refusal("Ben")[1]
    ann.hang_up()
    wait_until(lambda: host.run("Ben", "help").returncode == 0)


def test_login_time_and_idle_time_are_limited(host):
    host.start(login_seconds=2, idle_seconds=3)
    idle = host.visit("Ann", ready=MENU)
    assert "Logging in took over 2 seconds" in host.refusal("Ben", "", "-N")[1]
    assert "You were idle for 3 seconds" in last_words(idle)[1] and is_restored(idle)


def test_coming_and_going_all_the_time_is_limited(host):
    host.start(arrivals_a_minute=2)
    runs = [host.run("Ann", "help") for _ in range(3)]
    assert [run.returncode for run in runs] == [0, 0, 255] and "has come too often. Try again in" in runs[2].stderr


def test_a_flood_is_sent_away_and_a_crash_tells_no_card_and_the_others_play_on(host):
    host.start(program=[sys.executable, "-c", CRASHES_ON_HELP])
    ann = host.visit("Ann", "table shithead --set players=3", ready="Waiting for 2")
    code = code_on(ann)
    ben, cy = host.visit("Ben", f"join {code}", ready="Waiting for 1"), host.visit("Cy", f"join {code}")
    os.write(ben.fd, b"l" * 3000)
    assert "too much input" in last_words(ben)[1]
    type_in(cy, "?")
    status, said = last_words(cy)
    assert status == 70 and "fault of its own" in said and f"join {code}" in said and is_restored(cy)
    assert "KeyError at" in host.log and "hidden card" not in host.log + cy.output.decode()
    type_in(ann, "Cstill here\r")
    see(ann, "Ann: still here")


def test_a_visitor_who_has_stopped_reading_is_sent_no_more_and_catches_up_later(host):
    host.start(keys_a_second=1000)

    async def stall():
        options = {"known_hosts": None, "config": None, "agent_path": None, "client_keys": [host.key("Ann")]}
        async with asyncssh.connect("127.0.0.1", int(host.port), username="Ann", **options) as connection:
            terminal = {"term_type": "xterm-256color", "term_size": (80, 24), "encoding": None, "window": 4096}
            process = await connection.create_process("kings --deal 1", **terminal)
            await process.stdout.readuntil(b"menu")
            process.channel.pause_reading()
            for _ in range(30):
                process.stdin.write(b"\x0c")
                await asyncio.sleep(0.05)
            process.stdin.write(b"d")
            await asyncio.to_thread(host.visit, "Ben", ready=MENU)
            process.channel.resume_reading()
            output = b""
            while "7♠".encode() not in output:
                output += await process.stdout.read(1 << 16)
            return output

    # Thirty screens would be 140,000 bytes.
    assert len(asyncio.run(asyncio.wait_for(stall(), 60))) < 40_000


def test_a_quiet_table_sends_no_keepalives_but_a_frozen_client_is_found_once_something_happens(host):
    host.start(program=[sys.executable, "-c", SENDS_KEEPALIVES_OFTEN])
    ann = host.visit("Ann", "table shithead --players 3", ready="Waiting for 2")
    ben = host.visit("Ben", f"join {code_on(ann)}", ready="Waiting for 1")
    see(ann, "Waiting for 1")
    wait_until(lambda: host.log.count("keepalives off") == host.log.count("keepalives on") >= 2)
    os.kill(ben.pid, signal.SIGSTOP)
    # Nothing should happen now, so there is nothing to wait for. Unanswered keepalives would cut Ben off in 1.2 s.
    time.sleep(1.5)
    assert "Ben has gone" not in host.log
    type_in(ann, "C\x1b[200~are you there?\x1b[201~\r")
    see(ann, "Ben's link is cut.")
    assert "Ann: are you there?" in ann.text


def test_a_classic_gets_its_indicator_its_hints_and_its_peek_from_the_workers(host):
    ann = host.start().visit("Ann", "freecell --deal 1", ready="still winnable")
    type_in(ann, "P")
    see(ann, "It can still be won, in")
    ben = host.visit("Ben", "klondike --deal 1 --set draw=3", ready="score 0")
    type_in(ben, "H")
    see(ben, "H plays it")


def test_a_visitors_mistakes_are_found_and_graded_by_the_workers(host):
    ann = host.start().visit("Ann", "kings --deal 7", ready="Reserve")
    # The first card is a four, which spoils the column that it goes under. Restarting gives the game up.
    type_in(ann, "d1Ryq")
    see(ann, MENU)
    type_in(ann, "r")
    see(ann, "drill 1 of 1")
    type_in(ann, "5")
    see(ann, "Solved")
