"""Zodiac on the table: the ring of 24 around the Equator, the foundations, and stock and waste."""

from collections.abc import Sequence

from cardtui.engine import Move, Pile, Refusal, State, parse_cards
from cardtui.engine.cards import spell
from cardtui.engine.words import count, listed
from cardtui.games.layout import Command, Grasp, Held, Hold, Layout, Numbered, Play, Reply, cards_of
from cardtui.games.scene import SIZES, SMALL, Label, Scene, Size, Slot, centred, lone
from cardtui.games.zodiac.rules import (
    DOWN,
    DRAW,
    EQUATOR,
    FOUNDATIONS,
    RING,
    UP,
    free_cells,
    next_home,
    piles_for,
    second_phase,
)

_RING_PLACES = (
    *((column, 0) for column in range(1, 11)),
    *((11, 1), (11, 3)),
    *((column, 4) for column in range(10, 0, -1)),
    *((0, 3), (0, 1)),
)
_FIRST_PHASE = (
    Command("draw", "draw", "stock"),
    Command("seek", "next fit"),
    Command("waste", "waste", footer=False),
)
_SEND_HOME, _FINISH = Command("obvious", "send home", help="send the card home"), Command("finish", "finish")


class ZodiacLayout(Layout[State]):
    home = "stock"
    unseen_title = "Still in stock and waste"
    _finish: tuple[State | None, tuple[Move, ...] | None] = None, None

    def scene(self, view: State, width: int, height: int) -> Scene:
        size = next((s for s in SIZES if 12 * (s.w + 1) <= width and 5 * s.h <= height), SMALL)
        pitch = min(size.w + 3, width // 12)
        gap = min(2, (height - 5 * size.h) // 4)
        # However tight the table is, one row goes to the names of stock and waste.
        named = int(not gap and height > 5 * size.h)
        left, top = (width - 11 * pitch - size.w + 1) // 2, (height - 5 * size.h - 4 * gap - named + 1) // 2

        def at(pile: str, column: float, row: int, text: str = "") -> Slot:
            y = top + row * (size.h + gap) + named * (row > 0)
            return self.top_slot(view, pile, size, left + int(column * pitch), y, text)

        stock, waste = (
            at("stock", 1.5, 1, ("turn" if size != SMALL else "«««") if view["waste"] else ""),
            at("waste", 2.5, 1),
        )
        if second_phase(view):
            stock, waste = (slot._replace(stop=False, look="dim") for slot in (stock, waste))
        cells = [at(name, 2 + n, 2) for n, name in enumerate(EQUATOR)]
        homes = [
            at(name, 4 + n, row, str(FOUNDATIONS[name][0]))._replace(look="" if second_phase(view) else "dim")
            for names, row in ((UP, 1), (DOWN, 3))
            for n, name in enumerate(names)
        ]
        areas = [lone(stock, "stock"), lone(waste, "stock"), *(lone(cell, "equator") for cell in cells)]
        areas += [lone(at(name, *place), "ring") for name, place in zip(RING, _RING_PLACES, strict=True)]
        areas += [lone(home, "foundations") for home in homes]

        middle = size.h // 2
        labels = [
            Label(left + pitch - 6, top + middle, "Ring"),
            Label(cells[0].box.x - 9, cells[0].box.y + middle, "Equator"),
            Label(homes[3].box.right + 2, homes[3].box.y + middle, "▲ ace to king"),
            Label(homes[7].box.right + 2, homes[7].box.y + middle, "▼ king to ace"),
        ]
        if gap or named:
            labels += [centred(slot.box, slot.box.y - 1, slot.pile.title()) for slot in (stock, waste)]
        return Scene(areas, labels, _headline(view))

    def picture(self, size: Size) -> Sequence[Slot]:
        cards = zip(parse_cards("7H KC 2D 9S JH"), (3, 0, 2, 0, 4), strict=True)
        return [Slot("", size.at(n * (size.w + 1), 0), card, depth=depth) for n, (card, depth) in enumerate(cards)]

    def prompt(self, view: State) -> str:
        if not second_phase(view):
            return "Build on the ring in suit, one rank up or down. {draw} draws; {seek} seeks a fit."
        if self._finishing_line(view):
            return "All the rest can go home: press {finish} to finish, or play it out yourself."
        return "Send the numbered cards home: {obvious} or a double-click sends one."

    def describe(self, view: State, slot: Slot) -> str:
        pile = view[slot.pile]
        if slot.pile == "stock":
            if not pile and view["waste"]:
                return "The stock is empty: {draw} or a click turns the waste over."
            return f"The stock: {count(len(pile), 'card')}. {{unseen}} shows what stock and waste hold."
        if slot.pile == "waste":
            return f"The waste: {count(len(pile), 'card')}. {{unseen}} shows what stock and waste hold."
        if slot.pile in EQUATOR:
            return f"The Equator: {len(free_cells(view))} of 8 cells free."
        if slot.pile in FOUNDATIONS:
            wanted = next_home(view, slot.pile)
            when = "" if second_phase(view) else ", in the second phase"
            return f"Foundation, {count(len(pile), 'card')}: {f'takes {wanted} next{when}' if wanted else 'complete'}."
        return f"{count(len(pile), 'card')}, bottom first: {spell(pile)}" if pile else "An empty pile."

    def to_come(self, view: State) -> Pile:
        return super().to_come(view) + view["waste"]

    def commands(self, view: State) -> Sequence[Command]:
        if not second_phase(view):
            return _FIRST_PHASE
        return (_SEND_HOME, _FINISH._replace(footer=bool(self._finishing_line(view))))

    def every_command(self, view: State) -> Sequence[Command]:
        return (*_FIRST_PHASE, _SEND_HOME, _FINISH)

    def act(self, action: str, view: State, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if action == "finish":
            line = self._finishing_line(view)
            if not line:
                too_soon = "Cards go home only in the second phase, once stock and waste are empty."
                return Refusal("The cards that are left cannot all go home." if second_phase(view) else too_soon)
            return Play(line, say=f"The last {count(len(line), 'card')} went home.")
        if refusal := self.rules.check(view, DRAW):
            return refusal
        if action == "waste":
            return self.lift(view, scene, next(scene.slots("waste")), "pick")
        if action == "seek":
            if not any(piles_for(view, card) for card in self.to_come(view)):
                return Refusal("No card of stock or waste fits a pile now: use the Equator.")
            return Play((DRAW,), until=_waste_fits)
        return Play((DRAW,))

    def sources(self, view: State, scene: Scene) -> Sequence[Numbered]:
        movable = super().sources(view, scene)
        if second_phase(view):
            return movable
        numbers = {name: str(n) for n, name in enumerate((*EQUATOR, "waste"), 1)}
        return [Numbered(source.slot, numbers[source.slot.pile]) for source in movable]

    def lift(self, view: State, scene: Scene, slot: Slot, grasp: Grasp) -> Hold | Refusal:
        stays = slot.pile in ("stock", *FOUNDATIONS) or (slot.pile in RING and not second_phase(view))
        if slot.card and stays:
            return self.hold_if(view, slot, EQUATOR[0])
        return super().lift(view, scene, slot, grasp)

    def targets(self, view: State, scene: Scene, held: Held) -> Sequence[Numbered]:
        legal = super().targets(view, scene, held)
        cell = [Numbered(target.slot, "9") for target in legal if target.slot.pile in EQUATOR][:1]
        return [*(target for target in legal if target.slot.pile not in EQUATOR), *cell]

    def obvious(self, view: State, scene: Scene, held: Held) -> Reply:
        piles = [target for target in self.targets(view, scene, held) if target.slot.pile not in EQUATOR]
        if len(piles) < 2:
            return super().obvious(view, scene, held)
        card = cards_of(held)[0]
        if second_phase(view):
            return Hold(held, f"Both foundations take {card}. Choose with care: the wrong one can lose the game.")
        return Hold(held, f"{card} fits {listed(target.slot.card for target in piles)}: choose one.")

    def preview(self, view: State, held: Held, slot: Slot, play: Play) -> str:
        card = cards_of(held)[0]
        if slot.pile in RING:
            return f"Drop here to put {card} on {spell(view[slot.pile][-14:])}."
        if slot.pile in EQUATOR:
            return f"Drop here to keep {card} in the Equator."
        return super().preview(view, held, slot, play)

    def _finishing_line(self, view: State) -> tuple[Move, ...] | None:
        from cardtui.games.zodiac.finish import finishing_line

        # Asked whenever the table is drawn, so it is worked out once for each position.
        if self._finish[0] is not view:
            self._finish = view, finishing_line(self.rules, view)
        return self._finish[1]


def _waste_fits(view: State) -> bool:
    card = view.top("waste")
    return bool(card and piles_for(view, card))


def _headline(view: State) -> str:
    if second_phase(view):
        return f"second phase · {sum(len(view[name]) for name in FOUNDATIONS)} of 104 home"
    return f"first phase · {len(view['stock']) + len(view['waste'])} to place"
