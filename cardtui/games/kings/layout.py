"""Kill the Kings on the table: deck and reserve on the left, the four columns under their meters on the right."""

from collections.abc import Iterator, Sequence

from cardtui.engine import UNSEEN, Event, Pile, Refusal, State, parse_cards
from cardtui.engine.words import count, listed
from cardtui.games.gestures import Held, Reply, cards_of
from cardtui.games.kings.gestures import KingsGestures
from cardtui.games.kings.rules import (
    KINGS,
    RESERVES,
    Kill,
    KingsRules,
    bust_chance,
    dead_kings,
    fits,
    free_cells,
    killed_by,
    open_cells,
    progress,
)
from cardtui.games.kings.safe_moves import safe_column
from cardtui.games.kings.text import KingsText
from cardtui.games.layout import Command, Flare, Layout
from cardtui.games.scene import HUGE, LARGE, MEDIUM, SMALL, Area, Box, Label, Look, Scene, Size, Slot, centred, lone

_METERS = {Kill.RANK: "3 of a rank", Kill.SUIT: "4 of a suit", Kill.COLOUR: "5 alternating in colour"}


class KingsLayout(Layout[State]):
    rules: KingsRules

    def __init__(self, rules: KingsRules) -> None:
        super().__init__(rules)
        self.gestures = KingsGestures(rules, self.safe_target)
        self.text = KingsText(rules)

    def scene(self, view: State, width: int, height: int) -> Scene:
        size = next((s for s in (HUGE, LARGE) if 8 * (s.w + 1) + 6 <= width and 3 * s.h + 5 <= height), MEDIUM)
        spare = min(4, (height - 3 * size.h - 5) // 4) if height > 3 * size.h + 5 else 0
        cell_pitch = size.w + (2 if width >= 8 * size.w + 40 else 1)
        pitch = min(size.w + 8, (width - 4 * cell_pitch - 4) // 4)
        gap = min(10, width - 4 * cell_pitch - 4 * pitch)
        left = (width - 4 * cell_pitch - gap - 3 * pitch - size.w) // 2
        first, top = left + 4 * cell_pitch + gap, spare + len(Kill)

        deck = self.top_slot(view, "deck", size, left, top + 1, "spent")
        drawn = self.top_slot(view, "drawn", size, left + cell_pitch, top + 1)
        areas = [lone(deck, "deck"), lone(drawn, "deck")]
        labels = [centred(deck.box, top, "Deck"), centred(drawn.box, top, "Drawn")]
        labels += self._odds(view, drawn.box.right + 2, top + size.h // 2)

        y = deck.box.bottom + spare
        labels.append(Label(left, y, "Reserve"))
        cell = size if y + 1 + 2 * size.h <= height else Size(size.w, SMALL.h)
        row_pitch = cell.h + (y + 1 + 2 * cell.h < height)
        for n, name in enumerate(RESERVES):
            box = cell.at(left + n % 4 * cell_pitch, y + 1 + n // 4 * row_pitch)
            if n < open_cells(view) or view[name]:
                areas.append(lone(Slot(name, box, view.top(name)), "reserve"))
            else:
                areas.append(lone(Slot(name, box, stop=False, text="shut", look="dim"), "reserve"))

        labels += [Label(first - 3 - len(text), spare + row, text) for row, text in enumerate(_METERS.values())]
        for n, name in enumerate(KINGS):
            box = Box(first + n * pitch, top, size.w, height - top)
            column = _column(name, view[name], size, box)
            areas.append(Area(name, box, column, "kings", name))
            if killed_by(view[name]) and column[-1].box.bottom < height:
                labels.append(centred(box, column[-1].box.bottom, "dead", "good"))
            labels += _meter(view[name], box, spare)
        return Scene(areas, labels, f"kings dead: {dead_kings(view)} of 4")

    def _odds(self, view: State, x: int, y: int) -> list[Label]:
        busting, cards = bust_chance(self.rules, view)
        if view["drawn"] or view.outcome or not cards:
            return []
        if not busting:
            return [Label(x, y, "Next draw"), Label(x, y + 1, "cannot bust", "good")]
        chance = Label(x, y + 1, f"busts: {busting / cards:.0%}", "bad")
        return [Label(x, y, "Next draw"), chance, Label(x, y + 2, f"{busting} of {count(cards, 'card')}")]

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
        return f"No place is plainly safe: {card} shuts every higher card out of its column." if places else ""


def _column(name: str, pile: Pile, size: Size, box: Box) -> list[Slot]:
    """The slots of a king and the cards under him. Cards that there is no room for are shown as a count."""
    room = box.h - size.h
    look: Look = "dim" if killed_by(pile) else ""
    cards = [
        (1, Slot(name, box, card, n - len(pile) + 1, False, look=look, tucked=True)) for n, card in enumerate(pile)
    ]
    cards[-1] = (1, cards[-1][1]._replace(stop=True, tucked=False))
    cards[0] = (1, cards[0][1]._replace(look="dead" if look else ""))
    if len(pile) - 1 > room:
        folded = len(pile) - room
        cards[1 : 1 + folded] = [(1, Slot(name, box, UNSEEN, -len(pile), False, text=f"+{folded}", tucked=True))]
    elif size.h > MEDIUM.h and len(pile) > 1:
        # The king keeps his face in sight for as long as there is room.
        step = 2 if 2 * (len(pile) - 1) <= room else 1
        cards = [(step, slot) for _, slot in cards]
        cards[0] = (max(step, min(size.h - 3, room - step * (len(pile) - 2))), cards[0][1])
    slots, y = [], box.y
    for step, slot in cards:
        slots.append(slot._replace(box=size.at(box.x, y)))
        y += step
    return slots


def _meter(column: Pile, box: Box, y: int) -> Iterator[Label]:
    """The dots that show how near the column is to each kill."""
    killed, x = killed_by(column), box.x + (box.w - 5) // 2
    for row, (kill, have) in enumerate(progress(column).items()):
        if killed:
            yield Label(x, y + row, "●" * have if kill is killed else "", "good")
        else:
            yield Label(x, y + row, "●" * have, "accent" if have == kill.needs - 1 else "text")
            yield Label(x + have, y + row, "○" * (kill.needs - have))


LAYOUT = KingsLayout
