"""Replaying the opponents' turns in a game that goes on."""

from cardtui.engine import UNSEEN, Match
from cardtui.games import find
from cardtui.play.replay import TurnReplay
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table
from tests.ui.table.positions import REBUILD, REBUILT, machiavelli, with_moves


def test_the_replay_opens_before_the_rebuild_and_tells_each_step(start):
    client = start(**REBUILT)
    assert client.controller.has_missed_a_rebuild
    replay = TurnReplay(*client.do("replay").prompt)
    assert replay.at == 1 and "before North's turn" in replay.message().text
    assert list(map(str, replay.lit_moves)) == [REBUILD[0]] and replay.progress == "North, step 0 of 3"
    replay.step(1)
    assert "8♥" in replay.message().text and [card.code for card in replay.view()["meld2"]] == ["8H"]
    assert replay.lit_moves == (), "the next move comes from a hidden hand"
    replay.step(10)
    assert replay.view() == client.controller.view() and not client.info.assisted


def test_there_is_nothing_to_replay_until_an_opponent_has_laid_a_card(start):
    client = start(**with_moves(machiavelli("2S", "5H 6H 7H", hand2="KD", reserve="3C 4C 5D"), "end", "end"))
    assert "No opponent has laid a card" in client.do("replay").said and not client.controller.has_missed_a_rebuild


def test_a_replay_shows_each_viewer_just_what_they_saw_at_the_time():
    game = find("machiavelli")
    match = Match.dealt(game.rules({"players": 3}), 5)
    coach = game.coach(match.rules)
    for _ in range(15):
        for move in coach.play(match.view(), "normal", match.rng()):
            match.play(move)
    table = Table(game, match, seats=[Seat("Ann"), Seat("Ben"), Seat("Cy")])
    for seat in (WATCHER, 1, 2, 3):
        replay = TurnReplay(table, seat)
        assert replay.at in replay.marks and all(match.states[mark].turn != seat for mark in replay.marks)
        for at in range(match.at + 1):
            replay.go_to(at)
            assert replay.view() == table.seat_view(seat).view(at) and set(replay.view()["hand2"]) == {UNSEEN}
