from random import Random

import pytest

from cardtui.engine import Match
from cardtui.games.shithead.coach import ShitheadCoach
from cardtui.games.shithead.opponents import normal
from cardtui.games.shithead.playout import Playouts
from cardtui.games.shithead.rules import READY, ShitheadRules
from cardtui.games.shithead.search import CLEAR_GAIN, Search
from cardtui.games.shithead.swapping import explain_swap
from tests.games.shithead.tables import table


def about_to_swap(deal, players, seat):
    match = Match.dealt(ShitheadRules({"players": players}), deal)
    while match.state.turn != seat:
        for move in normal(match.rules, match.view()):
            match.play(move)
    return match


def follow_hints(match):
    """Follow the hints until the seat to move is ready, and return their reasons."""
    coach, seat, reasons = ShitheadCoach(match.rules), match.state.turn, []
    while match.state.turn == seat:
        advice = coach.hint(match.view(), match.rng())
        reasons.append(advice.reason)
        match.play(*advice.moves)
    return reasons


def test_the_best_cards_usually_go_face_up():
    match = about_to_swap(7, players=2, seat=1)
    assert all("best cards" in reason for reason in follow_hints(match))
    assert {card.code for card in match.state["up1"]} == {"5H", "KH", "8S"}


def test_a_six_goes_face_up_in_place_of_a_queen_because_the_gain_holds_in_fresh_trials():
    match = about_to_swap(831246, players=5, seat=5)
    search = Search(match.rules, Playouts(match.rules), match.view())
    chosen, usual, rng = search.best(match.rng()).untried(), search.choices()[0], Random(1)
    assert "swap 6D QC" in map(str, chosen.moves)
    while len(chosen.scores) < 1_000:
        search.try_out((chosen, usual), rng)
    gain, error = chosen.lead_over(usual)
    assert gain > max(CLEAR_GAIN, 4 * error)
    assert (
        "Put 6♦ face up in place of Q♣: keep Q♣ 2♦ in hand to avoid an early pile, which is costly with only 7 to draw."
    ) in follow_hints(match)


@pytest.mark.parametrize(
    ("hand", "up", "swap", "words"),
    [
        ("4D 8C 2S", "KS 8S 5D", "8C KS", "with 8♠ 8♣ together face up, you can play them in one turn"),
        ("3D 7C 8S", "8H KS AD", "7C 8H", "with 8♠ 8♥ together in your hand"),
        ("3D 7C 8S", "QH KS AD", "8S QH", "keep Q♥ in hand to avoid an early pile"),
        ("3D TC 2S", "4H KS AD", "TC 4H", "your better cards belong there"),
        ("3D TC 6S", "4H KS AD", "TC 4H", "your best cards belong there"),
    ],
)
def test_the_reason_says_what_the_swap_is_for(hand, up, swap, words):
    match = table(fields={"swapping": 2}, hand1=hand, up1=up, hand2="9H", deck="3C 4C")
    assert words in explain_swap(match.rules, match.view(), (match.rules.parse(f"swap {swap}"), READY))
