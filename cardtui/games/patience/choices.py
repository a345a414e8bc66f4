"""Which of the legal moves a player means, when they have named only a pile or only some cards."""

from cardtui.engine import Move, Pile
from cardtui.games.patience.parts import beneath, home_of
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState


def moves_between(rules: PatienceRules, view: PatienceState, source: str, target: str) -> list[Move]:
    """With every length of run that suits, the longest first. With none, the one move whose refusal says most."""
    moves = [move for move in rules.moves_from(view, source) if move.target == target]
    if moves:
        return [move for move in moves if not changes_nothing(rules, view, move)] or moves
    run, top = rules.piles.liftable(view, source), view.top(target)
    if target not in rules.piles.columns:
        run = run[-1:]
    elif top:
        # The player may have seen a card of the right rank, even one that cannot be picked up.
        cards = view[source] if source in rules.piles.columns else run
        tails = [cards[place:] for place, card in enumerate(cards) if card.rank == top.rank - 1]
        run = tails[-1] if tails else run
    return [Move("", source, run, target)]


def aimed_at(rules: PatienceRules, cards: Pile, target: str) -> str:
    """Any foundation stands for that of the top card's suit."""
    return home_of(cards[-1]) if target in rules.piles.foundations else target


def changes_nothing(rules: PatienceRules, view: PatienceState, move: Move) -> bool:
    """From cell to cell, or a whole column to an empty one."""
    piles = rules.piles
    if move.source in piles.cells:
        return move.target in piles.cells
    all_of_it = move.source in piles.columns and move.cards == view[move.source] and not view[beneath(move.source)]
    return all_of_it and move.target in piles.columns and not view[move.target]


def best_first(rules: PatienceRules, view: PatienceState, source: str, cards: Pile, any_length: bool) -> list[Move]:
    """Home; then the very cards that are held; on a card, best of its own suit; a cell; an empty column."""

    def rank(move: Move) -> tuple[bool, bool, bool, bool, bool, int]:
        top = view.top(move.target)
        in_suit = bool(top and top.suit is move.cards[0].suit)
        is_home, is_cell = move.target in rules.piles.foundations, move.target in rules.piles.cells
        return not is_home, move.cards != cards, not top, not is_cell, not in_suit, -len(move.cards)

    moves = (move for move in rules.moves_from(view, source) if any_length or move.cards == cards)
    return sorted((move for move in moves if not changes_nothing(rules, view, move)), key=rank)
