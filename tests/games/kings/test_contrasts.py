import re
from itertools import permutations
from random import Random

import pytest

from cardtui.engine.chance import shuffled
from cardtui.games.kings.choice import Choice
from cardtui.games.kings.contrasts import contrasts
from cardtui.games.kings.explanations import explain
from cardtui.games.kings.kills import killing_cards
from cardtui.games.kings.rules import DRAW, KINGS, bust_chance, fits, killed_by, reserve_cards
from tests.games.kings.positions import LOW, RULES, position, random_game

TWO_LOW = {"king3": "KD AD", "king4": "KS AS"}


def compared(state, worse, better):
    view = RULES.view(state, 1)
    return contrasts(*(Choice(RULES, view, (RULES.parse(str(move)),)) for move in (worse, better)))


@pytest.mark.parametrize(
    ("state", "worse", "better", "fault", "merit"),
    [
        (
            position(drawn="3C", king2="KH 4H"),
            "drawn > king1",
            "drawn > king2",
            "drops 10 ranks, shutting out 35 unseen cards",
            "that shuts out 3",
        ),
        (
            position("QC QH QD 2S", **LOW),
            "draw",
            "reserve4 > king1",
            "risks a bust: 37 of 40 cards would fit nowhere",
            "that frees a cell first",
        ),
        (
            position("QC 3H 3D 2S"),
            "draw",
            "reserve1 > king1",
            "forces the next card under a king, however bad",
            "that frees a cell first",
        ),
        (
            position("9S 8C", king1="KC 9C 9H"),
            "reserve2 > king1",
            "reserve1 > king1",
            "blocks a kill of K♣ that you hold the cards for",
            "that kills him",
        ),
        (
            position("9S 9D", king1="KC 9C", king2="KH TH"),
            "reserve1 > king2",
            "reserve1 > king1",
            "uses up a card that you need to kill K♣",
            "9♦ can then kill him",
        ),
        (
            position(drawn="7S", king1="KC JH 9H 8H", king2="KH 8S"),
            "drawn > king1",
            "drawn > king2",
            "breaks the run J♥ 9♥ 8♥, 1 short of four of a suit",
            "that keeps the run",
        ),
        (
            position("QH JH", **LOW | {"king1": "KC"}),
            "reserve2 > king1",
            "reserve1 > king1",
            "leaves Q♥ stuck in the reserve for good",
            "place the awkward card while you can",
        ),
        (
            position(drawn="9H", king1="KC QC", king2="KH TH", **TWO_LOW),
            "drawn > king1",
            "drawn > king2",
            "leaves 14 unseen cards with no place under a king",
            "that leaves 2",
        ),
        (
            position(drawn="AH", king1="KC 9H 8H 7H", king2="KH AC AS", king3="KD 5D 4D 3D AD"),
            "drawn > king1",
            "drawn > king2",
            "loses the game: K♥ cannot be killed without it",
            "K♥ can then still be killed",
        ),
        (position("QH"), "reserve1 > king2", "draw", "decides too soon, while a free cell makes a draw safe", ""),
    ],
)
def test_the_weightiest_difference_between_two_moves(state, worse, better, fault, merit):
    assert compared(state, worse, better)[0][1:3] == (fault, merit)


def can_kill(column, cards):
    longer = ((card, (*column, card)) for card in cards if fits(card, column))
    return any(killed_by(built) or can_kill(built, set(cards) - {card}) for card, built in longer)


def test_a_kill_is_found_exactly_when_there_is_one():
    rng, found = Random(1), 0
    for state in (state for deal in range(12) for state in random_game(deal).states[::2]):
        for column in (state[name] for name in KINGS if not killed_by(state[name])):
            cards = tuple(shuffled(state["deck"], rng)[:7])
            kill = killing_cards(column, cards)
            assert bool(kill) == can_kill(column, cards)
            for card in kill:
                assert fits(card, column) and card not in column
                column += (card,)
            assert bool(killed_by(column)) == bool(kill)
            found += bool(kill)
    assert found > 50


def test_what_is_said_against_a_move_is_true_of_the_position():
    checked = set()
    full = position("QC 9H 5D 2S", king1="KC 8C", king2="KH 6H", **TWO_LOW)
    for state in (full, *(state for deal in range(14) for state in random_game(deal).states[3:-1:4])):
        moves = [move for move in RULES.legal_moves(state) if move == DRAW or move.target in KINGS][:3]
        assert not any(compared(state, move, move) for move in moves[:1])
        for worse, better in permutations(moves, 2):
            after = state if worse == DRAW else RULES.perform(state, worse)[0]
            columns = [after[name] for name in KINGS if not killed_by(after[name])]
            high = [card for card in after["deck"] if all(card.rank > column[-1].rank for column in columns)]
            no_place = [card for card in after["deck"] if not any(fits(card, column) for column in columns)]
            counts = {
                r"bust: (\d+) of": bust_chance(RULES, RULES.view(after, 1))[0],
                r"(\d+) unseen cards? too high": len(high),
                r"(\d+) unseen cards? with no place": len(no_place),
            }
            if worse != DRAW:
                last, card = after[worse.target][-2:]
                counts[r"drops (\d+)"] = last.rank - card.rank
                counts[r"shutting out (\d+) unseen"] = sum(
                    card.rank < other.rank <= last.rank for other in after["deck"]
                )
            for contrast in compared(state, worse, better):
                for pattern, number in counts.items():
                    if said := re.search(pattern, contrast.fault):
                        assert int(said[1]) == number
                        checked.add(pattern)
                if "reserve" in contrast.fault and "shuts" not in contrast.fault:
                    named = [card for card in reserve_cards(after) if str(card) in contrast.fault]
                    assert not any(fits(card, column) for card in named for column in columns)
    assert len(checked) == 5


def test_a_hint_gives_an_idea_first_only_if_another_move_is_tempting():
    view = RULES.view(position("QH 5C 4D 2S", king1="KC 6C 6H", king2="KH"), 1)
    advice = explain(RULES, view, RULES.parse("reserve1 > king2"), certain=False)
    assert advice.reason.startswith("Put Q♥ under K♥: putting 5♣ under 6♥ instead breaks the run 6♣ 6♥")
    assert advice.teasers == (("Look for the kings that are nearest to being killed.", ()),)
    assert not explain(RULES, RULES.view(position(), 1), DRAW, certain=False).teasers
