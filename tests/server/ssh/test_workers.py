"""Worker processes that die, and faults at a shared table."""

import asyncio
import os

import pytest

from cardtui.games import find
from cardtui.games.deal_kind import DealKind
from cardtui.games.difficulty import grade_of
from cardtui.play.coaches import Coaches, CoachUnavailable
from cardtui.server.lobby.archive import Archive
from cardtui.server.lobby.limits import Limits
from cardtui.server.lobby.lobby import Lobby
from cardtui.server.ssh.server import table_scheduler
from cardtui.server.ssh.workers import WorkerCoaches, Workers
from tests.server.lobby.fake_server import FakeServer, controller_for, play
from tests.server.lobby.test_room import RUMMY


def test_workers_that_keep_dying_are_logged_and_replaced(caplog):
    workers = Workers(1, os.getpid)
    try:
        with pytest.raises(CoachUnavailable):
            workers.run(os._exit, 1)
        assert caplog.text.count("a worker process has died") == 2 and workers.run(abs, -7) == 7
    finally:
        workers.close()


class FailingCoaches(Coaches):
    def __init__(self, errors):
        self.errors = errors

    def coach(self, game, rules):
        if self.errors:
            raise self.errors.pop()
        return super().coach(game, rules)


def computers_turn(folder, errors, is_done):
    """Returns the room, once its computer player has met these errors and `is_done(room)` holds."""

    async def run():
        server = FakeServer(folder)
        server.lobby = Lobby(Archive(folder), server.club, lambda: table_scheduler(FailingCoaches(errors)), Limits())
        [ann] = server.table(RUMMY, names=["Ann"], computers=1, pace="instant")
        controller_for(ann).resume()
        play(ann, "end")
        async with asyncio.timeout(30):
            while not is_done(ann.room):
                await asyncio.sleep(0.01)
        return ann.room

    return asyncio.run(run())


def test_a_table_is_told_once_that_a_worker_has_failed_and_then_plays_on(tmp_path, monkeypatch):
    monkeypatch.setattr("cardtui.play.scheduler._RETRY_SECONDS", 0)
    room = computers_turn(tmp_path, [CoachUnavailable()] * 3, lambda room: room.table.person_to_move)
    assert sum("may come late" in said.text for said in room.chat.lines) == 1


def test_a_fault_in_a_computers_turn_is_told_at_the_table_without_its_words(tmp_path, caplog):
    room = computers_turn(tmp_path, [KeyError("7H")], lambda room: "fault" in room.chat.lines[-1].text)
    assert "KeyError at" in caplog.text and "7H" not in caplog.text + room.chat.lines[-1].text


def test_a_hint_is_not_retried_for_a_player_who_has_left(tmp_path, monkeypatch):
    monkeypatch.setattr("cardtui.play.scheduler._RETRY_SECONDS", 0)
    errors = [CoachUnavailable()] * 1000

    async def run():
        server = FakeServer(tmp_path)
        server.lobby = Lobby(Archive(tmp_path), server.club, lambda: table_scheduler(FailingCoaches(errors)), Limits())
        controller = controller_for(server.table(RUMMY, hints=True)[0])
        controller.hints.ask()
        async with asyncio.timeout(30):
            while len(errors) > 998:
                await asyncio.sleep(0.01)
        controller.leave()
        left = len(errors)
        await asyncio.sleep(0.3)
        assert controller.hints.advice is None
        return left - len(errors)

    # One attempt may have been under way.
    assert asyncio.run(run()) <= 1


def test_a_worker_grades_the_deals_that_it_finds():
    workers, golf = Workers(1, os.getpid), find("golf")
    kind = DealKind(golf, golf.rules({"wrap": True}), "medium")
    try:
        deal = next(filter(None, (WorkerCoaches(workers, workers).try_one_deal(kind) for _ in range(60))))
    finally:
        workers.close()
    assert grade_of(golf, kind.rules, deal) == "medium"
