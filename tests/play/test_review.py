"""Stepping through a game, without a screen."""

from cardtui.engine import Match
from cardtui.games import find
from cardtui.play.controller import Controller
from cardtui.play.review import Review
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table


def test_the_review_counts_the_viewers_own_moves_as_the_result_does():
    game = find("machiavelli")
    match = Match.dealt(game.rules({"players": 3}), 3)
    for _ in range(7):
        assert not match.play(match.rules.parse("end"))
    table = Table(game, match, seats=[Seat("Ann"), Seat("Ben"), Seat("Cy")])
    chairs = [Controller(table, seat) for seat in (1, 2, 3)]
    assert (
        [Review(controller).moves_in_all for controller in chairs]
        == [controller.own_moves for controller in chairs]
        == [3, 2, 2]
    )
    assert Review(Controller(table, WATCHER)).moves_in_all == 7

    review, counts = Review(chairs[1]), []
    for at in range(8):
        review.go_to(at)
        counts.append(review.moves_shown)
    assert counts == [0, 0, 1, 1, 1, 2, 2, 2]
