"""What picking up and dropping cards means in Kill the Kings."""

from collections.abc import Sequence

from cardtui.engine import Refusal, State
from cardtui.games.gestures import Gestures, Held, Hold, LiftedBy, Numbered, cards_of
from cardtui.games.kings.rules import KINGS, RESERVES, killed_by
from cardtui.games.scene import Scene, Slot


class KingsGestures(Gestures[State]):
    def sources(self, view: State, scene: Scene) -> Sequence[Numbered]:
        return [
            Numbered(source.slot, str(RESERVES.index(source.slot.pile) + 1))
            for source in super().sources(view, scene)
            if source.slot.pile in RESERVES
        ]

    def pile_numbered(self, key: str) -> str:
        return dict(zip("12345", (*KINGS, RESERVES[0]), strict=True)).get(key, "")

    def forced(self, view: State) -> str:
        return "drawn" if view["drawn"] else ""

    def lift(self, view: State, scene: Scene, slot: Slot, lifted_by: LiftedBy) -> Hold | Refusal:
        if slot.pile in RESERVES or (slot.pile == "drawn" and slot.card):
            return super().lift(view, scene, slot, lifted_by)
        return self.hold_if(view, slot, RESERVES[0])

    def targets(self, view: State, scene: Scene, held: Held) -> Sequence[Numbered]:
        card = cards_of(held)[0]
        slots = [target.slot for target in super().targets(view, scene, held)]

        def merit(slot: Slot) -> tuple[bool, int]:
            column = view[slot.pile]
            return not killed_by((*column, card)), column[-1].rank - card.rank

        kings = sorted((slot for slot in slots if slot.pile in KINGS), key=merit)
        cell = [Numbered(slot, "5") for slot in slots if slot.pile in RESERVES][:1]
        return [*(Numbered(slot, str(KINGS.index(slot.pile) + 1)) for slot in kings), *cell]
