"""Zodiac on the table: its commands, its keys and its safe moves."""

from collections.abc import Sequence

from cardtui.engine import ACE, KING, Card, Move, Refusal, Rules, State, Suit, parse_cards
from cardtui.engine.words import count, listed
from cardtui.games.gestures import Held, Play, Redrawn, Reply, cards_of
from cardtui.games.layout import Command, Layout
from cardtui.games.scene import Box, Scene, Size, Slot
from cardtui.games.zodiac import safe_moves
from cardtui.games.zodiac.geometry import Geometry, rows_for_suit_view
from cardtui.games.zodiac.gestures import SOURCE_KEYS, ZodiacGestures
from cardtui.games.zodiac.lookahead import LookAhead, stock_and_waste
from cardtui.games.zodiac.rules import DRAW, EQUATOR, RING, free_cells, piles_for, second_phase
from cardtui.games.zodiac.suit_cards import plural
from cardtui.games.zodiac.suit_chart import SuitChart
from cardtui.games.zodiac.suit_view import SuitView, suit_in_words
from cardtui.games.zodiac.text import ZodiacText

_DRAW, _SEEK = Command("draw", "draw", "stock"), Command("seek", "next fit")
_WASTE = Command("waste", "waste", footer=False)
_SEND_HOME, _FINISH = Command("obvious", "send home", help="send the card home"), Command("finish", "finish")
_SUITS = {plural(suit): suit for suit in Suit}
_SUIT_STEPS = {"next-suit": 1, "previous-suit": -1}
_SUIT_COMMANDS = (
    Command("suit", "suit"),
    *(Command(action, action, footer=False) for action in _SUIT_STEPS),
    *(Command(name, name, footer=False, help=f"view the {name}") for name in _SUITS),
)
_ABOUT_SUIT_VIEW = "The view follows your card. Hold a card over a pile to try it there. {next-suit} changes suit."


class ZodiacLayout(Layout[State]):
    home = "stock"
    fits_small_windows = True

    def __init__(self, rules: Rules[State]) -> None:
        super().__init__(rules)
        self._ahead = LookAhead(rules)
        self._suit_view = SuitView()
        self.gestures = ZodiacGestures(rules, self.safe_target)
        self.text = ZodiacText(rules, self._ahead)

    def scene(self, view: State, width: int, height: int) -> Scene:
        rows = rows_for_suit_view(height) if self.shows_aid else 0
        geometry = Geometry(view, width, height - rows)
        labels = geometry.labels
        if self.shows_aid:
            labels += SuitChart(view, self._suit_view.focus, Box(0, height - rows, width, rows)).labels
        return Scene(geometry.areas, labels, "second phase" if second_phase(view) else "first phase")

    def follow(self, view: State, held: Held = (), cursor: Slot | None = None) -> bool:
        has_changed = self._suit_view.follow(view, held[0].pile if held else "", cursor.pile if cursor else "")
        return has_changed and self.shows_aid

    def aid_in_words(self, view: State) -> Sequence[str]:
        return list(suit_in_words(view, self._suit_view.focus.suit)) if self.shows_aid else ()

    def picture(self, size: Size) -> Sequence[Slot]:
        cards = zip(parse_cards("7H KC 2D 9S JH"), (3, 0, 2, 0, 4), strict=True)
        return [Slot("", size.at(n * (size.w + 1), 0), card, depth=depth) for n, (card, depth) in enumerate(cards)]

    def commands(self, view: State) -> Sequence[Command]:
        if not second_phase(view):
            return (
                _DRAW,
                _SEEK._replace(empty=not self._ahead.something_to_seek(view)),
                _WASTE._replace(empty=not view["waste"]),
                *_SUIT_COMMANDS,
            )
        return _SEND_HOME, _FINISH._replace(empty=not self.finishing_moves(view)), *_SUIT_COMMANDS

    def every_command(self, view: State) -> Sequence[Command]:
        return _DRAW, _SEEK, _WASTE, _SEND_HOME, _FINISH, *_SUIT_COMMANDS

    def act(self, action: str, view: State, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if any(command.action == action for command in _SUIT_COMMANDS):
            return self._change_suit_view(action)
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
                return self.gestures.obvious(view, scene, held)
            return self.gestures.lift(view, scene, next(scene.slots("waste")), "pick")
        if action == "seek":
            if not self._ahead.something_to_seek(view):
                return Refusal("No card of stock or waste fits a pile now: use the Equator.")
            return Play((DRAW,), until=_waste_fits, then_hold="waste")
        return Play((DRAW,))

    def _change_suit_view(self, action: str) -> Redrawn:
        suit_view, was_open = self._suit_view, self.shows_aid
        self.shows_aid = action != "suit" or not was_open
        if action in _SUITS:
            suit_view.choose(_SUITS[action])
        elif action in _SUIT_STEPS:
            suit_view.choose(Suit((suit_view.focus.suit + _SUIT_STEPS[action]) % len(Suit)))
        if not self.shows_aid:
            return Redrawn("The suit view is closed.")
        return Redrawn("" if was_open else _ABOUT_SUIT_VIEW)

    def press(self, view: State, scene: Scene, key: str, held: Held) -> Reply | None:
        if held or second_phase(view) or key not in SOURCE_KEYS:
            return None
        source = SOURCE_KEYS[key]
        if refusal := self.rules.forbid_top(view, Move(source=source)):
            return refusal
        card = view[source][-1]
        if piles_for(view, card) or (source == "waste" and free_cells(view)):
            return None
        needs = listed((Card(rank, card.suit) for rank in (card.rank - 1, card.rank + 1) if ACE <= rank <= KING), "or")
        full = ", and the Equator is full" if source == "waste" else ""
        return Refusal(f"{card} cannot move: no Zodiac pile has {needs} on top{full}.", (card,), source)

    def safe_target(self, view: State, scene: Scene, held: Held) -> Slot | str:
        card, source = cards_of(held)[0], held[0].pile
        places = [target.slot for target in self.gestures.targets(view, scene, held)]
        if second_phase(view):
            if safe := [slot for slot in places if safe_moves.is_safe_home(view, source, slot.pile)]:
                return safe[0]
            return f"Take care: the foundation may need the other {card}, to free what that buries." if places else ""
        piles = [slot for slot in places if slot.pile in RING]
        to_come = stock_and_waste(self.rules, view)
        if not piles:
            # The last loose card of stock and waste leaves none behind that could need the cell.
            if places and len(free_cells(view)) == 1 and len(to_come) > 1:
                return f"{card} would fill the last free cell. You choose."
            # A card in a cell can do all that it could from the waste.
            return places[0] if places else ""
        loose = to_come + tuple(each for cell in EQUATOR for each in view[cell])
        if len(piles) == 1 and safe_moves.is_safe_build(view, loose, card, piles[0].pile):
            return piles[0]
        tops = [slot.card for slot in piles]
        fits = listed(f"both {top}" if tops.count(top) > 1 else str(top) for top in dict.fromkeys(tops))
        return f"{card} fits {fits}. You choose: a card on a pile stays there."

    def safe_home(self, view: State) -> Move | None:
        return safe_moves.safe_home(view)

    def finishing_moves(self, view: State) -> tuple[Move, ...]:
        return self._ahead.finishing_moves(view)

    def shows_lost(self, view: State) -> bool:
        """In the second phase, the player can tell from the missing offer to finish."""
        return second_phase(view) and not view.outcome and not self.finishing_moves(view)


def _waste_fits(view: State) -> bool:
    card = view.top("waste")
    return bool(card and piles_for(view, card))


LAYOUT = ZodiacLayout
