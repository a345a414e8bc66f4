"""Which of the legal moves a player means, when they have named only a pile or only some cards."""

from collections.abc import Sequence

from cardtui.engine import Move, Pile
from cardtui.engine.words import listed
from cardtui.games.patience.parts import Lift, beneath
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, PatienceState


def moves_between(rules: PatienceRules, view: PatienceState, source: str, target: str) -> list[Move]:
    """The legal moves between two piles, longest first. With none, the move that the player most likely meant."""
    moves = [move for move in rules.moves_from(view, source) if move.target == target]
    if moves:
        return [move for move in moves if not changes_nothing(rules, view, move)] or moves
    run = rules.piles.liftable(view, source)
    if target in rules.piles.columns and target != source:
        for place, card in enumerate(run):
            # A run that fits is refused only for its length, and the player needs to hear that.
            if rules.piles.columns.takes(view, target, card):
                return [Move("", source, run[place:], target)]
    return [Move("", source, run[-1:], target)]


def aimed_at(rules: PatienceRules, view: PatienceState, cards: Pile, target: str) -> str:
    """The pile that the player means. A drop on any foundation means one that takes the top card."""
    foundations = rules.piles.foundations
    if target in foundations and target not in foundations.fitting(view, cards[-1]):
        return foundations.home_for(view, cards[-1])
    return target


def changes_nothing(rules: PatienceRules, view: PatienceState, move: Move) -> bool:
    """Whether the move only goes from cell to cell, or takes a whole column to an empty one."""
    piles = rules.piles
    if move.source in piles.cells:
        return move.target in piles.cells
    all_of_it = move.source in piles.columns and move.cards == view[move.source] and not view[beneath(move.source)]
    return all_of_it and move.target in piles.columns and not view[move.target]


def must_draw(rules: PatienceRules, view: PatienceState) -> bool:
    """Whether a draw is possible, and no other move would change anything."""
    if not rules.piles.stock or rules.check(view, DRAW):
        return False
    return all(move == DRAW or changes_nothing(rules, view, move) for move in rules.candidates(view))


def best_first(rules: PatienceRules, view: PatienceState, source: str, cards: Pile, any_length: bool) -> list[Move]:
    """The useful moves, best first: home, just the held cards, onto a card (best in suit), a cell, an empty column."""

    def rank(move: Move) -> tuple[bool, bool, bool, bool, bool, int]:
        top = view.top(move.target)
        in_suit = bool(top and top.suit is move.cards[0].suit)
        is_home, is_cell = move.target in rules.piles.foundations, move.target in rules.piles.cells
        return not is_home, move.cards != cards, not top, not is_cell, not in_suit, -len(move.cards)

    moves = (move for move in rules.moves_from(view, source) if any_length or move.cards == cards)
    return sorted((move for move in moves if not changes_nothing(rules, view, move)), key=rank)


def doubt_about(rules: PatienceRules, view: PatienceState, moves: Sequence[Move], any_length: bool) -> str:
    """What the player has to weigh among the moves from `best_first`. It is empty if the first is plainly safe."""
    piles, best = rules.piles, moves[0]
    card = best.cards[0]
    if best.source in piles.foundations:
        return f"{card} comes back from home only if you choose its column."
    if best.target in piles.cells and len(piles.cells.free(view)) == 1:
        return f"{card} would fill the last free cell. You choose."
    if best.target not in piles.columns or not any_length:
        return ""
    lift, run = rules.patience.columns.lift, piles.liftable(view, best.source)
    if best.cards == run and lift is not Lift.ANY_FACE_UP:
        return ""
    # Two places for the same cards are no real choice, as the cards can move on from one to the other.
    heads = dict.fromkeys(move.cards[0] for move in moves if move.target in piles.columns)
    if len(heads) > 1:
        return f"{listed(heads)} each have a place. You choose."
    top = view.top(best.target)
    if lift is Lift.RUN_IN_SUIT and not (top and top.suit is card.suit):
        return f"Moving {card} would break up a run in one suit. You choose."
    return ""
