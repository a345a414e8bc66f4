"""The lists of the cards that are known to be in each hand, burned, or not seen yet."""

from random import Random

import pytest

from cardtui.engine import UNSEEN, Match
from cardtui.engine.cards import codes
from cardtui.engine.chance import pick
from cardtui.games import find
from cardtui.games.scene import Size
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table
from cardtui.ui.art.card_lists import draw_lists
from cardtui.ui.art.faces import Deck
from tests.games.shithead.tables import EVERY_OPTION, reshuffled, table

GAME = find("shithead")
NAMES = ("Ann", "Ben", "Cy", "Di", "Maximilian")


def lists_for(match, seat, state=None):
    viewer = Table(GAME, match, seats=[Seat(name=name) for name in NAMES[: match.rules.seats]]).seat_view(seat)
    return viewer.layout.text.card_lists(viewer.view_of(state or match.state))


def some_positions(options, deal):
    """Play at random, and yield the match now and then, with the cards that have been face up so far."""
    match, rng, shown = Match.dealt(GAME.rules(options), deal), Random(deal), set()
    while not match.outcome and match.at < 120:
        shown |= {card for pile in match.rules.view(match.state, WATCHER).piles.values() for card in pile}
        if match.at % 30 == 14:
            yield match, shown
        match.play(pick(match.rules.legal_moves(match.state), rng))
        shown |= {card for event in match.entries[-1].events if event.kind == "reveal" for card in event.cards}


def test_a_hand_lists_what_was_taken_up_and_not_played_since():
    piles = {"hand1": "4S 6S KS", "hand2": "7H 2D", "pile": "9S 3H 9D", "down1": "5C", "fields": {"turn": 2}}
    match = table("take", "hand1 4S > pile", "hand2 9D > pile", **piles)
    ben, own, burned, unseen = lists_for(match, 1)
    assert (ben.heading, codes(ben.known), len(ben.cards)) == ("Ben: 4 in hand, 2 known, 2 unknown", "3H 9S", 4)
    assert own.heading == "You: 2 in hand, none known to the others"
    assert (burned.heading, codes(unseen.cards)) == ("Burned: 43 cards", "2D 5C 7H")


@pytest.mark.parametrize("deal", range(0, len(EVERY_OPTION), 7))
def test_the_lists_are_true_and_give_no_card_away(deal):
    for match, shown in some_positions(EVERY_OPTION[deal], deal):
        rules, state = match.rules, match.state
        for seat in range(rules.seats + 1):
            *hands, burned, unseen = lists = lists_for(match, seat)
            assert lists == lists_for(match, seat, reshuffled(rules, state, seat, Random(seat)))
            assert set(burned.cards) == set(state["burned"]) and not shown & set(unseen.cards)
            assert len(hands) == sum(bool(state[f"hand{each + 1}"]) for each in range(rules.seats))
            for listed in hands:
                hand = state[f"hand{seat if listed.title == 'You' else NAMES.index(listed.title) + 1}"]
                assert set(listed.known) == set(hand) & shown
                assert listed.cards.count(UNSEEN) == len(set(hand) - shown)


@pytest.mark.parametrize("room", [Size(56, 17), Size(46, 27), Size(66, 21), Size(112, 37)])
def test_every_card_of_the_lists_is_drawn(room):
    for deal in range(5):
        for match, _ in some_positions({"players": 5}, deal):
            lists = lists_for(match, WATCHER)
            drawn = "\n".join("".join(char for char, _ in row) for row in draw_lists(lists, room, Deck()).rows)
            assert all(each.heading in drawn for each in lists)
            assert all(str(card) in drawn for each in lists for card in each.known)
