"""Hearts on the table: the points, the pass and the claim."""

from collections.abc import Iterator, Sequence

from cardtui.engine import PLAYER, Pile, parse_cards
from cardtui.games.gestures import Held, Play, Reply
from cardtui.games.hearts.gestures import HeartsGestures
from cardtui.games.hearts.rules import CLAIM, HeartsRules
from cardtui.games.hearts.scoring import PASSED, QUEEN_OF_SPADES
from cardtui.games.hearts.state import HeartsState
from cardtui.games.hearts.text import HeartsText
from cardtui.games.layout import Command
from cardtui.games.scene import Area, Box, Label, Scene, Size, Slot, centred, fitting
from cardtui.games.tricks.layout import LAST_TRICK, TrickLayout
from cardtui.games.tricks.plan import Plan
from cardtui.games.tricks.rules import HAND_SIZE
from cardtui.games.tricks.state import in_order

_PASSED = f"passed{PLAYER}"
_PASS = Command("pass", "pass", _PASSED, takes_marked=True)
_CLAIM = Command("claim", "claim", risky=True)
_RECEIVED = "+"


class HeartsLayout(TrickLayout[HeartsState]):
    rules: HeartsRules
    text: HeartsText

    def __init__(self, rules: HeartsRules) -> None:
        super().__init__(rules)
        self.gestures = HeartsGestures(rules, self.safe_target)
        self.text = HeartsText(rules)

    def picture(self, size: Size) -> Sequence[Slot]:
        hearts = [Slot("", size.at(4 * n, 0), card) for n, card in enumerate(parse_cards("2H 7H JH KH AH"))]
        return [*hearts, Slot("", size.at(hearts[-1].box.right + 2, 0), QUEEN_OF_SPADES)]

    def figures(self, view: HeartsState, seat: int) -> Sequence[str]:
        in_match = [f"Match {self.totals[seat]}"] if self.totals else []
        return [f"Points {self.rules.round_points(view)[seat - 1]}", *in_match]

    def notes(self, view: HeartsState) -> Sequence[Sequence[str]]:
        if view.passing or view.outcome:
            return ()
        number = HAND_SIZE + 1 - len(view.hand(view.turn))
        hearts = ("Hearts are broken", "♥ broken") if view.hearts_are_broken else ("Hearts are unbroken", "♥ unbroken")
        queen = (self.text.queen_in_words(view), f"{QUEEN_OF_SPADES} gone")
        return [(f"Trick {number} of {HAND_SIZE}", f"Trick {number}"), hearts, *([queen] if queen[0] else [])]

    def cards_shown(self, view: HeartsState, seat: int) -> Pile:
        """When the hand is over, the cards that scored for a seat take the place of its hand."""
        return in_order(filter(self.rules.value, view.taken(seat))) if view.outcome else super().cards_shown(view, seat)

    def own_slot(self, view: HeartsState, slot: Slot) -> Slot:
        """The cards that came with the pass stay marked, since their giver knows where they are."""
        slot = super().own_slot(view, slot)
        if view.outcome or slot.card not in self.rules.received(view, PLAYER):
            return slot
        is_new = len(view.hand(PLAYER)) == HAND_SIZE and not slot.look
        return slot._replace(mark=_RECEIVED, look="fresh" if is_new else slot.look)

    def middle(self, view: HeartsState, places: Plan) -> Iterator[Area | Label]:
        yield from self._pass(view, places) if view.passing else super().middle(view, places)
        own = places.frames[PLAYER]
        if not view.passing and self.text.claim(view):
            yield _button(own, own.bottom - 1, "Claim the rest", _CLAIM)

    def _pass(self, view: HeartsState, places: Plan) -> Iterator[Area | Label]:
        size, room, cards = places.trick_size, places.middle, view[_PASSED]
        wide = PASSED * (size.w + 1) - 1
        box = room._replace(x=room.x + (room.w - wide) // 2, y=room.y + (room.h - size.h) // 2, w=wide, h=size.h)
        boxes = [size.at(box.x + n * (size.w + 1), box.y) for n in range(PASSED)]
        slots = [Slot(_PASSED, boxes[n], cards[n] if cards else None, n, stop=False) for n in range(PASSED)]
        yield Area(_PASSED, box, slots, pile=_PASSED)
        direction = self.rules.options["pass"]
        heading = fitting(room.w - 2, f"Pass {direction}, to {self.text.receiver}", f"Pass {direction}")
        yield centred(room, box.y - 1, heading, "text")
        if self.rules.is_viewer(PLAYER) and not cards:
            yield _button(room, box.bottom, "Pass", _PASS)

    def waiting_for(self, view: HeartsState) -> str:
        if not view.passing:
            return super().waiting_for(view)
        return f"The {'others' if self.rules.is_viewer(PLAYER) else 'players'} are choosing their passes…"

    def commands(self, view: HeartsState) -> Sequence[Command]:
        if view.passing:
            return (_PASS._replace(empty=view.has_passed(PLAYER)),)
        return (_CLAIM._replace(empty=not self.text.claim(view)), *super().commands(view))

    def every_command(self, view: HeartsState) -> Sequence[Command]:
        return _PASS, _CLAIM, LAST_TRICK

    def act(self, action: str, view: HeartsState, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if action == _PASS.action:
            return self.gestures.use_marked(view, held) if view.passing else self.rules.too_late_to_pass
        return Play((CLAIM,)) if action == _CLAIM.action else super().act(action, view, scene, cursor, held)


def _button(box: Box, y: int, text: str, command: Command) -> Label:
    return centred(box, y, f"[ {text} ]")._replace(text=text, action=command.action)


LAYOUT = HeartsLayout
