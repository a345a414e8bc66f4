"""Stepping through a game, and the coach's marks on it, without a screen."""

from cardtui.engine import Match
from cardtui.games import find
from cardtui.play.replies import OpenReview
from cardtui.play.review import Review
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table
from tests.play.contexts import context_for, controller_of
from tests.ui.table.positions import KINGS_TO_LOSE, kings, machiavelli, shithead, with_moves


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


def test_the_coach_marks_a_machiavelli_turn_that_could_have_laid_more_and_shows_how(start):
    position = machiavelli("8H 2S", "5H 6H 7H", hand2="4H", reserve="3H")
    review = start(**with_moves(position, "end", "hand2 3H 4H > meld1", "end")).review
    assert "To lay it: add 8♥ to 5♥ 6♥ 7♥." in review.message().text
    review.show_better()
    assert "8H" in [card.code for card in review.view()["meld1"]]


def test_the_coachs_line_shows_a_split_as_one_step_and_names_it(start):
    position = machiavelli("5H 2S", "3H 4H 5H 6H 7H", hand2="8H", reserve="9H")
    review = start(**with_moves(position, "end", "hand2 8H 9H > meld1", "end")).review
    assert list(map(str, review.lit_moves)) == ["hand1 5H > meld1"]
    review.show_better()
    assert len(review.view().melds) == 2 and review.message().text.startswith("Split a run: drop 5♥")


def test_the_coach_says_whether_a_lost_kings_deal_could_have_been_won_and_marks_the_slip(start):
    review = start(**with_moves(KINGS_TO_LOSE, "draw")).review
    review.step(1)
    assert "could not" in review.prompt()
    piles = KINGS_TO_LOSE["record"]["start"]["piles"] | {"king1": "KC 3C 3H", "deck": "9S 3S", "reserve7": ""}
    review = start(**with_moves(kings(**piles), "draw", "drawn > reserve7", "draw")).review
    assert "could be won" in review.message().text + review.prompt()
    review.later_mark()
    assert "3♠" in review.message().text and review.at > 0


def test_the_coach_marks_the_shithead_move_that_it_disagrees_with(start):
    position = shithead("AC", up1="", down1="", hand2="KS", up2="", down2="", pile="7S")
    review = start(**with_moves(position, "take", "hand2 KS > pile")).review
    assert review.marks == [0] and "A♣" in review.message().text
