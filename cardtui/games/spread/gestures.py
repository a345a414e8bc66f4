"""Playing the cards of a spread: one key or click for a card that goes alone, and two for a pair."""

from collections.abc import Sequence

from cardtui.engine import Move, Refusal
from cardtui.games.gestures import Gestures, Held, Hold, LiftedBy, Numbered, Play, Reply, cards_of
from cardtui.games.patience.gestures import top_of
from cardtui.games.patience.state import PatienceState
from cardtui.games.scene import Scene, Slot
from cardtui.games.spread.rules import SpreadRules

_DIGITS = "1234567890"
WASTE_KEY = "8"


class SpreadGestures(Gestures[PatienceState]):
    rules: SpreadRules
    one_key_moves = one_click_moves = keys_come_in_pairs = True
    has_marks = False

    def keys(self, view: PatienceState) -> dict[str, str]:
        """The pile for each key. A free card has that of the leftmost card of the bottom row that lay on it."""
        places = self.rules.piles.places
        bottom = max(row for _, row in places.spots.values())
        keys = {WASTE_KEY: "waste"} if self.rules.piles.waste.is_source and view["waste"] else {}
        for name in places.free(view):
            x, row = places.spots[name]
            keys.setdefault(_DIGITS[(x - (bottom - row)) // 2], name)
        return keys

    def _numbered(self, view: PatienceState, scene: Scene, piles: Sequence[str]) -> list[Numbered]:
        key_of = {name: key for key, name in self.keys(view).items()}
        return [Numbered(top_of(scene, name), key_of.get(name, "")) for name in piles]

    # Picking up.

    def resting_place(self, view: PatienceState, scene: Scene, cursor: Slot) -> Slot:
        return scene.top(cursor.pile) or cursor

    def sources(self, view: PatienceState, scene: Scene) -> Sequence[Numbered]:
        return self._numbered(view, scene, [name for name in self.rules.piles.sources if self._can_lift(view, name)])

    def _can_lift(self, view: PatienceState, pile: str) -> bool:
        return bool(self.rules.piles.liftable(view, pile))

    def lift(self, view: PatienceState, scene: Scene, slot: Slot, lifted_by: LiftedBy) -> Hold | Refusal:
        if not self.rules.piles.waste.is_source and slot.pile != "waste":
            return self.hold_if(view, slot, "waste")
        return self.rules.forbid_lifting(view, Move(source=slot.pile)) or Hold((top_of(scene, slot.pile),))

    def plays_at_once(self, view: PatienceState, held: Held) -> bool:
        """The second card of a pair is always the player's to choose, so that two keys are never one too many."""
        return all(move.target not in self.rules.piles.sources for move in self.rules.moves_from(view, held[0].pile))

    def press(self, view: PatienceState, scene: Scene, key: str, held: Held) -> Reply | None:
        """A key of a card that does not suit the held one gets the rule as its answer."""
        pile = self.keys(view).get(key)
        if not (held and pile):
            return None
        return self.obvious(view, scene, held) if pile == held[0].pile else self.drop(view, held, top_of(scene, pile))

    # Putting down.

    def targets(self, view: PatienceState, scene: Scene, held: Held) -> Sequence[Numbered]:
        return self._numbered(view, scene, [move.target for move in self.rules.moves_from(view, held[0].pile)])

    def drop(self, view: PatienceState, held: Held, slot: Slot) -> Play:
        return Play((Move("", held[0].pile, cards_of(held), slot.pile),))

    def obvious(self, view: PatienceState, scene: Scene, held: Held) -> Reply:
        if not self.targets(view, scene, held):
            return Refusal(f"No free card goes with {held[0].card} just now.", cards_of(held), held[0].pile)
        return super().obvious(view, scene, held)
