"""Zodiac on the table: the ring of 24 around the Equator, the foundations, and stock and waste."""

from collections.abc import Sequence

from cardtui.engine import ACE, KING, Card, Move, Pile, Refusal, State, parse_cards
from cardtui.engine.cards import spell
from cardtui.engine.words import count, listed
from cardtui.games.layout import Command, Grasp, Held, Hold, Layout, Numbered, Play, Reply, cards_of
from cardtui.games.scene import Scene, Size, Slot
from cardtui.games.zodiac import thumb
from cardtui.games.zodiac.rules import (
    DRAW,
    EQUATOR,
    FOUNDATIONS,
    RING,
    free_cells,
    next_home,
    piles_for,
    second_phase,
    wanted_cards,
)
from cardtui.games.zodiac.seating import Seating

_SOURCES = {str(number): name for number, name in enumerate((*EQUATOR, "waste"), 1)}
"""In the first phase, by their keys."""
_DRAW, _SEEK = Command("draw", "draw", "stock"), Command("seek", "next fit")
_WASTE = Command("waste", "waste", footer=False)
_SEND_HOME, _FINISH = Command("obvious", "send home", help="send the card home"), Command("finish", "finish")


class ZodiacLayout(Layout[State]):
    home = "stock"
    one_key_moves = True
    unseen_title = "Still in stock and waste"
    _seeking: tuple[State | None, bool] = None, False
    _finish: tuple[State | None, tuple[Move, ...]] = None, ()

    def scene(self, view: State, width: int, height: int) -> Scene:
        seating = Seating(view, width, height)
        return Scene(seating.areas, seating.labels, _headline(view))

    def picture(self, size: Size) -> Sequence[Slot]:
        cards = zip(parse_cards("7H KC 2D 9S JH"), (3, 0, 2, 0, 4), strict=True)
        return [Slot("", size.at(n * (size.w + 1), 0), card, depth=depth) for n, (card, depth) in enumerate(cards)]

    def prompt(self, view: State) -> str:
        if not second_phase(view):
            if self._something_to_seek(view):
                return "Build on Zodiac piles in suit, one rank up or down. {draw} draws; {seek} seeks a fit."
            if any(piles_for(view, card) for cell in EQUATOR for card in view[cell]):
                return "No card of stock or waste fits a pile. Build with a numbered Equator card."
            return "No card fits a pile. The rest must go to free Equator cells; {draw} draws."
        if self.finishing_moves(view):
            return "All the rest can go home: press {finish} to finish, or play it out yourself."
        return "A numbered card can go home, but its twin may have to go first."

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
            return (
                _DRAW,
                _SEEK._replace(empty=not self._something_to_seek(view)),
                _WASTE._replace(empty=not view["waste"]),
            )
        return _SEND_HOME, _FINISH._replace(empty=not self.finishing_moves(view))

    def every_command(self, view: State) -> Sequence[Command]:
        return _DRAW, _SEEK, _WASTE, _SEND_HOME, _FINISH

    def act(self, action: str, view: State, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if action == "finish":
            line = self.finishing_moves(view)
            if not line:
                too_soon = "Cards go home only in the second phase, once stock and waste are empty."
                return Refusal("The cards that are left cannot all go home." if second_phase(view) else too_soon)
            return Play(line, say=f"The last {count(len(line), 'card')} went home.", one_by_one=True)
        if refusal := self.rules.check(view, DRAW):
            return refusal
        if action == "waste":
            if held and held[0].pile == "waste":
                return self.obvious(view, scene, held)
            return self.lift(view, scene, next(scene.slots("waste")), "pick")
        if action == "seek":
            if not self._something_to_seek(view):
                return Refusal("No card of stock or waste fits a pile now: use the Equator.")
            return Play((DRAW,), until=_waste_fits, then_hold="waste")
        return Play((DRAW,))

    def sources(self, view: State, scene: Scene) -> Sequence[Numbered]:
        movable = super().sources(view, scene)
        if second_phase(view):
            return movable
        numbers = {name: key for key, name in _SOURCES.items()}
        return [Numbered(source.slot, numbers[source.slot.pile]) for source in movable]

    def press(self, view: State, scene: Scene, key: str, held: Held) -> Reply | None:
        if held or second_phase(view) or key not in _SOURCES:
            return None
        source = _SOURCES[key]
        if refusal := self.rules.forbid_top(view, Move(source=source)):
            return refusal
        card = view[source][-1]
        if piles_for(view, card) or (source == "waste" and free_cells(view)):
            return None
        needs = listed((Card(rank, card.suit) for rank in (card.rank - 1, card.rank + 1) if ACE <= rank <= KING), "or")
        full = ", and the Equator is full" if source == "waste" else ""
        return Refusal(f"{card} cannot move: no Zodiac pile has {needs} on top{full}.", (card,), source)

    def lift(self, view: State, scene: Scene, slot: Slot, grasp: Grasp) -> Hold | Refusal:
        slot = scene.top(slot.pile) or slot  # A buried card stands for its pile.
        stays = slot.pile in ("stock", *FOUNDATIONS) or (slot.pile in RING and not second_phase(view))
        if slot.card and stays:
            return self.hold_if(view, slot, EQUATOR[0])
        return super().lift(view, scene, slot, grasp)

    def targets(self, view: State, scene: Scene, held: Held) -> Sequence[Numbered]:
        legal = super().targets(view, scene, held)
        cell = [Numbered(target.slot, "9") for target in legal if target.slot.pile in EQUATOR][:1]
        return [*(target for target in legal if target.slot.pile not in EQUATOR), *cell]

    def safe_target(self, view: State, scene: Scene, held: Held) -> Slot | str:
        card, source = cards_of(held)[0], held[0].pile
        places = [target.slot for target in self.targets(view, scene, held)]
        if second_phase(view):
            if safe := [slot for slot in places if thumb.is_safe_home(view, source, slot.pile)]:
                return safe[0]
            return f"Take care: the foundation may need the other {card}, to free what that buries." if places else ""
        piles = [slot for slot in places if slot.pile in RING]
        if not piles:
            # The last loose card of stock and waste leaves none behind that could need the cell.
            if places and len(free_cells(view)) == 1 and len(self.to_come(view)) > 1:
                return f"{card} would fill the last free cell. You choose."
            # A card in a cell can do all that it could from the waste.
            return places[0] if places else ""
        loose = self.to_come(view) + tuple(each for cell in EQUATOR for each in view[cell])
        if len(piles) == 1 and thumb.is_safe_build(view, loose, card, piles[0].pile):
            return piles[0]
        return f"{card} fits {listed(slot.card for slot in piles)}. You choose: a card on a pile stays there."

    def preview(self, view: State, held: Held, slot: Slot, play: Play) -> str:
        card = cards_of(held)[0]
        if slot.pile in RING:
            return f"Drop here to put {card} on {spell(view[slot.pile][-14:])}."
        if slot.pile in EQUATOR:
            return f"Drop here to keep {card} in the Equator."
        return super().preview(view, held, slot, play)

    def safe_home(self, view: State) -> Move | None:
        return thumb.safe_home(view)

    def finishing_moves(self, view: State) -> tuple[Move, ...]:
        if not second_phase(view):
            return ()
        from cardtui.games.zodiac.finish import finishing_line

        # Asked whenever the table is drawn, so it is worked out once for each position.
        if self._finish[0] is not view:
            self._finish = view, finishing_line(self.rules, view) or ()
        return self._finish[1]

    def shows_lost(self, view: State) -> bool:
        """The offer to finish is missing."""
        return second_phase(view) and not view.outcome and not self.finishing_moves(view)

    def _something_to_seek(self, view: State) -> bool:
        if self._seeking[0] is not view:
            self._seeking = view, not wanted_cards(view).isdisjoint(self.to_come(view))
        return self._seeking[1]


def _waste_fits(view: State) -> bool:
    card = view.top("waste")
    return bool(card and piles_for(view, card))


def _headline(view: State) -> str:
    return "second phase" if second_phase(view) else "first phase"
