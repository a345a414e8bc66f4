"""What picking up and dropping cards means in Zodiac."""

from collections.abc import Sequence

from cardtui.engine import Refusal, State
from cardtui.games.gestures import Gestures, Held, Hold, LiftedBy, Numbered
from cardtui.games.scene import Scene, Slot
from cardtui.games.zodiac.rules import EQUATOR, FOUNDATIONS, RING, second_phase

SOURCE_KEYS = {str(number): name for number, name in enumerate((*EQUATOR, "waste"), 1)}
"""The pile that each key picks up from in the first phase."""


class ZodiacGestures(Gestures[State]):
    one_key_moves = True

    def sources(self, view: State, scene: Scene) -> Sequence[Numbered]:
        movable = super().sources(view, scene)
        if second_phase(view):
            return movable
        numbers = {name: key for key, name in SOURCE_KEYS.items()}
        return [Numbered(source.slot, numbers[source.slot.pile]) for source in movable]

    def lift(self, view: State, scene: Scene, slot: Slot, lifted_by: LiftedBy) -> Hold | Refusal:
        slot = scene.top(slot.pile) or slot  # A buried card stands for its pile.
        stays = slot.pile in ("stock", *FOUNDATIONS) or (slot.pile in RING and not second_phase(view))
        if slot.card and stays:
            return self.hold_if(view, slot, EQUATOR[0])
        return super().lift(view, scene, slot, lifted_by)

    def targets(self, view: State, scene: Scene, held: Held) -> Sequence[Numbered]:
        legal = super().targets(view, scene, held)
        cell = [Numbered(target.slot, "9") for target in legal if target.slot.pile in EQUATOR][:1]
        return [*(target for target in legal if target.slot.pile not in EQUATOR), *cell]
