"""Typed positions for the tests of Kill the Kings."""

from random import Random

from cardtui.engine import Match
from cardtui.engine.chance import pick
from cardtui.engine.positions import read_position
from cardtui.games.kings import GAME

RULES = GAME.rules()
COACH = GAME.coach(RULES)
BARE = {"king1": "KC", "king2": "KH", "king3": "KD", "king4": "KS"}
LOW = {"king1": "KC 2C", "king2": "KH 2H", "king3": "KD AD", "king4": "KS AS"}
THREE_DEAD = {"king2": "KH 4H 4S 4D", "king3": "KD 6D 6S 6H", "king4": "KS 7S 7H 7D"}


def position(reserve="", **piles):
    cells = {f"reserve{number}": card for number, card in enumerate(reserve.split(), 1)}
    return read_position(RULES, {"piles": {**BARE, **cells, **piles}})


def with_deck_of(state, count):
    """Return the position with only the deck's top `count` cards left, as it might be late in a game."""
    return RULES.judged(state.with_piles({"deck": state["deck"][len(state["deck"]) - count :]}))


def played(state, *moves):
    match = Match(RULES, state)
    for move in moves:
        assert match.play(RULES.parse(str(move))) is None, move
    return match


def random_game(deal):
    match, rng = Match.dealt(RULES, deal), Random(deal)
    while not match.outcome:
        match.play(pick(RULES.legal_moves(match.state), rng))
    return match


def hinted_game(deal):
    match = Match.dealt(RULES, deal)
    while not match.outcome:
        (move,) = COACH.hint(match.view(), match.rng()).moves
        assert match.play(move) is None
    return match
