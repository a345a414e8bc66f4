"""The rules and coaches of Pyramid and TriPeaks."""

from random import Random

import pytest

from cardtui import games
from cardtui.engine import UNSEEN, Match, Unreadable, pack
from cardtui.engine.cards import codes
from cardtui.engine.positions import read_position
from tests.games.patience.positions import play, refusal


def typed(game, rest="waste", **piles):
    """Keys such as `p22` are places."""
    piles = {name.replace("p", "place") if name[1:].isdigit() else name: cards for name, cards in piles.items()}
    return games.read_record({"game": game, "start": {"piles": piles, "rest": rest}}).replay()[0]


def test_pyramids_refusals_name_the_rule():
    match = typed("pyramid", "home", p16="4D", p22="5H", p23="9S", p24="KS", stock="2C")
    assert refusal(match, "place22 > place23") == "5♥ and 9♠ make 14, not 13: 5♥ needs an eight."
    assert refusal(match, "place23 > place16") == "4♦ is not free: 5♥ and 9♠ must go first."
    assert refusal(match, "place22 > home") == "Only a king goes alone: 5♥ needs an eight."
    assert refusal(match, "place24 > place22") == "K♠ and 5♥ make 18, not 13: a king goes alone."
    assert refusal(match, "place22 > waste") == "There is no card in the waste to pair 5♥ with."


def test_pyramid_has_three_passes_and_is_won_with_cards_left_in_the_stock():
    match = play(typed("pyramid", "home", p1="5H", stock="8S 2C"), *["draw"] * 8)
    assert refusal(match, "draw") == "The stock is empty, and all 3 passes are used."
    assert play(match, "waste > place1").outcome.winners and codes(match.state["waste"]) == "2C"


def test_a_place_holds_one_card():
    with pytest.raises(Unreadable, match="a place holds one card, not 2"):
        typed("pyramid", p1="5H 6H")


def test_in_tripeaks_a_card_is_unseen_until_it_is_free():
    match = typed("tripeaks", p10="AS", p19="QH", p20="KD", waste="JC", stock="5D")
    assert match.view().top("place10") == UNSEEN
    assert refusal(match, "place10 > waste") == "That card is face down. It turns up once no card overlaps it."
    assert play(match, "place19 > waste").view().top("place10") == UNSEEN
    assert codes(play(match, "place20 > waste").view()["place10"]) == "AS"


def test_tripeaks_scores_the_nth_card_of_a_chain_n_and_a_peak_15():
    match = typed("tripeaks", p1="AS", p4="QH", p5="KD", p3="6S", p28="9C", waste="JC", stock="5D")
    assert play(match, "place4 > waste", "place5 > waste").state.score == 1 + 2
    assert play(match, "place1 > waste").state.score == 3 + 3 + 15
    assert play(match, "draw", "place3 > waste").state.score == 21 + 1 + 15


def can_be_won(rules, start):
    met, waiting = set(), [start]
    while waiting:
        state = waiting.pop()
        if not rules.cards_to_go(state):
            return True
        if (key := (*(cards for name, cards in state.piles.items() if name != "home"), state.redeals)) not in met:
            met.add(key)
            waiting += [rules.perform(state, move)[0] for move in rules.candidates(state)]
    return False


@pytest.mark.parametrize(
    ("name", "ranks", "rest"), [("pyramid", (5, 6, 7, 8, 13), "home"), ("tripeaks", range(14), "waste")]
)
def test_the_solver_agrees_with_brute_force(name, ranks, rest):
    game, verdicts = games.find(name), []
    rules = game.rules()
    for seed in range(60):
        cards = Random(seed).sample([card for card in pack() if card.rank in ranks], 14)
        piles = {f"place{n}": card.code for n, card in enumerate(cards[:6], 1)}
        piles |= {"waste": codes(cards[6:9]), "stock": codes(cards[9:])}
        state = read_position(rules, {"piles": piles, "rest": rest, "redeals": seed % 3})
        winnable, moves = game.coach(rules).solve(state)
        verdicts.append(winnable)
        assert winnable == can_be_won(rules, state), seed
        assert (not rules.cards_to_go(play(Match(rules, state), *moves).state)) == winnable, seed
    assert min(map(verdicts.count, (True, False))) >= 5


def test_pyramids_hint_keeps_the_last_eight_for_a_five_that_has_no_other_partner():
    match = typed("pyramid", "home", p1="5D", p2="8D", p4="2C", p6="5H", waste="8S", stock="JC 3C 4C")
    advice = games.find("pyramid").coach(match.rules).hint(match.view(), Random(0))
    assert advice.reason == "Draw: a pair now would leave a card without a partner."
