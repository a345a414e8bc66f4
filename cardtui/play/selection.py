"""Picking up and dropping: the one state machine behind keyboard and mouse.

It never changes the game. Each gesture returns what the player means by it, for the table to carry out.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from cardtui.engine import Card, Move, Refusal, State
from cardtui.engine.cards import spell
from cardtui.engine.words import listed
from cardtui.games.gestures import NextKey
from cardtui.games.layout import Command, Held, Hold, Layout, Numbered, Offer, Reply, cards_of
from cardtui.games.scene import Slot
from cardtui.play.board import Board, Spot

Gesture = Reply | str
"""What the player means by a key or a click. Text alone means that nothing is left to do but to show it."""


class Selection:
    def __init__(self, layout: Layout[Any], numbers: str, view: State, board: Board) -> None:
        self.layout, self.keys, self.view, self.board = layout, numbers, view, board
        self.held: Held = ()
        self.marked: Held = ()
        self.numbered: dict[Spot, str] = {}
        """The key of each card that can move, or, while cards are held, of each target. The best comes first."""
        self.partners: dict[Spot, str] = {}
        """The cards that could join those that are carried, each with its key if it has one."""
        self._card_keys: dict[Spot, str] = {}
        """The keys that cards had before any was picked up. A card keeps its key while others are gathered."""
        self._safe_target: Slot | None = None
        """The place that is plainly safe for the held cards."""
        self.doubt = ""
        """Why no place is offered for the held cards."""
        self.next_key: NextKey | None = None
        """What the last key has asked for: the rest of a key that is two long, or one of the cards that it took."""
        self.active = False
        self.cursor = board.nearest((layout.home, 0)) or board.first_stop
        self._origin: Spot | None = None

    def reset(self, view: State, board: Board, active: bool) -> None:
        """Start again in a new position. `active` says whether it is the player's move."""
        self.view, self.active, self.held, self.marked = view, active, (), ()
        self.next_key = None
        origin, self._origin = self._origin, None
        self.board = board
        self._number()
        stop = board.nearest(origin or self.cursor.spot)
        if not stop or (origin and not stop.card):
            stop = board.nearest((self.layout.home, 0)) or next(filter(None, map(board.nearest, self.numbered)), stop)
        if stop and stop.look == "dim" and stop.card and self.numbered:
            stop = board.nearest(next(iter(self.numbered)))
        self.cursor = stop or board.first_stop
        if active:
            self.cursor = self.layout.gestures.resting_place(view, board.scene, self.cursor)
        if forced := self.layout.gestures.forced(view):
            self.hold_top(forced)

    def move_to(self, board: Board) -> None:
        """Follow the same position to a resized or scrolled board. Whatever is held or marked stays so."""
        self.board = board
        self.held, self.marked = (tuple(board.slots[slot.spot] for slot in slots) for slots in (self.held, self.marked))
        self.cursor = board.nearest(self.cursor.spot) or board.first_stop

    # The cursor.

    def point(self, slot: Slot) -> None:
        self.cursor = self.board.nearest(slot.spot) or self.cursor

    def step(self, start: Slot, dx: int, dy: int) -> Slot:
        """The next stop in a direction. With cards held, a pile that is one target is crossed in one step."""
        one_target = sum(pile == start.pile for pile, _ in self.numbered) < 2
        whole = self.held and one_target and start.pile != self.held[0].pile
        return self.board.neighbour(start, dx, dy, start.pile if whole else "") or start

    # Holding.

    def hold(self, slots: Held, aim: bool = True, next_key: NextKey | None = None) -> None:
        """Pick cards up. With `aim`, the cursor goes to a target that is plainly safe, or else stays on the cards."""
        self.held, self.marked, self._origin = slots, (), slots[0].spot
        self.next_key = next_key
        target = self.layout.safe_target(self.view, self.board.scene, slots)
        self._safe_target, self.doubt = (None, target) if isinstance(target, str) else (target, "")
        self._number()
        if aim:
            self.point(slots[0] if isinstance(target, str) else target)

    def hold_top(self, pile: str) -> bool:
        """Pick up the pile's top card, if it has one and it is the player's move."""
        slot = self.board.scene.top(pile)
        if not (self.active and slot and slot.card):
            return False
        self.hold((slot,))
        return True

    def aim_at(self, moves: Sequence[Move]) -> None:
        """Put the cursor on the card that the first move takes. With cards in hand, put it on one of the targets."""
        if self.held:
            targets = {move.target for move in moves}
            slots = [self.board.slots[spot] for spot in self.numbered if spot[0] in targets]
        else:
            slots = self.board.moved_by(moves[0], self.layout.commands(self.view)) if moves else []
        if slots:
            self.point(slots[0])

    def next_target(self, step: int) -> Slot:
        """The next of the highlighted targets, or the one before."""
        targets = [self.board.nearest(spot) or self.cursor for spot in self.numbered]
        at = next((n for n, slot in enumerate(targets) if slot.spot == self.cursor.spot), None)
        if at is None:
            return targets[0 if step > 0 else -1]
        return targets[(at + step) % len(targets)]

    @property
    def carried(self) -> Held:
        """The cards that a drop would move."""
        return self.held or self.marked

    @property
    def is_ready_to_drop(self) -> bool:
        """Whether cards are carried that go by a drop, unlike those that are marked to make up a number."""
        return bool(self.held or (self.marked and not self.layout.gestures.number_to_mark(self.view)))

    def holds(self, slot: Slot) -> bool:
        return any(other.spot == slot.spot for other in self.held)

    def put_back(self) -> str:
        """Put back the held or marked cards, and return a sentence that says what became of them."""
        if self.held and self.layout.gestures.forced(self.view):
            self.hold(self.held)
            return f"{spell(cards_of(self.held))} must be placed before anything else moves."
        said = "No cards are marked now." if self.marked else ""
        if self.held:
            said = "Put back."
            self.point(self.held[0])
        self.held, self.marked, self._origin, self.next_key = (), (), None, None
        self._number()
        return said

    def refused(self) -> None:
        """Note that a gesture was refused, so that the cursor does not return to its start after the next move."""
        self._origin = self.held[0].spot if self.held else None

    def _number(self) -> None:
        wanted: Sequence[Numbered] = ()
        if self.carried:
            wanted = self.layout.gestures.targets(self.view, self.board.scene, self.carried)
        elif self.active:
            wanted = self.layout.gestures.sources(self.view, self.board.scene)
        partners = self.layout.gestures.partners(self.view, self.board.scene, self.carried) if self.carried else ()
        keyed = _one_of_each(partners, self._card_keys)
        taken = {*self.layout.kept_keys(self.view), *(each.number for each in wanted)}
        taken |= {self._card_keys.get(slot.spot, "") for slot in keyed}
        given = {}
        for slot in sorted((each.slot for each in wanted if not each.number), key=_reading_order):
            # The held card's own key must not send it anywhere but to the place that is offered.
            barred = "" if self._safe_target and slot.spot == self._safe_target.spot else self._held_key
            # On a strip a card's key touches its name, where a digit or a court's letter would read as a rank.
            given[slot.spot] = self._free_key(taken, letter=not self.carried and slot.box.h == 1, barred=barred)
        self.numbered = {each.slot.spot: each.number or given[each.slot.spot] for each in wanted}
        if not self.carried:
            self._card_keys = {slot.spot: slot.key for slot in self._keyed_slots if slot.card} | self.numbered
        taken |= set(self._card_keys.values())
        for slot in keyed:
            if not self._card_keys.get(slot.spot):
                self._card_keys[slot.spot] = self._free_key(taken, letter=True)
        self.partners = {slot.spot: self._card_keys[slot.spot] if slot in keyed else "" for slot in partners}

    @property
    def _keyed_slots(self) -> list[Slot]:
        """The slots to which the layout has given keys of their own."""
        return [slot for slot in self.board.slots.values() if slot.key]

    @property
    def _held_key(self) -> str:
        """The key of the card that was picked up last, if it has one."""
        return self._card_keys.get(self.held[-1].spot, "") if self.held else ""

    def _free_key(self, taken: set[str], letter: bool, barred: str = "") -> str:
        free = (key for key in self.keys if key not in taken and key != barred)
        key = next((key for key in free if not (letter and (key.isdigit() or key in "AJQK"))), "")
        taken.add(key)
        return key

    # Gestures.

    def command_on(self, slot: Slot) -> Command | None:
        return next((each for each in self.layout.commands(self.view) if each.pile == slot.pile), None)

    def run_command(self, command: Command) -> Reply:
        if command.risky and self.held:
            return Refusal(f"You are holding {spell(cards_of(self.held))}: drop it, or put it back with {{cancel}}.")
        if command.risky and self.cursor.pile == command.pile:
            # Left there, the cursor would make the next Enter give the command again.
            self._origin = self.layout.home, 0
        cards = self.carried if command.takes_marked else self.held
        return self.layout.act(command.action, self.view, self.board.scene, self.cursor, cards)

    def choose(self, slot: Slot, clicked: bool = False) -> Gesture:
        """What Enter or a click on this slot means."""
        command, carried = self.command_on(slot), self.carried
        own_pile = any(other.pile == slot.pile for other in carried)
        if command and not (command.risky and carried):
            return self.run_command(command)
        if wanted := self.layout.gestures.number_to_mark(self.view):
            is_done = len(self.marked) == wanted and not clicked
            return self.layout.gestures.use_marked(self.view, self.marked) if is_done else self.toggle_mark(slot)
        if self.joins(slot):
            return Hold((*self.held, slot))
        if self.holds(slot):
            return Hold(self.held) if self.layout.gestures.forced(self.view) else self.put_back()
        if self.marked and own_pile:
            marked = self.marked if slot in self.marked else self.layout.gestures.mark(self.view, self.marked, slot)
            if slot.card and not isinstance(marked, Refusal):
                self._origin = slot.spot
                return self.layout.gestures.use_marked(self.view, marked)
        elif carried and not own_pile:
            return (self._another_card(slot) if clicked else None) or self.drop(slot, carried)
        elif self.held and not clicked and (dropped := self.drop(slot, carried)):
            return dropped
        if self.layout.gestures.one_click_moves:
            return self._pick_up(slot)
        return self.layout.gestures.lift(self.view, self.board.scene, slot, "pick")

    def joins(self, slot: Slot) -> bool:
        """Whether choosing this card adds it to the held ones."""
        return bool(self.held) and not self.holds(slot) and self.layout.gestures.joins(self.view, self.held, slot)

    def _another_card(self, slot: Slot) -> Hold | None:
        """A click on a card that can move, and will not take the held ones, is a change of mind."""
        area = self.board.area_of(slot)
        if self.layout.gestures.forced(self.view) or (area.pile and not area.downward):
            return None
        lifted = self.layout.gestures.lift(self.view, self.board.scene, slot, "pick")
        if not isinstance(lifted, Hold) or self.layout.gestures.takes(self.view, self.carried, slot):
            return None
        if area.downward and slot == self.board.scene.top(slot.pile):
            # The click may as well have been meant as a drop, so the player hears why it was none.
            return lifted._replace(
                say=f"{self.preview_drop(slot)[1]} Now holding {self.layout.text.name_of(lifted.slots)}."
            )
        return lifted

    def drop(self, slot: Slot, cards: Held) -> Gesture:
        self._origin = cards[0].spot
        if any(other.pile != slot.pile for other in cards):
            return self.layout.gestures.drop(self.view, cards, slot)
        moved = not any(other.spot == slot.spot for other in cards)
        return (self.layout.gestures.rearrange(self.view, cards, slot) if moved else None) or ""

    def awaits(self, key: str) -> bool:
        """Whether the key answers what the last one asked, and so gives no action."""
        asked = self.next_key
        return bool(asked and len(key) == 1 and (asked.first or key in asked.spots))

    def by_key(self, key: str) -> Gesture | None:
        """What a key that gives no action means. A key that means nothing now gives None."""
        asked, self.next_key = self.next_key, None
        if asked and asked.first:
            whole = asked.first + key
            return self._by_whole_key(whole) or Refusal(f"Nothing has the key {whole}.")
        if asked and key in asked.spots:
            return self._answer(asked, self.board.slots[asked.spots[key]])
        if key not in self.keys:
            return None
        if spots := {slot.key[1]: slot.spot for slot in self._keyed_slots if slot.key[:-1] == key}:
            self.next_key = NextKey(f"{key}_  Now the second key: {listed(spots, 'or')}.", spots, first=key)
            return ""
        return self._by_whole_key(key)

    def _answer(self, asked: NextKey, slot: Slot) -> Gesture:
        if not asked.clicks:
            return Hold((slot,))
        self.point(slot)
        return self.choose(slot, clicked=True)

    def _by_whole_key(self, key: str) -> Gesture | None:
        own_meaning = self.layout.press(self.view, self.board.scene, key, self.carried)
        if isinstance(own_meaning, NextKey):
            self.next_key = own_meaning
            self.point(self.board.slots[next(iter(own_meaning.spots.values()))])
            return ""
        if own_meaning:
            self._origin = self.carried[0].spot if self.carried else None
            if isinstance(own_meaning, Offer) and (target := self.slot_with_key(key)):
                self.point(target)
            return own_meaning
        if partner := self._with_key(key, self.partners):
            return Hold((*self.carried, partner))
        slot = self.slot_with_key(key)
        if slot is None and key == self._held_key and not self.layout.gestures.pile_numbered(key):
            if not self._safe_target:
                return Hold(self.held)
            slot = self.board.slots[self._safe_target.spot]
        if slot is None:
            return self._no_such_number(key) if key.isdigit() else None
        if not self.carried:
            return self._pick_up(slot)
        reply = self.drop(slot, self.carried)
        return reply.choices[0][1] if isinstance(reply, Offer) else reply

    def slot_with_key(self, key: str) -> Slot | None:
        return self._with_key(key, self.numbered)

    def _with_key(self, key: str, keys: Mapping[Spot, str]) -> Slot | None:
        return next((self.board.slots[spot] for spot, its_key in keys.items() if its_key == key), None)

    def _pick_up(self, slot: Slot) -> Gesture:
        self.point(slot)
        lifted = self.layout.gestures.lift(self.view, self.board.scene, slot, "pick")
        if isinstance(lifted, Hold) and self.layout.gestures.plays_at_once(self.view, lifted.slots):
            targets = self.layout.gestures.targets(self.view, self.board.scene, lifted.slots)
            if len(targets) == 1:
                return self.drop(targets[0].slot, lifted.slots)
        return lifted

    def _no_such_number(self, key: str) -> Gesture:
        if self.held and (pile := self.layout.gestures.pile_numbered(key)) and (slot := self.board.scene.top(pile)):
            return self.drop(slot, self.held)
        keys = listed((each for each in self.keys if each in self.numbered.values()), "or")
        if self.carried:
            others = f"Press {keys}." if keys else "None suits."
            return Refusal(f"No place that suits {spell(cards_of(self.carried))} has the number {key}. {others}")
        others = f"Those that can move have {keys}." if keys else "Only a card that has a place gets one."
        return Refusal(f"No card has the number {key}. {others}")

    def toggle_mark(self, slot: Slot) -> Refusal | str:
        said = self._toggle(slot)
        self._number()
        return said

    def _toggle(self, slot: Slot) -> Refusal | str:
        if self.held and not self.layout.gestures.forced(self.view):
            # The card in hand counts as marked, so that it is never too late to add to it.
            held = self.held
            self.put_back()
            self.point(slot)
            first = self.layout.gestures.mark(self.view, held[:-1], held[-1])
            self.marked = () if isinstance(first, Refusal) or slot in held else first
        if slot in self.marked:
            self.marked = tuple(other for other in self.marked if other != slot)
        elif slot.card is None:
            return Refusal("There is no card here to mark.")
        elif isinstance(marked := self.layout.gestures.mark(self.view, self.marked, slot), Refusal):
            return marked
        else:
            self.marked = marked
        return f"Marked: {spell(cards_of(self.marked))}." if self.marked else "No cards are marked now."

    def obvious(self, slot: Slot) -> Reply:
        """The obvious move for the held cards, or else for the marked ones, or else for the card in this slot."""
        cards = self.carried
        if not cards:
            if (command := self.command_on(slot)) and not command.risky:
                return self.run_command(command)
            lifted = self.layout.gestures.lift(self.view, self.board.scene, slot, "pick")
            if not isinstance(lifted, Hold):
                return lifted
            cards = lifted.slots
        self._origin = cards[0].spot
        return self.layout.gestures.obvious(self.view, self.board.scene, cards)

    def preview_drop(self, slot: Slot) -> tuple[bool | None, str]:
        """Whether the slot takes the held cards, and what a drop would do. Their own place and the deck give None."""
        command = self.command_on(slot)
        if all(other.pile == slot.pile for other in self.held) or (command and not command.risky):
            return None, ""
        reply = self.layout.gestures.drop(self.view, self.held, slot)
        if isinstance(reply, Offer):
            first, _ = reply.choices[0]
            return True, f"Drop here, and you can: {first[:1].lower()}{first[1:]}."
        if isinstance(reply, Refusal):
            return False, reply.reason
        if refusal := self.layout.rules.check_moves(self.view, reply.moves):
            return False, refusal.reason
        return True, self.layout.text.preview(self.view, self.held, slot, reply)


def _one_of_each(slots: Sequence[Slot], keys: Mapping[Spot, str]) -> list[Slot]:
    """One slot for each different card. Of two twins, the one that has a key already is chosen."""
    chosen: dict[Card | None, Slot] = {}
    for slot in sorted(slots, key=lambda slot: not keys.get(slot.spot)):
        if slot.has_room_for_a_key:
            chosen.setdefault(slot.card, slot)
    return list(chosen.values())


def _reading_order(slot: Slot) -> tuple[int, int]:
    return slot.box.y, slot.box.x
