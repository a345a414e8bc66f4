"""Vegas and its bankroll, Golf's score and its holes, tied matches, and what the statistics make of them."""

import pytest

from cardtui.games import find, read_record
from cardtui.games.rounds import Rounds
from cardtui.play.game_info import GameInfo
from cardtui.play.report import Report, result_in_words
from cardtui.play.table import Table
from cardtui.store.store import Store
from tests.ui.table.positions import shithead

KLONDIKE, GOLF, SHITHEAD = map(find, ("klondike", "golf", "shithead"))
VEGAS = KLONDIKE.rules({"preset": "vegas"}).options


def test_the_vegas_presets_limit_the_passes():
    assert VEGAS == {"draw": 3, "passes": 3, "scoring": "vegas"}
    assert KLONDIKE.rules({"preset": "vegas-one"}).options == {"draw": 1, "passes": 1, "scoring": "vegas"}


def test_on_a_screen_the_passes_follow_vegas_unless_they_are_set_afterwards():
    options, passes = KLONDIKE.rules().options, []
    for change in (("scoring", "vegas"), ("draw", 3), ("passes", 1), ("scoring", "none"), ("draw", 1)):
        options = KLONDIKE.with_rule(options, *change)
        passes.append(options["passes"])
    assert passes == [1, 3, 1, "unlimited", "unlimited"]


def test_the_bankroll_goes_on_from_deal_to_deal_under_the_same_rules(start):
    client = start("klondike", deal=1, options=VEGAS, settings="auto-home = false").play("column7 > homeS")
    assert client.controller.scorecard.bankroll == -47
    client.leave()
    start("klondike", deal=2, options={**VEGAS, "passes": 1}).play("draw").leave()
    client = start("klondike", deal=3, options=VEGAS)
    assert client.controller.scorecard.parts == ["bankroll -99"]
    assert "Bankroll: -47 (draw 3, Vegas)." in Report.of(KLONDIKE, client.store).sentences()
    assert start("klondike", deal=4, home="other").controller.scorecard.bankroll is None


@pytest.mark.parametrize(
    ("piles", "moves", "score"),
    [({"column1": "9S 5H", "waste": "4C"}, [], 2), ({"column1": "5H", "waste": "4C"}, ["column1 > waste"], -50)],
)
def test_golf_scores_the_cards_left_or_minus_the_stock(piles, moves, score):
    match = read_record({"game": "golf", "start": {"piles": piles}, "moves": moves}).replay()[0]
    assert GOLF.score_of(match.rules, match.state) == score


def test_nine_holes_add_up_and_the_lowest_score_is_the_best(start):
    client, scores = start("golf", rounds=9, new=True), []
    for hole in range(1, 10):
        assert f"hole {hole} of 9" in client.caption
        scores.append(GOLF.score_of(client.match.rules, client.play_to_the_end().match.state))
        assert client.controller.scorecard.parts == [f"total {sum(scores)}"]
        if hole == 4:
            client.leave()
            client = start("golf")
        if hole < 9:
            client.do("new")
    assert f"{sum(scores)} after 9 holes." in client.result
    [variant] = Report.of(GOLF, client.store).statistics.by_variant
    assert (variant.best_score, variant.best_matches) == (min(scores), {9: sum(scores)})


@pytest.mark.parametrize(
    ("places", "leaders"),
    [
        (((1, 2, 3), (3, 2, 1), (1, 2, 3), (3, 2, 1), (2, 2, 2)), [1, 3]),
        (((1, 2, 3, 4), (4, 2, 1, 3), (1, 2, 4, 3)), [1]),
        (((1, 2), (2, 1)), [2]),
        (((2, 1), (1, 2)), [1]),
    ],
    ids=["level in every way", "first more often", "the last round", "the last round, the other way"],
)
def test_a_tie_goes_to_the_most_first_places_and_then_to_the_last_round(places, leaders):
    rounds = Rounds(len(places), places)
    best, second, *_ = rounds.scores(len(places[0]))
    assert best.points == second.points and rounds.leaders(len(places[0])) == leaders


def test_placings_and_matches_enter_the_statistics(start):
    client, places = start("shithead", deal=3, rounds=2, options={"players": 4}, level="easy"), []

    def statistics():
        return Report.of(SHITHEAD, client.store).statistics

    for round in (1, 2):
        assert statistics().matches == (0, 0)
        places.append(client.match.rules.places(client.play_to_the_end().match.state)[1])
        if round == 1:
            client.do("new")
    won = int("You win the match" in client.result)
    assert statistics().matches == (1, won)
    # Giving up is coming last, and loses the match.
    client.do("new").make_opening_moves().run(client.new_games.dealer.close, client.controller.table)
    assert statistics().matches == (2, won)
    assert statistics().placings == [[*places, 4].count(place) for place in (1, 2, 3, 4)]
    assert result_in_words(statistics().recent[-1]) == "4th of 4"


def test_the_result_of_a_level_match_says_what_decided_it(start):
    position = shithead("9H", up1="", down1="")
    match = read_record({"game": "shithead", **position["record"]}).replay()[0]
    with Store(start.folder / "home", timeout=60) as store:
        Table(SHITHEAD, match, GameInfo("normal", rounds=Rounds(2, ((2, 1),))), store=store).save()
        assert store.flush(60)
    client = start("shithead").play("hand1 9H > pile")
    assert "You win the match." in client.result and "so the last round decides" in client.result
    assert Report.of(SHITHEAD, client.store).statistics.matches == (1, 1)


def test_hearts_counts_points_and_places_but_not_moves(start):
    client = start("hearts", deal=7, rounds=1).play_to_the_end()
    points = client.match.rules.round_points(client.match.state)[0]
    assert "Moves" not in client.result and f"of 4 with {points} point" in client.result
    # A hand that is given up has no score.
    client.do("new").make_opening_moves().run(client.new_games.dealer.close, client.controller.table)
    report = Report.of(client.controller.game, client.store)
    assert f"Points a hand: {points:.1f} against normal." in report.sentences()
    assert "fewest moves" not in report.table().titles and result_in_words(report.statistics.recent[-1]) == "4th of 4"
