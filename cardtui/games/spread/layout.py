"""A spread on the table."""

from collections.abc import Sequence

from cardtui.engine import PLAYER, UNSEEN
from cardtui.engine.words import listed
from cardtui.games.gestures import Held, Reply
from cardtui.games.layout import Command, Layout
from cardtui.games.patience.geometry import fan_area, stock_area
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.scene import Area, Box, Look, Scene, Size, Slot, lone
from cardtui.games.spread.geometry import geometry
from cardtui.games.spread.gestures import SpreadGestures
from cardtui.games.spread.rules import SpreadRules
from cardtui.games.spread.text import SpreadText

_PICTURED = 4


class SpreadLayout(Layout[PatienceState]):
    rules: SpreadRules
    gestures: SpreadGestures
    home = "stock"
    fits_small_windows = True

    def __init__(self, rules: SpreadRules) -> None:
        super().__init__(rules)
        self.piles = rules.piles
        self.gestures, self.text = SpreadGestures(rules, self.safe_target), SpreadText(rules)

    def scene(self, view: PatienceState, width: int, height: int) -> Scene:
        spread, boxes, fans = geometry(self.piles, width, height)
        slots = [self._slot(view, name, box) for name, box in boxes.items() if view[name]]
        areas = [stock_area(self.piles, view, fans["stock"]), fan_area(self.piles, view, "waste", fans["waste"])]
        if fans["stock"].first.x == fans["waste"].first.x:
            areas = [_as_a_column(*areas)]
        for name in self.piles.homes:
            box = fans[name].first
            areas.append(lone(self.top_slot(view, name, Size(box.w, box.h), box.x, box.y, "K")))
        return Scene([*areas, Area("spread", spread, slots)], headline=self._headline(view), anchors=boxes)

    def _slot(self, view: PatienceState, place: str, box: Box) -> Slot:
        card, places = view.top(place), self.piles.places
        if places.is_free(view, place):
            return Slot(place, box, card)
        # At the end and in the review, the face-down cards show in grey.
        look: Look = "" if card == UNSEEN else "dim" if places.covered_lie_face_down else "shaded"
        return Slot(place, box, card, stop=False, look=look, tucked=True)

    def _headline(self, view: PatienceState) -> str:
        passes = self.rules.passes
        parts = [f"pass {view.redeals + 1} of {passes}"] if passes != 1 else []
        if self.rules.patience.scoring:
            parts.append(f"score {view.score}")
        return " · ".join([*parts, f"{self.rules.cards_to_go(view)} to go"])

    def picture(self, size: Size) -> Sequence[Slot]:
        """Show some free cards of deal 1."""
        view = self.rules.view(self.rules.deal(1), PLAYER)
        cards = [UNSEEN, *(view.top(name) for name in self.piles.places.free(view)[:_PICTURED])]
        return [Slot("", size.at(n * (size.w + 1), 0), card) for n, card in enumerate(cards)]

    def commands(self, view: PatienceState) -> Sequence[Command]:
        # An accidental click must not use up a card that cannot come round again.
        is_risky = self.rules.passes == 1
        return [Command("draw", "draw", "stock", risky=is_risky, empty=bool(self.rules.check(view, DRAW)))]

    def press(self, view: PatienceState, scene: Scene, key: str, held: Held) -> Reply | None:
        return self.gestures.press(view, scene, key, held)

    def safe_target(self, view: PatienceState, scene: Scene, held: Held) -> Slot | str:
        targets = [target.slot for target in self.gestures.targets(view, scene, held)]
        if len(targets) > 1:
            return f"{listed(slot.card for slot in targets)} each go with it. You choose."
        return targets[0] if targets else ""


def _as_a_column(stock: Area, waste: Area) -> Area:
    """Between two separate areas, the arrows would stray into the spread."""
    box = stock.box._replace(h=waste.box.bottom - stock.box.y)
    return Area("stock", box, [*stock.slots, *waste.slots], downward=True)


LAYOUT = SpreadLayout
