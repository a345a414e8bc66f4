"""Kill the Kings on the table: its commands, its keys and its safe moves."""

from collections.abc import Sequence

from cardtui.engine import UNSEEN, Event, Refusal, State, parse_cards
from cardtui.engine.words import listed
from cardtui.games.gestures import Held, Reply, cards_of
from cardtui.games.kings.geometry import Geometry
from cardtui.games.kings.gestures import KingsGestures
from cardtui.games.kings.rules import KINGS, RESERVES, KingsRules, dead_kings, fits, free_cells, killed_by, open_cells
from cardtui.games.kings.safe_moves import safe_column
from cardtui.games.kings.text import KingsText
from cardtui.games.layout import Command, Flare, Layout
from cardtui.games.scene import Scene, Size, Slot


class KingsLayout(Layout[State]):
    rules: KingsRules
    fits_small_windows = True

    def __init__(self, rules: KingsRules) -> None:
        super().__init__(rules)
        self.gestures = KingsGestures(rules, self.safe_target)
        self.text = KingsText(rules)

    def scene(self, view: State, width: int, height: int) -> Scene:
        geometry = Geometry(self.rules, view, width, height)
        return Scene(geometry.areas, geometry.labels, f"kings dead: {dead_kings(view)} of 4")

    def picture(self, size: Size) -> Sequence[Slot]:
        kings = [
            Slot("", size.at((n + 1) * (size.w + 1) + 2, 0), card) for n, card in enumerate(parse_cards("KC KH KS KD"))
        ]
        kings[1] = kings[1]._replace(look="dead")
        return [Slot("", size.at(0, 0), UNSEEN), *kings]

    def flare_for(self, event: Event, scene: Scene) -> Flare | None:
        """Crosses rise along the column of a king that is killed."""
        column = [slot.box for slot in scene.slots(event.source)]
        king = column[0]
        return Flare(king._replace(h=column[-1].bottom - king.y), "×*×+")

    def commands(self, view: State) -> Sequence[Command]:
        return [Command("draw", "draw", "deck", empty=not view["deck"])]

    def press(self, view: State, scene: Scene, key: str, held: Held) -> Reply | None:
        cell = f"reserve{key}"
        if held and held[0].pile == "drawn" and key == "5" and not free_cells(view):
            return Refusal("The reserve is full.")
        if held and held[0].pile == cell and self.gestures.pile_numbered(key) not in KINGS:
            return self.gestures.obvious(view, scene, held)
        if held or cell not in RESERVES:
            return None
        card = view.top(cell)
        if card is None:
            shut = int(key) > open_cells(view)
            return Refusal(f"Reserve cell {key} is {'shut until more kings are dead' if shut else 'empty'}.", pile=cell)
        if not any(fits(card, view[king]) for king in KINGS):
            lasts = listed((view[king][-1] for king in KINGS if not killed_by(view[king])), "or")
            return Refusal(f"{card} cannot move: it does not go under {lasts}.", (card,), cell)
        return None

    def safe_target(self, view: State, scene: Scene, held: Held) -> Slot | str:
        card = cards_of(held)[0]
        places = {each.slot.pile: each.slot for each in self.gestures.targets(view, scene, held)}
        if not places:
            return ""
        if column := safe_column(view, card):
            return places[column]
        kills = [view[name][0] for name in places if name in KINGS and killed_by((*view[name], card))]
        if held[0].pile == "drawn" and len(places) == 1:
            return next(iter(places.values()))
        if kills:
            return f"{card} can kill {listed(kills, 'or')}, but that closes the column. You choose."
        if cell := next((slot for name, slot in places.items() if name in RESERVES), None):
            if len(free_cells(view)) == 1:
                return f"No place is plainly safe: {card} would fill the last free cell. You choose."
            # From a cell it can still go under a king at once, so waiting there costs nothing.
            return cell
        return f"No place is plainly safe: {card} shuts every higher card out of its column."


LAYOUT = KingsLayout
