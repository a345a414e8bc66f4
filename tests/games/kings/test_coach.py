from random import Random

import pytest

from cardtui.engine import Match
from cardtui.engine.chance import shuffled
from cardtui.games.kings.expectimax import expected_chances
from cardtui.games.kings.network import trained
from cardtui.games.kings.positions import CARDS, EXTENDED, REFUSED, Positions, column_number, number
from cardtui.games.kings.rules import KINGS, fits
from tests.games.kings.positions import COACH, LOW, RULES, THREE_DEAD, position, random_game, with_deck_of


def hint(state):
    return COACH.hint(RULES.view(state, 1), Random(0))


def test_the_coach_s_columns_follow_the_rules():
    columns = {state[name] for deal in range(60) for state in random_game(deal).states for name in KINGS}
    for column in columns:
        for card in CARDS[:48]:
            expected = column_number((*column, card)) if fits(card, column) else REFUSED
            assert EXTENDED[column_number(column), number(card)] == expected


def test_hints_are_legal_short_and_blind_to_the_deck():
    for deal in range(6):
        for state in random_game(deal).states[:-1]:
            advice = hint(state)
            assert RULES.check(state, advice.moves[0]) is None
            assert len(advice.reason) < 120
            assert hint(state.with_piles({"deck": tuple(shuffled(state["deck"], Random(deal)))})) == advice


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (position(), "draw", "Draw: a reserve cell is free, so it is safe, and you will know one more card."),
        (position(drawn="9H", **LOW), "drawn > reserve1", "Keep 9♥ in the reserve: it fits under no king."),
        (position("QC QH QD QS", **LOW), "draw", "Draw: no reserve card fits, and 36 of 40 cards would lose."),
        (
            position(king1="KC 9C 9H", drawn="9S", **THREE_DEAD),
            "drawn > king1",
            "Put 9♠ under 9♥: three of a rank kills K♣ and wins the game.",
        ),
        (
            position("2C 8C 5C", king1="KC 9C", **THREE_DEAD),
            "reserve2 > king1",
            "Put 8♣ under 9♣: from here you can win for certain.",
        ),
    ],
)
def test_a_hint_and_its_reason(state, move, reason):
    assert hint(state)[:2] == ((RULES.parse(move),), reason)


def test_a_hint_copes_with_more_reserve_cards_than_cells():
    match = Match(RULES, position("QC 9H 9D 8S 3C 3D 5H JS"))
    while not match.outcome and match.at < 5:
        assert match.play(hint(match.state).moves[0]) is None


def test_looking_ahead_counts_a_repeated_position_once_and_gives_each_row_its_own_chance():
    state = with_deck_of(position("9S 2C", **THREE_DEAD | {"king1": "KC 9C 8H"}), 20)
    swapped = state.with_piles({"king1": state["king2"], "king2": state["king1"]})
    other = state.with_piles({"reserve1": ()})
    parts = [Positions.of(each, each["deck"]) for each in (state, other, swapped)]
    distinct, which = Positions.joined(parts).distinct()
    assert len(distinct) == 2 and which[0] == which[2] != which[1]
    alone = [expected_chances(trained(), part, 2)[0] for part in parts]
    assert alone[0] != pytest.approx(alone[1], abs=1e-3)
    assert expected_chances(trained(), Positions.joined(parts), 2) == pytest.approx(alone, abs=1e-5)
