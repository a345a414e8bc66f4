"""`cardtui simulate` with several processes."""

import os
import signal
import subprocess
import sys
import time

import pytest

from cardtui.cli import parallel, process_pool
from cardtui.cli.visitor_commands import read_command

PLUG_IN = """
import multiprocessing, os, pathlib, time
from cardtui.games.shithead import GAME as SHITHEAD

class Rules(SHITHEAD.rules):
    name = "mine"

class Mine(type(SHITHEAD)):
    rules = Rules

    def coach(self, rules):
        if multiprocessing.parent_process():
            pathlib.Path(f"worker-{os.getpid()}-threads-{os.environ['OPENBLAS_NUM_THREADS']}").touch()
            if os.environ.get("WORKERS") == "die":
                os._exit(1)
            if os.environ.get("WORKERS") == "think":
                time.sleep(60)
        return super().coach(rules)

GAME = Mine()
"""
# As in docs/adding-a-game.md, nothing keeps a second process from calling `main` again.
SCRIPT = """
import signal
from cardtui import games
from cardtui.__main__ import run
from cardtui.cli import parallel

# Where the tests run in the background, Ctrl+C is ignored, and the program would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
parallel.TRIAL_SECONDS = parallel.WORTH_SHARING_SECONDS = 0
games.register("mine", "mine")
run()
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals and pipes")


@pytest.fixture(autouse=True)
def plug_in(tmp_path):
    (tmp_path / "mine.py").write_text(PLUG_IN)
    (tmp_path / "play.py").write_text(SCRIPT)


@pytest.fixture
def simulate(process):
    def run(jobs, **how):
        line = f"simulate mine --seats easy,normal,easy --games 30 --set reverse=7 --records {jobs} --jobs {jobs}"
        return process(*line.split(), python=("play.py",), **how)

    return run


def test_a_plug_in_gives_the_same_games_in_any_number_of_processes_and_when_they_die(simulate, tmp_path):
    def records(jobs):
        return {path.name: path.read_text() for path in (tmp_path / str(jobs)).iterdir()}

    alone = simulate(1)
    assert (alone.status, alone.err, len(records(1))) == (0, "", 30) and not list(tmp_path.glob("worker-*"))
    assert simulate(2, env={"OPENBLAS_NUM_THREADS": "8"}) == alone and records(2) == records(1)
    assert {path.name.split("-")[-1] for path in tmp_path.glob("worker-*")} == {"1"}
    assert simulate(3, env={"WORKERS": "die"}) == alone and records(3) == records(1)


def test_a_record_that_a_worker_cannot_write_is_reported_in_one_line(simulate, tmp_path):
    (tmp_path / "2/mine-easy-normal-easy-9.json").mkdir(parents=True)
    assert "easy-9.json: cannot be written" in simulate(2).complaint


@posix_only
def test_a_closed_pipe_ends_it_quietly(simulate):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing) as closed:
        assert simulate(2, stdout=closed) == (141, "", "")


@posix_only
@pytest.mark.parametrize(("send", "number"), [("killpg", signal.SIGINT), ("kill", signal.SIGTERM)])
def test_a_signal_ends_a_huge_run_and_its_busy_workers(tmp_path, send, number):
    line = [sys.executable, "play.py", "simulate", "mine", "--games", "999999999999", "--jobs", "2"]
    with subprocess.Popen(
        line, env=os.environ | {"WORKERS": "think"}, stderr=subprocess.PIPE, start_new_session=True
    ) as running:
        while running.poll() is None and not list(tmp_path.glob("worker-*")):
            time.sleep(0.01)
        getattr(os, send)(running.pid, number)
        # The workers share the pipe, so it stays open while any of them lives.
        _, errors = running.communicate(timeout=30)
    assert (running.returncode, errors.strip()) == (128 + number, b"")


def test_a_short_run_starts_no_process(monkeypatch):
    monkeypatch.delattr(process_pool, "share_out")
    assert list(parallel.results_of(str, range(3), jobs=8)) == ["0", "1", "2"]


def test_without_shared_semaphores_the_work_is_done_in_this_process(monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(process_pool, "ProcessPoolExecutor", refuse)
    monkeypatch.setattr(parallel, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(parallel, "WORTH_SHARING_SECONDS", 0)
    assert list(parallel.results_of(str, range(4), jobs=2)) == ["0", "1", "2", "3"]


def test_the_default_is_the_cores_that_this_process_may_use(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 5, 7}, raising=False)
    assert parallel.usable_cores() == 3


def test_a_servers_visitor_cannot_simulate():
    answer = read_command("simulate shithead --jobs 2", settings=None)
    assert answer.is_refusal and 'no game or command called "simulate"' in answer.text
