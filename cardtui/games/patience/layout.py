"""A patience on the table: its commands, and the moves that need no thought."""

from collections.abc import Sequence

from cardtui.engine import PLAYER, Move, Refusal
from cardtui.engine.cards import RANK_LABELS
from cardtui.engine.words import count
from cardtui.games.gestures import Held, Play, Reply
from cardtui.games.layout import Command, Layout, Played
from cardtui.games.patience.arrangement import Arrangement, arrange
from cardtui.games.patience.choices import doubt_about
from cardtui.games.patience.geometry import Geometry
from cardtui.games.patience.gestures import PatienceGestures, is_a_column, top_of
from cardtui.games.patience.lookahead import LookAhead, pays_for_a_redeal
from cardtui.games.patience.parts import Goal, Start
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.safe_moves import cards_taken_back, safe_home
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.patience.text import PatienceText
from cardtui.games.scene import Scene, Size, Slot, fitting, overlap

_WASTE, _FINISH = Command("waste", "waste", footer=False, key="w"), Command("finish", "finish")
_OBVIOUS = Command("obvious", "auto", help="send the card home, or else to a place that is plainly safe")
_PICTURED = 6


class PatienceLayout(Layout[PatienceState]):
    rules: PatienceRules
    gestures: PatienceGestures
    fits_small_windows = True

    def __init__(self, rules: PatienceRules) -> None:
        super().__init__(rules)
        self.piles = rules.piles
        self._ahead = LookAhead(rules)
        self.gestures = PatienceGestures(rules, self.safe_target)
        self.text = PatienceText(rules, self._ahead)
        self.home = "stock" if self.piles.waste else self.piles.columns[0]
        # An accidental click must not use up cards that can neither be played nor come round again.
        self._draw = Command("draw", "draw", "stock", risky="waste" not in self.piles.sources)

    # What is shown.

    def scene(self, view: PatienceState, width: int, height: int) -> Scene:
        geometry = Geometry(self.piles, self.gestures.keys.of, view, self._arrangement(width, height))
        return Scene(geometry.areas, geometry.labels, self._headline(view, width))

    def _arrangement(self, width: int, height: int) -> Arrangement:
        return arrange(self.rules.patience, len(self.rules.pack), width, height)

    def _headline(self, view: PatienceState, width: int) -> str:
        parts, passes = [], self.rules.passes
        if passes and passes > 1:
            parts.append(f"pass {view.redeals + 1} of {passes}")
        if most := self.piles.columns.most_at_once(view):
            parts.append(fitting(width // 4, f"{most} can move at once", f"{most} at once"))
        if self.rules.patience.start is Start.DEALT:
            parts.append(f"base {RANK_LABELS[view.base]}")
        if self.rules.patience.scoring:
            parts.append(f"score {view.score}")
        if self.rules.patience.goal is Goal.ON_THE_WASTE:
            parts.append(f"{self.piles.in_columns(view)} to go")
        return " · ".join(parts)

    def picture(self, size: Size) -> Sequence[Slot]:
        """Show the stock, if there is one, and the first few cards of deal 1, starting from its last column."""
        view = self.rules.view(self.rules.deal(1), PLAYER)
        slots = [self.top_slot(view, name, size, 0, 0) for name in self.piles.stock]
        slots += [Slot("", size.at(0, 0)) for _ in self.piles.cells[:1]]
        x, cards = len(slots) * (size.w + 2), [card for name in self.piles.columns[::-1] for card in view[name]]
        for card in cards[:_PICTURED]:
            slots.append(Slot("", size.at(x, 0), card))
            x += overlap(card, size) + 1
        return slots

    # Commands and keys.

    def commands(self, view: PatienceState) -> Sequence[Command]:
        idle = {
            "draw": bool(self.rules.check(view, DRAW)),
            "waste": not view["waste"],
            "finish": not self.finishing_moves(view),
        }
        return [command._replace(empty=idle.get(command.action, False)) for command in self.every_command(view)]

    def every_command(self, view: PatienceState) -> Sequence[Command]:
        commands = [self._draw] if self.piles.stock else []
        if "waste" in self.piles.sources:
            commands.append(_WASTE)
        return commands if self.gestures.one_key_moves else [*commands, _FINISH, _OBVIOUS]

    def act(self, action: str, view: PatienceState, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if action == "waste":
            if held and held[0].pile == "waste":
                return self.gestures.obvious(view, scene, held)
            return self.gestures.lift(view, scene, next(scene.slots("waste")), "pick")
        if action == "finish":
            line = self.finishing_moves(view)
            if not line:
                return Refusal("The game is not yet as good as won, so it cannot finish itself.")
            left = len(self.rules.pack) - self.piles.at_home(view)
            return Play(line, say=f"The last {count(left, 'card')} went home.", one_by_one=True)
        return Play((DRAW,))

    def press(self, view: PatienceState, scene: Scene, key: str, held: Held) -> Reply | None:
        return self.gestures.press_pile_key(view, scene, key, held)

    # Moves that need no thought.

    def safe_target(self, view: PatienceState, scene: Scene, held: Held) -> Slot | str:
        moves = self.gestures.moves_of(view, held)
        if not moves:
            return ""
        return doubt_about(self.rules, view, moves, is_a_column(held)) or top_of(scene, moves[0].target)

    def safe_home_after(self, view: PatienceState, past: Sequence[Played]) -> Move | None:
        events = (event for played in past for event in played.events)
        return safe_home(self.piles, view, keep=cards_taken_back(self.piles, events))

    def finishing_moves(self, view: PatienceState) -> tuple[Move, ...]:
        return self._ahead.finishing_moves(view)

    def finishes_itself(self, view: PatienceState) -> bool:
        line = self.finishing_moves(view)
        return bool(line) and not pays_for_a_redeal(self.rules, view, line)

    def shows_lost(self, view: PatienceState) -> bool:
        return self._ahead.is_dead_end(view)


LAYOUT = PatienceLayout
