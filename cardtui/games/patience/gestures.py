"""Picking cards up and putting them down in a patience.

A drag, or a card chosen inside a run, moves just those cards. A column's key, or its last card, holds the column: its
heading is then among the held slots, and the target decides how many cards move.
"""

from collections.abc import Callable, Sequence

from cardtui.engine import Move, Refusal
from cardtui.games.gestures import (
    NOTHING_TO_MARK,
    Gestures,
    Held,
    Hold,
    LiftedBy,
    Numbered,
    Offer,
    Play,
    Reply,
    cards_of,
)
from cardtui.games.patience.choices import aimed_at, best_first, doubt_about, moves_between
from cardtui.games.patience.geometry import HEADING
from cardtui.games.patience.keys import PileKeys
from cardtui.games.patience.parts import Goal, Lift, beneath
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.patience.wording import named
from cardtui.games.scene import Scene, Slot


class PatienceGestures(Gestures[PatienceState]):
    rules: PatienceRules
    keys_come_in_pairs = True
    has_marks = False

    def __init__(self, rules: PatienceRules, safe_target: Callable[[PatienceState, Scene, Held], Slot | str]) -> None:
        super().__init__(rules, safe_target)
        self.piles, self.keys = rules.piles, PileKeys(rules.piles)
        self.one_key_moves = self.one_click_moves = rules.patience.goal is Goal.ON_THE_WASTE

    # Picking up.

    def resting_place(self, view: PatienceState, scene: Scene, cursor: Slot) -> Slot:
        return scene.top(cursor.pile) or cursor

    def lift(self, view: PatienceState, scene: Scene, slot: Slot, lifted_by: LiftedBy) -> Hold | Refusal:
        name, cards = slot.pile, view[slot.pile]
        if name not in self.piles.columns or not cards:
            return self.rules.forbid_lifting(view, Move(source=name)) or Hold((top_of(scene, name),))
        if self.one_click_moves:
            return self.hold_if(view, top_of(scene, name), "waste")
        if slot.n == HEADING:
            return self._hold_column(view, scene, name)
        is_face_down = slot.n >= len(cards)
        asked = Move(source=beneath(name)) if is_face_down else Move(source=name, cards=cards[-slot.n - 1 :])
        if refusal := self.rules.forbid_lifting(view, asked):
            return refusal
        run = tuple(each for each in scene.slots(name) if 0 <= each.n <= slot.n)
        in_a_run = len(self.piles.liftable(view, name)) > 1 and self.rules.patience.columns.lift is not Lift.ANY_FACE_UP
        return Hold((*run, _heading(scene, name)) if lifted_by == "pick" and slot.n == 0 and in_a_run else run)

    def _hold_column(self, view: PatienceState, scene: Scene, name: str) -> Hold:
        length = len(self.piles.liftable(view, name))
        return Hold((*(each for each in scene.slots(name) if 0 <= each.n < length), _heading(scene, name)))

    def mark(self, view: PatienceState, marked: Held, slot: Slot) -> Held | Refusal:
        return Refusal(NOTHING_TO_MARK)

    # The keys.

    def sources(self, view: PatienceState, scene: Scene) -> Sequence[Numbered]:
        """The cells, the waste and the reserve. The keys of the columns are always shown above them."""
        others = (name for name in self.piles.sources if name not in self.piles.columns)
        return [Numbered(top_of(scene, name), self.keys.of[name]) for name in others if view[name]]

    def press_pile_key(self, view: PatienceState, scene: Scene, key: str, held: Held) -> Reply | None:
        named_piles = [name for name, its_key in self.keys.of.items() if its_key == key]
        if held and key == self.keys.free_cell and not named_piles:
            named_piles = self.piles.cells.free(view) or list(self.piles.cells)
        if key == self.keys.free_cell and not named_piles:
            return Refusal(f"Pick up a card first, and then {key} puts it in a free cell.")
        if not named_piles:
            return Refusal(f"No pile has the key {key}: {self.keys.in_words()}.") if key.isdigit() else None
        name, source = named_piles[0], held[0].pile if held else ""
        if name in self.piles.foundations and source in ("", *self.piles.foundations):
            return self._take_back(view, scene, source)
        if name == source:
            return self.obvious(view, scene, held)
        if source in self.piles.foundations and name in self.piles.columns:
            held = self._one_that_fits(view, scene, held, name)
        if held and name not in (*self.piles.waste, *self.piles.reserve):
            return self.drop(view, held, top_of(scene, name))
        lifted = self.lift(view, scene, next(scene.slots(name)), "pick")
        if self.one_key_moves and isinstance(lifted, Hold):
            return self.obvious(view, scene, lifted.slots)
        return lifted

    def _take_back(self, view: PatienceState, scene: Scene, after: str) -> Hold | Refusal:
        """Pick up the top card of the next foundation, after `after`, whose card fits a column."""
        if not self.rules.patience.takes_back:
            return Refusal(f"Pick up a card first, and then {self.keys.home} sends it home.")
        able = [name for name in self.piles.foundations if any(self.rules.moves_from(view, name))]
        if not able:
            how = f"To send one there, pick it up first, then press {self.keys.home}."
            return Refusal(f"No card from home fits a column. {how}")
        return Hold((top_of(scene, able[(able.index(after) + 1) % len(able) if after in able else 0]),))

    def _one_that_fits(self, view: PatienceState, scene: Scene, held: Held, column: str) -> Held:
        """Hold the foundation card that fits the column. The foundations share a key, so the target must decide."""
        for name in (held[0].pile, *self.piles.foundations):
            if not self.rules.check(view, Move(source=name, target=column)):
                return (top_of(scene, name),)
        return held

    # Putting down.

    def drop(self, view: PatienceState, held: Held, slot: Slot) -> Play | Offer | Refusal:
        source, cards = held[0].pile, cards_of(held)
        target = aimed_at(self.rules, view, cards, slot.pile)
        if not is_a_column(held):
            return Play((Move("", source, cards, target),))
        moves = moves_between(self.rules, view, source, target)
        if len(moves) == 1:
            return Play((moves[0],))
        choices = tuple((_choice(move), Play((move,))) for move in moves)
        return Offer(f"Which cards go to {self.rules.label(target)}?", choices)

    def key_of_choice(self, play: Play) -> str:
        carried = len(play.moves[0].cards)
        return str(carried) if carried < 10 else ""

    def targets(self, view: PatienceState, scene: Scene, held: Held) -> Sequence[Numbered]:
        piles = list(dict.fromkeys(move.target for move in self.moves_of(view, held)))
        cells = [name for name in piles if name in self.piles.cells]
        keys = {**self.keys.of, **dict.fromkeys(cells, self.keys.free_cell)}
        return [Numbered(top_of(scene, name), keys.get(name, "")) for name in piles if name not in cells[1:]]

    def obvious(self, view: PatienceState, scene: Scene, held: Held) -> Reply:
        source, cards = held[0].pile, cards_of(held)
        if moves := self.moves_of(view, held):
            if doubt_about(self.rules, view, moves, is_a_column(held)):
                return Hold(held, "No move is plainly safe.")
            return Play((moves[0],))
        if is_a_column(held) and len(view[source]) > 1:
            return Refusal(f"Nothing in {self.rules.label(source)} has a place to go just now.", pile=source)
        return Refusal(f"There is no place for {named(cards)} just now.", cards[:1], source)

    def moves_of(self, view: PatienceState, held: Held) -> list[Move]:
        return best_first(self.rules, view, held[0].pile, cards_of(held), is_a_column(held))


def top_of(scene: Scene, pile: str) -> Slot:
    slot = scene.top(pile)
    assert slot
    return slot


def _heading(scene: Scene, column: str) -> Slot:
    return next(scene.slots(column))


def is_a_column(held: Held) -> bool:
    return held[-1].n == HEADING


def _choice(move: Move) -> str:
    first, *others = move.cards
    return f"Move {len(move.cards)} cards, {first} to {others[-1]}" if others else f"Move {first} alone"
