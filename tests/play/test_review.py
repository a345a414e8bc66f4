"""Stepping through a game, without a screen."""

from cardtui.engine import Match
from cardtui.games import find
from cardtui.play.replies import OpenReview
from cardtui.play.review import Review
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table
from tests.play.contexts import context_for, controller_of


def test_the_review_counts_the_viewers_own_moves_as_the_result_does():
    game = find("machiavelli")
    match = Match.dealt(game.rules({"players": 3}), 3)
    for _ in range(7):
        assert not match.play(match.rules.parse("end"))
    table = Table(game, match, seats=[Seat("Ann"), Seat("Ben"), Seat("Cy")])
    reviews = [Review(context_for(None), OpenReview(table, seat, "table")) for seat in (1, 2, 3, WATCHER)]
    assert [review.progress for review in reviews] == [f"move {n} of {n}" for n in (3, 2, 2, 7)]
    assert [controller_of(table, seat).own_moves for seat in (1, 2, 3)] == [3, 2, 2]

    review, shown = reviews[1], []
    for at in range(8):
        review.go_to(at)
        shown.append(review.progress)
    assert shown == [f"move {n} of 2" for n in (0, 0, 1, 1, 1, 2, 2, 2)]
