"""Everybody's first try at the deal of the day."""

from functools import partial

import pytest

from cardtui.engine import Match, Record, Unreadable
from cardtui.games import find, read_record
from cardtui.games.layout import Play
from cardtui.play.game_info import GameInfo
from cardtui.play.table import Table
from cardtui.server.club import daily_board
from cardtui.server.club.daily_board import Try
from tests.ui.table.positions import KINGS_TO_LOSE, KINGS_TO_WIN

DAY = "2027-01-02"


def begin(visit, position, **info):
    match = read_record({"game": "kings", **position["record"]}).replay()[0]
    table = Table(find("kings"), match, GameInfo(**{"daily": DAY, **info}), scheduler=visit.lobby._scheduler)
    visit.solo.follow(table)
    return table


def move(table, *moves):
    for each in moves:
        assert not table.play(1, Play((table.match.rules.parse(each),)))


def board(server, game="kings", day=DAY):
    rows = server.club.read(partial(daily_board.board, day, find(game)))
    return [(row.rank, row.name, row.first_try.result, bool(row.first_try.assisted)) for row in rows]


def test_only_the_first_try_counts_as_it_first_ended(server):
    ann, ben, cy, di = map(server.member, ("Ann", "Ben", "Cy", "Di"))
    lost = begin(ann, KINGS_TO_LOSE)
    move(lost, "draw")
    lost.go_to(1, 0)
    move(begin(ann, KINGS_TO_WIN), "draw", "drawn > king1")
    begin(ben, KINGS_TO_WIN)
    move(begin(ben, KINGS_TO_WIN), "draw", "drawn > king1")
    helped = begin(cy, KINGS_TO_WIN)
    helped.mark_assisted()
    move(helped, "draw", "drawn > king1")
    begin(di, KINGS_TO_WIN)
    expected = [(1, "Cy", "won", True), (2, "Ann", "lost", False), (3, "Ben", "gave up", False)]
    assert board(server.restarted()) == [*expected, (None, "Di", "playing", False)]


def test_guests_late_tries_and_other_games_are_not_on_the_board(server):
    begin(server.member("Gus", guest=True), KINGS_TO_WIN)
    for info in ({"late": True}, {"daily": ""}, {"puzzle": 3}):
        begin(server.member("Ann"), KINGS_TO_WIN, **info)
    assert board(server) == []


def test_anothers_cards_show_only_once_both_tries_are_over(server):
    ann, ben = server.member("Ann"), server.member("Ben")

    def cards(of, viewer):
        return server.club.read(partial(daily_board.match_of, DAY, "kings", of.visitor.id, viewer.visitor.id))

    move(begin(ann, KINGS_TO_LOSE), "draw")
    for prepare in (lambda: None, lambda: begin(ben, KINGS_TO_LOSE)):
        prepare()
        with pytest.raises(Unreadable, match="once you have finished your own"):
            cards(ann, ben)
    with pytest.raises(Unreadable, match="not over yet"):
        cards(ben, ann)
    move(ben.solo.table, "draw")
    assert cards(ann, ben).outcome


def note(server, game, name, day=DAY, **facts):
    attempt = Try(server.member(name).visitor.id, name, "", "", "won", False, 60, 50, None)._replace(**facts)
    record = Record.of(Match.dealt(find(game).rules(), 1))
    server.club.write(partial(daily_board.note_try, day, game, attempt, record))


@pytest.mark.parametrize(
    ("game", "worse"),
    [
        ("klondike", {"result": "lost", "score": 900}),
        ("klondike", {"assisted": True, "score": 900}),
        ("klondike", {"score": 4, "moves": 1}),
        ("golf", {"score": 6, "moves": 1}),
        ("klondike", {"moves": 51, "seconds": 1}),
        ("klondike", {"seconds": 61}),
    ],
)
def test_the_ranking(server, game, worse):
    note(server, game, "Ann", **{"score": 5, **worse})
    for name in ("Ben", "Cy"):
        note(server, game, name, score=5)
    assert [row[:2] for row in board(server, game)] == [(1, "Ben"), (1, "Cy"), (3, "Ann")]


def test_other_rules_are_ranked_apart_and_old_days_go(server):
    note(server, "klondike", "Old", day="2026-12-30")
    note(server, "klondike", "Ann", variant="draw 1", result="lost")
    note(server, "klondike", "Ben", variant="draw 3")
    assert [row[0] for row in board(server, "klondike")] == [1, 1] and board(server, "klondike", "2026-12-30") == []
