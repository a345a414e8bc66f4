"""The bit masks of the coach's prospects, against runs built card by card under the rules."""

import pytest

from cardtui.games.kings.positions import Positions, mask
from cardtui.games.kings.prospects import falling_prospects, rank_prospects
from cardtui.games.kings.rules import KINGS, Kill, fits, link, progress, reserve_cards
from tests.games.kings.positions import position, random_game


def runs(kill, last, cards):
    """Yield every sequence of these cards that carries on a run from `last`."""
    yield ()
    for card in cards:
        if link(last, card) is kill:
            yield from ((card, *rest) for rest in runs(kill, card, cards - {card}))


def longest_run_with(card, kill, column, reserve):
    cards, longest = {card, *reserve}, 0
    for first in cards:
        if fits(first, column):
            start = progress((*column, first))[kill]
            lengths = [start + len(rest) for rest in runs(kill, first, cards - {first}) if card in (first, *rest)]
            longest = max([longest, *lengths])
    return longest


@pytest.mark.parametrize("kill", [Kill.SUIT, Kill.COLOUR])
def test_prospects_of_a_falling_run_agree_with_the_rules(kill):
    complete = 0
    for state in [state for deal in range(30) for state in random_game(deal).states[::6]]:
        batch, reserve = Positions.of(state, state["deck"]), reserve_cards(state)
        cards = state["deck"] + reserve
        found = falling_prospects(kill, batch.columns.T, batch.reserve)
        for index, name in enumerate(KINGS):
            lengths = {card: longest_run_with(card, kill, state[name], reserve) for card in cards}
            for short, prospects in enumerate(found):
                expected = mask(card for card in cards if lengths[card] >= kill.needs - short)
                assert prospects[index, 0] & mask(cards) == expected
            complete += bool(found.complete[index, 0] & mask(cards))
    assert complete


def test_prospects_of_a_rank_count_the_column_and_the_reserve():
    state = position("5C 5H 3D QS", king1="KC 9C 9H", king2="KH 4H 4S 4D", king3="KD 3S 3H 2C")
    batch, cards = Positions.of(state, state["deck"]), state["deck"] + reserve_cards(state)
    found = rank_prospects(batch.columns.T, batch.reserve, batch.deck)

    def ranks(prospects, column):
        return {card.rank for card in cards if prospects[column, 0] & mask([card])}

    assert ranks(found.complete, 0) == {9, 5}
    assert ranks(found.one_short, 0) == {9, 5}  # Too few threes are left, and the queen is too high.
    assert ranks(found.two_short, 0) == {9, 8, 7, 6, 5, 2, 1}
    assert ranks(found.two_short, 1) == set()
    assert ranks(found.one_short, 2) == {2}
    assert ranks(found.one_short, 3) == {12, 5}
