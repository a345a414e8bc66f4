"""Shithead on the table: its commands, and the swap that is plainly safe."""

from collections.abc import Sequence

from cardtui.engine import PLAYER, UNSEEN, Event, parse_cards
from cardtui.games.gestures import Held, Play, Reply
from cardtui.games.layout import Command, Flare, Layout
from cardtui.games.scene import Scene, Size, Slot
from cardtui.games.shithead.geometry import DOWN, HAND, UP, scene_of
from cardtui.games.shithead.gestures import ShitheadGestures
from cardtui.games.shithead.rules import GAMBLE, READY, TAKE, ShitheadRules
from cardtui.games.shithead.state import ShitheadState
from cardtui.games.shithead.text import ShitheadText

_READY = Command("ready", "ready")
_PLAY_ALL = Command("obvious", "play rank", help="play all cards of the rank under the cursor")
_TAKE = Command("take", "take", "pile", risky=True)
_GAMBLE = Command("gamble", "gamble", "deck", risky=True)
_MORE = Command("more", "one more card", footer=False, key="+", help="hold one more of the rank", takes_marked=True)
_FEWER = Command("fewer", "one card fewer", footer=False, key="-", help="hold one fewer", takes_marked=True)


class ShitheadLayout(Layout[ShitheadState]):
    rules: ShitheadRules
    gestures: ShitheadGestures
    home = HAND
    fits_small_windows = True

    def __init__(self, rules: ShitheadRules) -> None:
        super().__init__(rules)
        self.gestures = ShitheadGestures(rules, self.safe_target)
        self.text = ShitheadText(rules)

    def scene(self, view: ShitheadState, width: int, height: int) -> Scene:
        return scene_of(self, self.rules, view, width, height)

    def picture(self, size: Size) -> Sequence[Slot]:
        hand = [Slot("", size.at(2 * size.w + 5 + 4 * n, 0), card) for n, card in enumerate(parse_cards("2C 5D TS AH"))]
        return [Slot("", size.at(0, 0), UNSEEN), Slot("", size.at(size.w + 1, 0), parse_cards("9H")[0], depth=6), *hand]

    def flare_for(self, event: Event, scene: Scene) -> Flare | None:
        """Flames rise where the pile burns."""
        top = scene.top(event.source)
        return Flare(top.box, "▲^*▲") if top else None

    def waiting_for(self, view: ShitheadState) -> str:
        if view.swapping:
            return f"{self.rules.does(view.turn, 'are', 'is')} swapping cards. Play begins once all are ready…"
        return super().waiting_for(view)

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
            return self.gestures.change_count(view, scene, held, more=action == _MORE.action)
        return Play(({"ready": READY, "take": TAKE, "gamble": GAMBLE}[action],))

    def press(self, view: ShitheadState, scene: Scene, key: str, held: Held) -> Reply | None:
        return self.gestures.press_rank(view, scene, key, held)

    def safe_target(self, view: ShitheadState, scene: Scene, held: Held) -> Slot | str:
        if not view.swapping:
            return super().safe_target(view, scene, held)
        raising = held[0].pile == HAND
        others = [slot for slot in scene.slots(UP if raising else HAND) if slot.card]
        other = (min if raising else max)(others, key=self.gestures.worth, default=held[0])
        raised, lowered = (held[0], other) if raising else (other, held[0])
        if self.gestures.worth(raised) > self.gestures.worth(lowered):
            return other
        return f"No swap of {held[0].card} puts a better card face up. You choose."


LAYOUT = ShitheadLayout
