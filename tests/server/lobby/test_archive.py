"""Shared tables outlast the server."""

import json
import os
import shutil
import threading
import time
from pathlib import Path

import pytest

from cardtui.games.rounds import Rounds
from cardtui.server.lobby import players
from cardtui.server.lobby.visitors import LobbyRefusal
from tests.server.lobby.fake_server import FakeServer, play, set_position, table_options
from tests.server.lobby.test_room import LAST_CARD, RUMMY

SAMPLE = Path(__file__).parents[2] / "data/formats/table-1.json"


def with_sample(folder, change=lambda stored: None):
    stored = json.loads(SAMPLE.read_text()) | {"last_used": time.time()}
    change(stored)
    (folder / "BCDFGH.json").write_text(json.dumps(stored))
    return FakeServer(folder)


def test_a_match_goes_on_with_its_tally_its_chat_and_a_half_built_turn(server):
    ann, ben = server.table(LAST_CARD, rounds=3, hints=True, listed=False, turn_limit=60, pace="quick")
    play(ann, "hand1 8H > meld1", "end")
    for visit in (ann, ben):
        players.ask_for_next_deal(ann.room, visit.visitor)
    set_position(ann.room, RUMMY)
    play(ann, "hand1 2S > new")
    ben.say("Zoë 你好")
    before, again = ann.room, server.restarted().visit("Ann")
    assert again.come_back(before.options) and again.room.code == before.code
    table = again.room.table
    assert table.match.state == before.table.match.state and table.info.rounds == Rounds(3, ((1, 2),))
    assert ("Ben", "Zoë 你好") in [said[:2] for said in again.room.chat.lines] and table.tags == {2: "away"}
    assert again.room.table.go_to(again.seat_number, 0) is None


def test_a_table_that_is_still_gathering_is_kept_too(server):
    server.visit("Ann").open(table_options(players=3, computers=1))
    [room] = server.restarted().lobby.rooms.values()
    assert [(seat.name, seat.level) for seat in room.seats] == [("Ann", ""), ("", ""), ("", "normal")]


def test_the_sample_of_format_1_opens_whole(tmp_path):
    guest = with_sample(tmp_path).visit("Ben", key="new", guest=True)
    guest.join("JKMNPQRS")
    table = guest.room.table
    assert [seat.name or seat.level for seat in table.seats] == ["Ann", "Ben", "normal"] and guest.seat_number == 2
    assert (table.match.at, table.info.rounds) == (3, Rounds(3, ((2, 1, 3),)))
    assert guest.room.options == table_options(players=3, rounds=3, computers=1, hints=True, turn_limit=60)


@pytest.mark.parametrize(
    "change",
    [
        lambda stored: stored.update(format=3),
        lambda stored: stored.pop("places"),
        lambda stored: stored["places"].pop(),
        lambda stored: stored.update(game="kings"),
        lambda stored: stored.update(pace=[]),
        lambda stored: stored["record"]["moves"].append("hand1 AS AH > deck"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_in_the_log_and_left_alone(tmp_path, caplog, change):
    shutil.copy(SAMPLE, tmp_path / "GOOD.json")
    (tmp_path / "CUT.json").write_text(SAMPLE.read_text()[:200])
    assert list(with_sample(tmp_path, change).lobby.rooms) == ["GOOD"]
    assert "'BCDFGH' cannot be read" in caplog.text and "'CUT' cannot be read" in caplog.text
    assert len(list(tmp_path.glob("*.json"))) == 3


@pytest.mark.parametrize(
    ("change", "cause"),
    [(lambda stored: stored.update(format=3), "from a newer cardtui"), (lambda stored: stored.clear(), "damaged")],
)
def test_a_visitor_is_told_that_their_tables_file_cannot_be_read_and_it_is_no_wrong_guess(tmp_path, change, cause):
    ann = with_sample(tmp_path, change).visit("Ann")
    for _ in range(6):
        with pytest.raises(LobbyRefusal, match=f"Table BCDFGH cannot be opened: its file is {cause}"):
            ann.join("bcdfgh")


def test_play_goes_on_while_the_disk_fails_and_is_saved_once_it_works_with_no_further_move(tmp_path, monkeypatch):
    monkeypatch.setattr("cardtui.server.write_queue.RETRY_SECONDS", 0.01)
    (tmp_path / "tables").write_text("in the way")
    server = FakeServer(tmp_path / "tables")
    ann, _ = server.table(RUMMY)
    play(ann, "end")
    archive, recovered = server.lobby.archive, threading.Event()
    assert list(archive.queue.flush()) == [ann.room.code]
    archive.queue.on_change = lambda: archive.queue.failures or recovered.set()
    (tmp_path / "tables").unlink()
    assert recovered.wait(30)
    [room] = FakeServer(tmp_path / "tables").lobby.rooms.values()
    assert room.table.match.at == 1


def test_one_table_that_cannot_be_written_is_not_hidden_by_another_that_can(server):
    ann, ben = server.visit("Ann"), server.visit("Ben")
    ann.open(table_options())
    server.lobby.archive.queue.flush()
    (path := server.folder / f"{ann.room.code}.json").unlink()
    path.mkdir()
    ann.say("hello")
    ben.open(table_options())
    assert list(server.lobby.archive.queue.flush()) == [ann.room.code]
    path.rmdir()
    assert server.lobby.archive.queue.flush() == {}


def test_a_table_is_synced_to_the_disk_and_never_by_the_thread_that_plays(server, monkeypatch):
    threads = []
    monkeypatch.setattr(os, "fsync", lambda _: threads.append(threading.current_thread()))
    server.table()
    server.restarted()
    assert threads and threading.current_thread() not in threads


def test_a_draft_that_a_killed_server_has_left_is_deleted(tmp_path):
    (tmp_path / ".BCDFGH.json.0123abcd").write_text("{")
    with_sample(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["BCDFGH.json"]


def test_the_sample_with_an_early_pass_opens_and_an_impossible_pass_is_refused(tmp_path):
    sample = json.loads(SAMPLE.with_stem("table-1-early-moves").read_text()) | {"last_used": time.time()}
    (tmp_path / "GOOD.json").write_text(json.dumps(sample))
    (tmp_path / "BAD.json").write_text(json.dumps(sample | {"early_moves": {"3": "hand3 2C 3C 4C > passed3"}}))
    [room] = FakeServer(tmp_path).lobby.rooms.values()
    assert room.code == "GOOD" and room.table.people_to_move == [1, 2, 4]
