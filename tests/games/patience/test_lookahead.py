"""Tests of what the table works out by itself: safe cards, games that are as good as won, and dead ends."""

from random import Random

import pytest

from cardtui.engine import Match
from cardtui.games import find
from cardtui.games.patience.lookahead import finishing_line, pays_for_a_redeal
from cardtui.games.patience.progress import is_a_dead_end, way_forward
from cardtui.games.patience.safe_moves import safe_home
from tests.games.patience.positions import dead_end, play, position, up_to


def safe(match):
    move = safe_home(match.rules.piles, match.view())
    return move and str(move)


def finish(match):
    return finishing_line(match.rules, match.view())


def test_a_card_is_safe_once_those_that_could_lie_on_it_are_home():
    assert safe(position("freecell", "QS KS", "KH QH", "JC KC", "KD QC")) is None
    assert safe(position("freecell", "QS KS", "KH QH", "QC KC", "QD KD")) == "column2 QH > homeH"


def test_in_klondike_the_cards_that_may_come_back_must_be_unwanted_too():
    homes = up_to("4", "SHC")
    assert safe(position("klondike", "5H", **homes, **up_to("2", "D"))) is None
    assert safe(position("klondike", "5H", **homes, **up_to("3", "D"))) == "column1 5H > homeH"


def test_in_yukon_a_two_waits_for_the_aces_that_could_carry_cards_onto_it():
    rest = [" ".join(rank + suit for rank in "A23456789TJQK") for suit in "SDC"]
    hearts = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"
    assert safe(position("yukon", hearts, *rest)) is None
    assert safe(position("freecell", hearts, *rest)) == "column1 2H > homeH"


@pytest.mark.parametrize(("draw", "move"), [(1, "waste AS > homeS"), (3, None)])
def test_a_waste_card_is_safe_only_when_drawing_one(draw, move):
    assert safe(position("klondike", waste="AS", options={"draw": draw})) == move


def test_a_game_is_as_good_as_won_only_with_every_card_known():
    assert not finish(position("klondike", "KS|KH", "KD KC", **up_to("Q")))
    assert not finish(position("klondike", "KS KH KD", stock="KC", **up_to("Q")))
    match = position("klondike", "KS KH KD", stock="KC", fields={"redeals": 1}, **up_to("Q"))
    assert play(match, *finish(match)).outcome.winners == (1,)
    assert not finish(position("freecell", "QS KS"))


@pytest.mark.parametrize(("scoring", "pays"), [("standard", True), ("vegas", False)])
def test_finishing_may_cost_a_redeal(scoring, pays):
    match = position("klondike", waste="QS KS", options={"scoring": scoring}, **up_to("J", "S"), **up_to("K", "HDC"))
    assert pays_for_a_redeal(match.rules, match.view(), finish(match)) == pays
    assert play(match, *finish(match)).outcome.winners == (1,)


def test_spider_finishes_by_joining_runs():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
    match = position("spider", run[:11], run[12:23], run[24:], home=" ".join([run] * 7))
    assert len(finish(match)) == 2 and play(match, *finish(match)).outcome.winners == (1,)


def test_a_dead_end_is_found_though_moves_are_left():
    match = position("klondike", *dead_end(), waste="KC", fields={"redeals": 1})
    assert len(match.rules.legal_moves(match.state)) == 2 and is_a_dead_end(match.rules, match.view())


def test_a_card_that_is_two_draws_away_is_hope_enough():
    match = position("klondike", *dead_end(but="4H "), waste="4H KC", fields={"redeals": 1})
    assert list(map(str, way_forward(match.rules, match.view(), 50))) == ["draw", "draw", "waste 4H > column3"]


def test_so_is_one_that_has_not_been_seen():
    match = position("klondike", *dead_end(), stock="KC")
    assert not is_a_dead_end(match.rules, match.view())


def test_a_dead_end_is_found_among_thousands_of_idle_moves():
    columns = (
        "KS QD JS TH 9S 8H 7C",
        "7H",
        "KH QS JD TS 9D 8S",
        "KD QC JH TC 9H 8C",
        "",
        "6H 6C 7S|8D",
        "7D TD KC|QH JC",
    )
    homes = up_to("6", "SD") | up_to("5", "HC")
    match = position("klondike", *columns, waste="9C", fields={"redeals": 1}, **homes)
    assert way_forward(match.rules, match.view(), 500) is None and is_a_dead_end(match.rules, match.view())


@pytest.mark.parametrize(
    ("name", "options"), [("klondike", {"draw": 3}), ("spider", {"suits": 4}), ("yukon", {}), ("freecell", {})]
)
def test_no_position_with_a_way_forward_is_called_a_dead_end(name, options):
    rules, dead_ends = find(name).rules(options), 0
    for deal in range(1, 9):
        match, rng = Match.dealt(rules, deal), Random(deal)
        while not match.outcome and match.at < 150:
            if is_a_dead_end(rules, match.view()):
                assert not way_forward(rules, match.view(), 300), (deal, match.at)
                dead_ends += 1
                break
            match.play(rng.choice(rules.legal_moves(match.state)))
    assert dead_ends
