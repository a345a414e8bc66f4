from random import Random

import pytest

from cardtui.engine.chance import shuffled
from cardtui.games.kings.rules import KINGS, RESERVES, reserve_cards
from cardtui.games.kings.solver import solve
from tests.games.kings.positions import COACH, RULES, THREE_DEAD, played, position, with_deck_of


def can_win(state, seen):
    """Return whether any sequence of legal moves wins, using none of the solver's short cuts."""
    if state.outcome:
        return bool(state.outcome.winners)
    key = (
        *(state[name] for name in ("deck", "drawn", *KINGS)),
        *(state[name] for name in RESERVES[6:]),
        frozenset(reserve_cards(state)),
    )
    if key in seen:
        return False
    seen.add(key)
    return any(can_win(RULES.apply(state, move)[0], seen) for move in RULES.legal_moves(state))


def endgame(seed):
    """Return a position with two kings alive and a few cards left.

    Some seeds give a drawn card, or a card in a cell that is not open yet.
    """
    rng = Random(seed)
    state = position(king1="KC 9C 8C", king2="KH 5H 5S", king3=THREE_DEAD["king3"], king4=THREE_DEAD["king4"])
    cards = shuffled([card for card in state["deck"] if card.rank in (2, 5, 8, 11, 12)], rng)
    places = [*RESERVES[: 5 + seed % 3], *["drawn"] * (seed % 2)]
    state = state.with_piles({"deck": tuple(cards), **{name: (cards.pop(),) for name in places}})
    return with_deck_of(state.with_piles({"deck": tuple(cards)}), seed % 4)


def test_verdicts_agree_with_trying_every_move():
    verdicts = []
    for seed in range(48):
        state = endgame(seed)
        winnable, moves = COACH.solve(state)
        assert winnable is can_win(state, set()), seed
        assert not winnable or played(state, *moves).outcome.winners
        verdicts.append(winnable)
    assert min(verdicts.count(True), verdicts.count(False)) >= 10


def test_a_narrow_search_never_calls_a_winnable_deal_lost():
    verdicts = set()
    for deal in range(20):
        assert played(RULES.deal(deal), *COACH.solve(RULES.deal(deal)).moves).outcome.winners
        verdicts.add(solve(RULES, RULES.deal(deal), (1,)).winnable)
    assert verdicts == {True, None}


@pytest.mark.parametrize(("deck", "winnable"), [("9S QH", False), ("QH 9S", True)])
def test_the_order_of_the_deck_decides(deck, winnable):
    state = position("QS QD QC JS JD JC JH", king1="KC 9C 9H", deck=deck, **THREE_DEAD)
    assert COACH.solve(state).winnable is winnable


def test_a_card_in_a_closed_cell_takes_up_no_room():
    state = position("QS QD QC JS JD JC", reserve8="JH", king1="KC 9C 9H", deck="9S QH", **THREE_DEAD)
    assert played(state, *COACH.solve(state).moves).outcome.winners
