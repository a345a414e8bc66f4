"""What picking up and dropping cards means in Shithead."""

from collections.abc import Sequence

from cardtui.engine import ACE, JACK, KING, PLAYER, QUEEN, UNSEEN, Event, Move, Refusal, parse_cards
from cardtui.engine.cards import RANK_NAMES, spell
from cardtui.engine.words import count, listed
from cardtui.games.layout import Command, Flare, Grasp, Held, Hold, Layout, Numbered, Play, Reply, cards_of
from cardtui.games.scene import Scene, Size, Slot
from cardtui.games.shithead.opponents import by_worth
from cardtui.games.shithead.powers import powers
from cardtui.games.shithead.rules import GAMBLE, READY, TAKE, TEN, ShitheadRules, strength
from cardtui.games.shithead.seating import DOWN, HAND, UP, Seating
from cardtui.games.shithead.state import ShitheadState

_READY = Command("ready", "ready")
_PLAY_ALL = Command("obvious", "play rank", help="play all cards of the rank under the cursor")
_TAKE = Command("take", "take", "pile", risky=True)
_GAMBLE = Command("gamble", "gamble", "deck", risky=True)
_MORE = Command("more", "one more card", footer=False, key="+", help="hold one more of the rank", takes_marked=True)
_FEWER = Command("fewer", "one card fewer", footer=False, key="-", help="hold one fewer", takes_marked=True)
# Small j, k, q and a have other uses at every table.
_KEYS = {**{rank: str(rank) for rank in range(2, TEN)}, TEN: "0", JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}
_PLAYS_IT = "{select} or a click on the pile plays it."
_RANKS = {key: rank for rank, key in _KEYS.items()} | {"1": ACE}


class ShitheadLayout(Layout[ShitheadState]):
    rules: ShitheadRules
    home = HAND
    numbers_help = "take up that rank (0 is the ten, J Q K A need Shift); again plays it, another digit so many"

    def scene(self, view: ShitheadState, width: int, height: int) -> Scene:
        return Seating(self, self.rules, view).scene(width, height)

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
            return f"Your turn: play {self.rules.need(view)}. Press a rank: 0 is the ten; Shift for J Q K A."
        gamble = "" if self.rules.check(view, GAMBLE) else "; {gamble} gambles on the deck"
        return f"Your turn, and nothing fits: {{take}} takes the pile{gamble}."

    def waiting_for(self, view: ShitheadState) -> str:
        if view.swapping:
            return (
                f"{self.rules.does(view.turn, 'are', 'is')} swapping cards. Each swaps in turn, and then play begins…"
            )
        return super().waiting_for(view)

    def describe(self, view: ShitheadState, slot: Slot) -> str:
        pile = view[slot.pile]
        if slot.pile in (HAND, UP, DOWN):
            power = powers(self.rules).get(slot.card.rank) if slot.card else None
            return power.sentence if power else ""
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
        unseen = self.rules.playing_from(view, PLAYER) == DOWN
        gamble = _GAMBLE._replace(empty=not (self.rules.gamble and view["deck"]))
        play_all, more, fewer = (command._replace(empty=unseen) for command in (_PLAY_ALL, _MORE, _FEWER))
        return play_all, _TAKE._replace(empty=not view["pile"]), gamble, more, fewer

    def every_command(self, view: ShitheadState) -> Sequence[Command]:
        return (_READY, _PLAY_ALL, _TAKE, _GAMBLE, _MORE, _FEWER)

    def act(self, action: str, view: ShitheadState, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if action in (_MORE.action, _FEWER.action):
            return self._change_count(view, scene, held, more=action == _MORE.action)
        return Play(({"ready": READY, "take": TAKE, "gamble": GAMBLE}[action],))

    def _change_count(self, view: ShitheadState, scene: Scene, held: Held, more: bool) -> Hold | Refusal:
        card = held[0].card if held else None
        if view.swapping or not card or card == UNSEEN:
            return Refusal("+ and - change how many cards of a rank you play. Pick up such a card first.")
        if not more:
            return Hold(held[:-1] or held)
        others = [slot for slot in _of_rank(scene, held[0].pile, card.rank) if slot not in held]
        return Hold((*held, others[0])) if others else Refusal(f"You have no other {RANK_NAMES[card.rank]} to add.")

    def sources(self, view: ShitheadState, scene: Scene) -> Sequence[Numbered]:
        source = HAND if view.swapping else self.rules.playing_from(view, PLAYER)
        return _keyed([slot for slot in scene.slots(source) if slot.card and slot.look != "dim"])

    def resting_place(self, view: ShitheadState, scene: Scene, cursor: Slot) -> Slot:
        """On a card that can be played; and on no wild one while an ordinary one would do."""
        own = [slot for slot in scene.slots(self.rules.playing_from(view, PLAYER)) if slot.stop]
        fitting = [slot for slot in own if slot.look != "dim"]
        if view.swapping or not own or (cursor in fitting and not self._is_wild(cursor)):
            return cursor
        if fitting:
            return min(fitting, key=self._worth)
        return cursor if cursor in own else own[0]

    def press(self, view: ShitheadState, scene: Scene, key: str, held: Held) -> Reply | None:
        """A rank's key takes up its cards. The same key again plays them, and another digit plays that many."""
        if key not in _RANKS:
            return None
        if view.swapping:
            return self._press_to_swap(view, scene, key, held)
        source = self.rules.playing_from(view, PLAYER)
        if source == DOWN:
            return self._press_face_down(view, scene, key, held)
        if held and (first := held[0].card):
            if key == _KEYS[first.rank]:
                return Play((self._play(view, held),))
            others = [slot for slot in _of_rank(scene, source, first.rank) if slot not in held]
            if key.isdigit() and 0 < int(key) <= len(held) + len(others):
                return Play((self._play(view, (*held, *others)[: int(key)]),))
        cards = _of_rank(scene, source, _RANKS[key])
        if not cards:
            return self._none_of(key, source)
        if key == "1":
            # A second 1 plays one card, so the first must offer no more than one ace.
            cards = cards[:1]
        return self.rules.check(view, self._play(view, cards[:1])) or Hold(self._usual(view, cards))

    def _press_to_swap(self, view: ShitheadState, scene: Scene, key: str, held: Held) -> Reply:
        if held and cards_of(held)[0].rank == _RANKS[key]:
            # A swap within one rank would change nothing, so the key is free to mean the swap that is offered.
            return self.obvious(view, scene, held)
        pile = UP if held and held[0].pile == HAND else HAND
        cards = _of_rank(scene, pile, _RANKS[key])
        if not cards:
            return self._none_of(key, pile)
        return self.drop(view, held, cards[0]) if held else Hold(cards[:1])

    def _press_face_down(self, view: ShitheadState, scene: Scene, key: str, held: Held) -> Reply:
        if held and key in ("1", str(held[0].n + 1)):
            return Play((self._play(view, held),))
        keys = {each.number: each.slot for each in self.sources(view, scene)}
        if key not in keys:
            return Refusal(f"Only face-down cards are left: press {listed(keys, 'or')}.", pile=DOWN)
        return Hold((keys[key],))

    def _none_of(self, key: str, pile: str) -> Refusal:
        return Refusal(f"There is no {RANK_NAMES[_RANKS[key]]} in {self.rules.label(pile)}.", pile=pile)

    def _usual(self, view: ShitheadState, cards: Held) -> Held:
        """All of a rank; but wild cards singly, unless they are the last of all."""
        return cards[:1] if self._is_wild(cards[0]) and len(cards) < view.holds(PLAYER) else cards

    def _is_wild(self, slot: Slot) -> bool:
        return bool(slot.card and strength(slot.card) in self.rules.wild)

    def _worth(self, slot: Slot) -> int:
        return by_worth(self.rules).index(strength(slot.card)) if slot.card and slot.card != UNSEEN else 0

    def targets(self, view: ShitheadState, scene: Scene, held: Held) -> Sequence[Numbered]:
        slots = [each.slot for each in super().targets(view, scene, held)]
        if not view.swapping:
            return [Numbered(slot, str(len(held))) for slot in slots]
        return _keyed([slot for slot in slots if slot.card and slot.card.rank != cards_of(held)[0].rank])

    def how_to_drop(self, view: ShitheadState, held: Held) -> str:
        card = cards_of(held)[0]
        if view.swapping:
            return "Press the rank of the card to swap it for."
        if card == UNSEEN:
            return _PLAYS_IT
        if not self.rules.fits(view, card):
            return ""
        have = sum(other.rank == card.rank for other in view[held[0].pile])
        if have == 1:
            return _PLAYS_IT
        key, them = _KEYS[card.rank], "them" if len(held) > 1 else "it"
        counts = [str(number) for number in range(1, have + 1)]
        if key not in counts:
            return f"{{select}} plays {them}; {listed(counts, 'or')} plays that many."
        # The rank's own digit cannot also be a count.
        if len(held) == 1:
            change = "+ takes one more"
        else:
            change = "- takes one fewer" if len(held) == have else "+ takes more, - fewer"
        return f"{{select}} or {key} plays {them}; {change}."

    def safe_target(self, view: ShitheadState, scene: Scene, held: Held) -> Slot | str:
        if not view.swapping:
            return super().safe_target(view, scene, held)
        raising = held[0].pile == HAND
        others = [slot for slot in scene.slots(UP if raising else HAND) if slot.card]
        other = (min if raising else max)(others, key=self._worth, default=held[0])
        raised, lowered = (held[0], other) if raising else (other, held[0])
        if self._worth(raised) > self._worth(lowered):
            return other
        return f"No swap of {held[0].card} puts a better card face up. You choose."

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
        return self.rules.check(view, self._play(view, both)) or both

    def use_marked(self, view: ShitheadState, marked: Held) -> Reply:
        return Play((self._play(view, marked),))

    def drop(self, view: ShitheadState, held: Held, slot: Slot) -> Play | Refusal:
        if view.swapping and {held[0].pile, slot.pile} == {HAND, UP} and slot.card:
            pair = (held[0], slot) if slot.pile == UP else (slot, held[0])
            return Play((Move("swap", cards=cards_of(pair)),))
        return Play((self._play(view, held)._replace(target=slot.pile),))

    def obvious(self, view: ShitheadState, scene: Scene, held: Held) -> Reply:
        first = held[0]
        if view.swapping:
            return super().obvious(view, scene, held)
        if first.card and first.card != UNSEEN:
            held = _of_rank(scene, first.pile, first.card.rank)
            if len(usual := self._usual(view, held)) < len(held):
                return Hold(usual, "How many? They are worth keeping. + or a right click adds one.")
        return Play((self._play(view, held),))

    def preview(self, view: ShitheadState, held: Held, slot: Slot, play: Play) -> str:
        move = play.moves[0]
        if move.action:
            return f"Drop here to put {move.cards[0]} face up, and take {move.cards[1]} in hand."
        if not move.cards:
            return "Drop here to play it unseen. If it does not fit, you take the pile."
        burns = not self.rules.apply(view, move)[0]["pile"]
        return f"Drop here to play {spell(move.cards)}{' and burn the pile' if burns else ''}."

    def _play(self, view: ShitheadState, held: Held) -> Move:
        first = held[0]
        if first.card == UNSEEN:
            # A record counts the face-down cards that are left, and a slot has the number of its place.
            place = view.places_of(DOWN).index(first.n) + 1 if first.pile == DOWN else 0
            return Move(source=first.pile, target="pile", place=place)
        return Move(source=first.pile, cards=cards_of(held), target="pile")


def _of_rank(scene: Scene, pile: str, rank: int) -> Held:
    return tuple(slot for slot in scene.slots(pile) if slot.card and slot.card.rank == rank)


def _keyed(slots: Sequence[Slot]) -> list[Numbered]:
    """The first card of each rank has that rank's key, and a face-down card the number of its place."""
    keyed: dict[str, Slot] = {}
    for slot in slots:
        if slot.card:
            keyed.setdefault(str(slot.n + 1) if slot.card == UNSEEN else _KEYS[slot.card.rank], slot)
    return [Numbered(slot, key) for key, slot in keyed.items() if len(key) == 1]
