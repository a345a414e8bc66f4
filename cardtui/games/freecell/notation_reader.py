"""Reading FreeCell's standard notation, in which `3a` moves a card from column 3 to the first cell."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardtui.engine import Move
from cardtui.games.patience.choices import moves_between
from cardtui.games.patience.parts import home_of
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.safe_moves import safe_home
from cardtui.games.patience.state import PatienceState

HOME = "h"
PILES = {str(number): f"column{number}" for number in range(1, 9)}
PILES |= {letter: f"cell{number}" for number, letter in enumerate("abcdefgi", 1)}

# After a v, fc-solve gives the number of cards in hexadecimal.
_WORD = re.compile(r"(?P<source>[1-8a-gi])(?:-?>|[-→])?(?P<target>[1-8a-i])(?:v(?P<count>1[0-3]|[1-9a-d]))?")


class _Convention(NamedTuple):
    """What writers of the notation disagree on."""

    whole_runs: bool
    """Whether a move to an empty column takes as many cards as it can, instead of one."""
    autoplay: bool
    """Whether safe cards go home after each move without being written down, as in Microsoft's FreeCell."""


_OURS = _Convention(whole_runs=False, autoplay=False)
_CONVENTIONS = (
    _OURS,
    _Convention(whole_runs=True, autoplay=False),
    _Convention(whole_runs=True, autoplay=True),
    _Convention(whole_runs=False, autoplay=True),
)
_MOST_TRIES = 10_000


def split_notation(text: str) -> list[str]:
    words = re.findall(r"[^\s,;]+", text.lower())
    return words if all(map(_WORD.fullmatch, words)) else []


def read_notation(rules: PatienceRules, start: PatienceState, written: Sequence[Move | str]) -> tuple[Move, ...]:
    """Use the first convention under which every move is legal. With none, ours shows which move is refused."""
    parsed = tuple(item for item in written if isinstance(item, Move))
    if len(parsed) == len(written):
        return parsed
    for convention in _CONVENTIONS:
        moves, is_legal = _read(rules, start, written, convention)
        if is_legal:
            return moves
    return _read_as_a_win(rules, start, written) or _read(rules, start, written, _OURS)[0]


def _read(
    rules: PatienceRules, state: PatienceState, written: Sequence[Move | str], convention: _Convention
) -> tuple[tuple[Move, ...], bool]:
    moves, is_legal = [], True
    for item in written:
        move = item if isinstance(item, Move) else _move(rules, state, item, convention.whole_runs)
        moves.append(move)
        is_legal = is_legal and not rules.check(state, move)
        if is_legal:
            state, _ = rules.perform(state, move)
            while convention.autoplay and (safe := safe_home(rules.piles, state)):
                moves.append(safe)
                state, _ = rules.perform(state, safe)
    return tuple(moves), is_legal


def _read_as_a_win(rules: PatienceRules, start: PatienceState, written: Sequence[Move | str]) -> tuple[Move, ...]:
    """`fc-solve -sn` moves any number of cards to an empty column without saying so. Only a win shows how many."""
    stack: list[tuple[PatienceState, tuple[Move, ...]]] = [(start, ())]
    for _ in range(_MOST_TRIES):
        if not stack:
            break
        state, moves = stack.pop()
        if len(moves) == len(written):
            if rules.piles.at_home(state) == len(rules.pack):
                return moves
            continue
        item = written[len(moves)]
        move = item if isinstance(item, Move) else _move(rules, state, item, whole_runs=False)
        if rules.check(state, move):
            continue
        length_is_unsaid = isinstance(item, str) and "v" not in item
        choices = moves_between(rules, state, move.source, move.target) if length_is_unsaid else [move]
        stack += [(rules.perform(state, choice)[0], (*moves, choice)) for choice in choices]
    return ()


def _move(rules: PatienceRules, state: PatienceState, word: str, whole_runs: bool) -> Move:
    parts = _WORD.fullmatch(word)
    assert parts
    source = PILES[parts["source"]]
    cards = state[source][-1:]
    if parts["target"] == HOME:
        # An empty source is refused whichever foundation is named.
        target = home_of(cards[0]) if cards else rules.piles.foundations[0]
    else:
        target = PILES[parts["target"]]
    if count := parts["count"]:
        number = int(count) if count.isdigit() else int(count, 16)
        if number > len(state[source]):
            # The rules refuse a place in a column, so too large a number is not cut down silently.
            return Move(source=source, target=target, place=number)
        cards = state[source][-number:]
    elif cards and target in rules.piles.columns and (state[target] or whole_runs):
        return moves_between(rules, state, source, target)[0]
    return Move(source=source, cards=cards, target=target)
