"""What a losing move gave up, in a player's words.

Each fault is a fact about the move. Where the move gave up several things, the winning line shows which to name.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from cardtui.engine import Card, Move
from cardtui.engine.cards import RANK_NAMES, spell
from cardtui.engine.words import count
from cardtui.games.patience.parts import Build, Goal, Lift
from cardtui.games.patience.progress import Way
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.seen_stock import tops_of_the_next_pass
from cardtui.games.patience.state import DRAW, PatienceState

_CHAIN_NAMED = 4


class Fault(NamedTuple):
    did: str
    """What the move did, to follow "It". It gives no better move away."""
    coachs_way: str
    """What the winning line does otherwise, to follow `did` and a comma. It may be empty."""
    mind: str
    """What a drill tells the player to keep in mind."""


def fault_of(rules: PatienceRules, state: PatienceState, move: Move, win: Way) -> Fault | None:
    """The move has its cards named. `win` starts from the same position, and may be empty."""
    return next(_Faults(rules, state, move, win).best_first(), None)


class _Faults:
    def __init__(self, rules: PatienceRules, state: PatienceState, move: Move, win: Way) -> None:
        self._rules, self._piles, self._state, self._move, self._win = rules, rules.piles, state, move, win
        self._after = rules.perform(state, move)[0]
        self._before_a_draw = tuple(takewhile(DRAW.__ne__, win))

    def best_first(self) -> Iterator[Fault]:
        piles, move = self._piles, self._move
        if self._rules.patience.goal is Goal.ON_THE_WASTE:
            yield from self._chain_passed_up() if move == DRAW else self._wrong_link()
        elif move == DRAW:
            yield from self._waste_buried() if piles.waste else self._columns_covered()
        elif self._rules.patience.goal is Goal.PAIRS:
            yield from self._wrong_pair()
        else:
            if move.target in piles.cells:
                yield self._cell_filled()
            elif move.target in piles.foundations:
                yield from self._home_too_soon()
            elif top := self._state.top(move.target):
                yield from self._card_covered(top)
            else:
                yield from self._column_filled()
            yield from self._draws_changed()
            yield from self._run_broken()

    def _steps(self) -> Iterator[tuple[PatienceState, Move]]:
        """Each move of the winning line, with the position before it."""
        state = self._state
        for move in self._win:
            yield state, move
            state = self._rules.perform(state, move)[0]

    # Draws.

    def _waste_buried(self) -> Iterator[Fault]:
        state, stock = self._state, self._rules.patience.stock
        assert stock
        card, mind = state.top("waste"), "what a draw will bury"
        is_played = any("waste" in (move.source, move.target) for move in self._before_a_draw)
        first = f"while the coach plays {card} first" if is_played else ""
        if not state["stock"]:
            if stock.passes:
                yield Fault(f"used up pass {state.redeals + 1} of {stock.passes}", first, "the passes that are left")
        elif card and not self._piles.stock.may_redeal(state):
            yield Fault(f"buried {card} with no redeal left", first, mind)
        elif card and len(state["waste"]) % stock.draw:
            yield Fault(f"buried {card}, which the next pass would not bring to the top", "", mind)
        elif card and stock.passes:
            yield Fault(f"buried {card} until a later pass", first, "the passes that are left")

    def _columns_covered(self) -> Iterator[Fault]:
        if self._before_a_draw:
            row = "a new row" if self._after["stock"] else "the last row"
            still = f"while {self._win[0].cards[0]} could still move"
            yield Fault(f"buried every column under {row}", still, "what a draw will bury")

    def _draws_changed(self) -> Iterator[Fault]:
        if self._move.source != "waste" or not self._piles.stock.may_redeal(self._state):
            return
        before, after = (tops_of_the_next_pass(self._piles, state) for state in (self._state, self._after))
        gone = before - after - set(self._move.cards)
        played = [move.cards[0] for move in self._win if move.source == "waste" and move.cards[0] in gone]
        if gone:
            lost = f"so that {played[0]} no longer lands on top" if played else ""
            yield Fault("shifted the next pass's draws", lost, "how the stock falls into draws")

    # Moves on the table.

    def _cell_filled(self) -> Fault:
        free = len(self._piles.cells.free(self._after))
        return Fault(
            f"left only {count(free, 'free cell')}" if free else "filled the last free cell", "", "your free cells"
        )

    def _home_too_soon(self) -> Iterator[Fault]:
        card = self._move.cards[0]
        for state, move in self._steps():
            if move.cards == (card,) and move.target == self._move.target:
                return
            if move.target in self._piles.columns and state.top(move.target) == card:
                builds = f"while the coach keeps it to hold {move.cards[0]}"
                yield Fault(f"took {card} out of play", builds, "which cards are still needed to build on")

    def _column_filled(self) -> Iterator[Fault]:
        if self._piles.columns.empty(self._after):
            return
        filler = next((move.cards[0] for move in self._win if move.target == self._move.target), None)
        kept = f"where the coach puts {filler}" if filler not in (None, self._move.cards[0]) else ""
        yield Fault("filled the last empty column", kept, "what an empty column is worth")

    def _card_covered(self, top: Card) -> Iterator[Fault]:
        """Follow the covered card through the winning line, to its first use."""
        column, lift = self._move.target, self._rules.patience.columns.lift
        for _, move in self._steps():
            if move.target == column:
                if move.cards[0] != self._move.cards[0]:
                    where = f"where the coach puts {move.cards[0]}"
                    yield Fault(f"covered {self._as_a_place(top)}", where, "which cards want the same place")
                return
            if move.source == column:
                if move.target in self._piles.foundations:
                    yield Fault(f"buried {top}", "which the coach sends home", "which cards you bury")
                    return
                if lift not in (Lift.RUN, Lift.ANY_FACE_UP):
                    yield Fault(f"buried {top}", "which the coach keeps free to move", "which cards you bury")
                    return
                # Here a card moves as easily with others on it.
                column = move.target
            if move == DRAW and not self._piles.waste:
                return

    def _as_a_place(self, top: Card) -> str:
        """Name a column's top card, as the only one of its kind if no other column has such a card on top."""
        tops = [card for name in self._piles.columns if (card := self._state.top(name))]
        kind = RANK_NAMES[top.rank]
        alike = [card for card in tops if card.rank == top.rank]
        if self._rules.patience.columns.build is Build.DOWN_IN_ALTERNATE_COLOURS:
            kind, alike = f"{top.colour.name.lower()} {kind}", [card for card in alike if card.colour is top.colour]
        return f"the only free {kind}" if len(alike) == 1 else str(top)

    def _run_broken(self) -> Iterator[Fault]:
        move, top = self._move, self._state.top(self._move.target)
        if self._rules.patience.columns.lift is not Lift.RUN_IN_SUIT or (top and top.suit is move.cards[0].suit):
            return
        if move.cards != self._piles.liftable(self._state, move.source):
            yield Fault("broke up a run in one suit", "", "which runs can still move")
        elif top:
            yield Fault(f"pinned {top} under another suit", "", "which runs can still move")

    # Games in which the cards are played on the waste.

    def _chain_passed_up(self) -> Iterator[Fault]:
        if chain := [move.cards[0] for move in self._before_a_draw]:
            plays = f"and the coach plays {spell(chain[:_CHAIN_NAMED])} first"
            yield Fault(f"covered {self._state.top('waste')} while a card fitted", plays, "the cards that still fit")

    def _wrong_link(self) -> Iterator[Fault]:
        move, state, mind = self._move, self._state, "what each card leads to"
        card, first = move.cards[0], self._win[0] if self._win else DRAW
        if first != DRAW and first.cards[0].rank == card.rank and len(state[first.source]) > 1:
            beneath = self._after.top(move.source)
            uncovers = f"while {first.cards[0]} would have uncovered {state[first.source][-2]}"
            yield Fault(f"uncovered {beneath}" if beneath else "emptied a column", uncovers, mind)
        if len(self._before_a_draw) > 1 and not self._piles.waste.free_ranks(self._after):
            longer = f"while the coach plays {len(self._before_a_draw)} cards in a row"
            yield Fault("ended the chain", longer, mind)
        for link, following in zip(self._win, self._win[1:], strict=False):
            if link.cards == (card,) and following.cards:
                yield Fault(f"spent {card}", f"which the coach keeps to play {following.cards[0]} on", mind)
        if first != DRAW:
            yield Fault(f"covered {state.top('waste')}", f"where the coach puts {first.cards[0]}", mind)

    # Games in which the cards go in pairs.

    def _wrong_pair(self) -> Iterator[Fault]:
        played = {*self._move.cards, self._state.top(self._move.target)}
        for state, move in self._steps():
            pair = {*move.cards, state.top(move.target)}
            if move.target != "home" and len(pair & played) == 1:
                [spent], [partner] = pair & played, pair - played
                yield Fault(
                    f"spent {spent}", f"which the coach keeps for {partner}", "which cards need the same partner"
                )
