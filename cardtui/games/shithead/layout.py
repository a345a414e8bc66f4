"""What picking up and dropping cards means in Shithead."""

from collections.abc import Sequence

from cardtui.engine import PLAYER, UNSEEN, Event, Move, Refusal, parse_cards
from cardtui.engine.cards import spell
from cardtui.engine.words import count
from cardtui.games.layout import Command, Flare, Grasp, Held, Hold, Layout, Numbered, Play, Reply, cards_of
from cardtui.games.scene import Scene, Size, Slot
from cardtui.games.shithead.rules import GAMBLE, READY, TAKE, ShitheadRules
from cardtui.games.shithead.seating import DOWN, HAND, UP, seat_everyone
from cardtui.games.shithead.state import ShitheadState

_READY = Command("ready", "ready")
_PLAY_ALL = Command("obvious", "play rank", help="play all cards of the rank under the cursor")
_TAKE = Command("take", "take", "pile", risky=True)
_GAMBLE = Command("gamble", "gamble", "deck", risky=True)


class ShitheadLayout(Layout[ShitheadState]):
    rules: ShitheadRules
    home = HAND

    def scene(self, view: ShitheadState, width: int, height: int) -> Scene:
        areas, labels = seat_everyone(self.rules, view, width, height)
        hands = {area.name.replace("up", "hand"): area.box for area in areas if area.name.startswith("up")}
        return Scene(areas, labels, "" if view.outcome else self.whose_turn(view), hands)

    def picture(self, size: Size) -> Sequence[Slot]:
        hand = [Slot("", size.at(2 * size.w + 5 + 4 * n, 0), card) for n, card in enumerate(parse_cards("2C 5D TS AH"))]
        return [Slot("", size.at(0, 0), UNSEEN), Slot("", size.at(size.w + 1, 0), parse_cards("9H")[0], depth=6), *hand]

    def prompt(self, view: ShitheadState) -> str:
        if view.swapping:
            return "Swap your best hand cards with face-up ones, then press {ready} for ready."
        source = self.rules.playing_from(view, PLAYER)
        if source == DOWN:
            return "Your turn: play a face-down card, unseen."
        if any(self.rules.fits(view, card) for card in view[source]):
            return f"Your turn: play {self.rules.need(view)}. {{mark}} or right-click marks several."
        gamble = "" if self.rules.check(view, GAMBLE) else "; {gamble} gambles on the deck"
        return f"Your turn, and nothing fits: {{take}} takes the pile{gamble}."

    def describe(self, view: ShitheadState, slot: Slot) -> str:
        pile = view[slot.pile]
        if slot.pile in (HAND, UP, DOWN):
            return ""
        if slot.pile == "pile" and pile:
            return f"The pile, {count(len(pile), 'card')}: {spell(pile[-8:])}. Click or press {{take}} to take it."
        if slot.pile == "deck" and not self.rules.check(view, GAMBLE):
            return f"The deck: {count(len(pile), 'card')}. Click or press {{gamble}} to play its top card unseen."
        return super().describe(view, slot)

    def standings(self, view: ShitheadState) -> Sequence[str]:
        return self.ranking(view, view.holds)

    def flare_for(self, event: Event, scene: Scene) -> Flare | None:
        """Flames, where the pile burns."""
        top = scene.top(event.source)
        return Flare(top.box, "▲^*▲") if top else None

    def commands(self, view: ShitheadState) -> Sequence[Command]:
        if view.swapping:
            return (_READY,)
        return (_PLAY_ALL, _TAKE, _GAMBLE._replace(footer=self.rules.gamble and bool(view["deck"])))

    def every_command(self, view: ShitheadState) -> Sequence[Command]:
        return (_READY, _PLAY_ALL, _TAKE, _GAMBLE)

    def act(self, action: str, view: ShitheadState, scene: Scene, cursor: Slot, held: Held) -> Reply:
        return Play(({"ready": READY, "take": TAKE, "gamble": GAMBLE}[action],))

    def sources(self, view: ShitheadState, scene: Scene) -> Sequence[Numbered]:
        slots = list(scene.slots(HAND if view.swapping else self.rules.playing_from(view, PLAYER)))
        ranks: set[int] = set()
        numbered = []
        for slot in slots:
            if slot.card and slot.look != "dim" and (view.swapping or slot.card.rank not in ranks - {UNSEEN.rank}):
                ranks.add(slot.card.rank)
                numbered.append(Numbered(slot))
        return numbered

    def lift(self, view: ShitheadState, scene: Scene, slot: Slot, grasp: Grasp) -> Hold | Refusal:
        if slot.card is None:
            return super().lift(view, scene, slot, grasp)
        if view.swapping:
            return (
                Hold((slot,)) if slot.pile in (HAND, UP) else Refusal("Swap a hand card with a face-up card of yours.")
            )
        if slot.pile == self.rules.playing_from(view, PLAYER):
            return Hold((slot,))
        if slot.pile == "pile":
            return Refusal("To take the pile, click it without dragging, or press {take}.", pile="pile")
        if slot.pile == "deck":
            return self.rules.check(view, GAMBLE) or Refusal("To gamble, click the deck or press {gamble}.")
        return self.hold_if(view, slot, "pile")

    def mark(self, view: ShitheadState, marked: Held, slot: Slot) -> Held | Refusal:
        if view.swapping or slot.card == UNSEEN:
            return Refusal(f"{'Cards are swapped' if view.swapping else 'Unseen cards are played'} one at a time.")
        both = (*marked, slot)
        return self.rules.check(view, self._play(both)) or both

    def use_marked(self, view: ShitheadState, marked: Held) -> Reply:
        return Play((self._play(marked),))

    def drop(self, view: ShitheadState, held: Held, slot: Slot) -> Play | Refusal:
        if view.swapping and {held[0].pile, slot.pile} == {HAND, UP} and slot.card:
            pair = (held[0], slot) if slot.pile == UP else (slot, held[0])
            return Play((Move("swap", cards=cards_of(pair)),))
        return Play((self._play(held)._replace(target=slot.pile),))

    def obvious(self, view: ShitheadState, scene: Scene, held: Held) -> Reply:
        first = held[0]
        if view.swapping:
            return Hold(held)
        if first.card and first.card != UNSEEN:
            held = tuple(slot for slot in scene.slots(first.pile) if slot.card and slot.card.rank == first.card.rank)
        return Play((self._play(held),))

    def preview(self, view: ShitheadState, held: Held, slot: Slot, play: Play) -> str:
        move = play.moves[0]
        if move.action:
            return f"Drop here to put {move.cards[0]} face up, and take {move.cards[1]} in hand."
        if not move.cards:
            return "Drop here to play it unseen. If it does not fit, you take the pile."
        burns = not self.rules.apply(view, move)[0]["pile"]
        return f"Drop here to play {spell(move.cards)}{' and burn the pile' if burns else ''}."

    def _play(self, held: Held) -> Move:
        first = held[0]
        if first.card == UNSEEN:
            return Move(source=first.pile, target="pile", place=first.n + 1 if first.pile == DOWN else 0)
        return Move(source=first.pile, cards=cards_of(held), target="pile")
