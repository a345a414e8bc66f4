"""A patience on the table: what is shown and said, and the moves that need no thought."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardtui.engine import PLAYER, Card, Move, Refusal
from cardtui.engine.cards import spell
from cardtui.engine.words import capitalised, count, listed
from cardtui.games.layout import Command, Held, Play, Played, Reply
from cardtui.games.patience.choices import must_draw
from cardtui.games.patience.finish import finishing_line, pays_for_a_redeal
from cardtui.games.patience.handling import Handling
from cardtui.games.patience.keys import WASTE_LETTER, keys_in_words
from cardtui.games.patience.parts import Goal, beneath
from cardtui.games.patience.progress import is_a_dead_end
from cardtui.games.patience.refusals import a_rank, none_is_free
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.safety import cards_taken_back, safe_home
from cardtui.games.patience.seating import Seating
from cardtui.games.patience.state import DRAW, WHOLE_RUN, PatienceState
from cardtui.games.scene import Scene, Size, Slot, overlap

_WASTE, _FINISH = Command("waste", "waste", footer=False, key=WASTE_LETTER), Command("finish", "finish")
_OBVIOUS = Command("obvious", "auto", help="send the card home, or else to a place that is plainly safe")
_HOW_TO_DRAW = "press {draw}, or click the stock"
_PICTURED = 6


class _Outlook(NamedTuple):
    view: PatienceState
    finish: tuple[Move, ...]
    is_dead_end: bool


class PatienceLayout(Handling):
    def __init__(self, rules: PatienceRules) -> None:
        super().__init__(rules)
        self.home = "stock" if self.piles.waste else self.piles.columns[0]
        self.unseen_title = "Not seen yet" if self.piles.stock or self.piles.downs else ""
        again = "" if self.one_key_moves else "; the same key twice makes the obvious move"
        self.numbers_help = f"{keys_in_words(self.piles)}{again}"
        # A slip must not spend cards that can neither be played nor come round again.
        self._draw = Command("draw", "draw", "stock", risky="waste" not in self.piles.sources)
        self._last_outlook: _Outlook | None = None

    # What is shown.

    def scene(self, view: PatienceState, width: int, height: int) -> Scene:
        seating = Seating(self.piles, self.keys, view, width, height)
        return Scene(seating.areas, seating.labels, self._headline(view))

    def _headline(self, view: PatienceState) -> str:
        parts, passes = [], self.rules.passes
        if passes and passes > 1:
            parts.append(f"pass {view.redeals + 1} of {passes}")
        if self.rules.patience.scoring:
            parts.append(f"score {view.score}")
        if self.rules.patience.goal is Goal.ON_THE_WASTE:
            parts.append(f"{self.piles.in_columns(view)} to go")
        return " · ".join(parts)

    def picture(self, size: Size) -> Sequence[Slot]:
        """The stock, if there is one, and the columns of the first deal, from the last."""
        view = self.rules.view(self.rules.deal(1), PLAYER)
        slots = [self.top_slot(view, name, size, 0, 0) for name in self.piles.stock]
        slots += [Slot("", size.at(0, 0)) for _ in self.piles.cells[:1]]
        x, cards = len(slots) * (size.w + 2), [card for name in self.piles.columns[::-1] for card in view[name]]
        for card in cards[:_PICTURED]:
            slots.append(Slot("", size.at(x, 0), card))
            x += overlap(card, size) + 1
        return slots

    def prompt(self, view: PatienceState) -> str:
        if self.finishing_moves(view):
            return "All the rest can go home: press {finish} to finish, or play it out yourself."
        if self.one_key_moves:
            return self._waste_prompt(view)
        if must_draw(self.rules, view):
            return f"No card can move: {_HOW_TO_DRAW}."
        return f"Drag, or press two keys: {keys_in_words(self.piles)}."

    def _waste_prompt(self, view: PatienceState) -> str:
        if free := self.piles.free_ranks_for_the_waste(view):
            return f"Play {listed(map(a_rank, free), 'or')}: click it, or press its column's key."
        wanted = self.piles.ranks_for_the_waste(view)
        return f"{none_is_free(wanted) if wanted else 'Nothing goes on that'}: {_HOW_TO_DRAW}."

    def warning(self, view: PatienceState) -> str:
        return (
            "No useful move is left. {undo} goes back, {review} shows why, and {new} deals anew."
            if self.shows_lost(view)
            else ""
        )

    def describe(self, view: PatienceState, slot: Slot) -> str:
        name, cards, piles = slot.pile, view[slot.pile], self.piles
        label = capitalised(self.rules.label(name))
        if name in piles.columns:
            hidden = f"{len(view[beneath(name)])} face down, then " if view[beneath(name)] else ""
            return f"{label}: {hidden}{spell(cards)}" if cards else self._empty_column(label)
        if name in piles.foundations:
            wanted = Card(len(cards) + 1, piles.suit_of(name))
            return f"{label} is complete." if len(cards) == WHOLE_RUN else f"{label} takes {wanted} next."
        if name in piles.cells:
            return f"{label}. {len(piles.free_cells(view))} of {len(piles.cells)} cells are free."
        if name == "home":
            return f"{label}: {len(cards) // WHOLE_RUN} of {len(self.rules.pack) // WHOLE_RUN}."
        if name == "stock" and not cards:
            refusal = self.rules.check(view, DRAW)
            return refusal.reason if refusal else "The stock is empty: {draw} or a click turns the waste over."
        return super().describe(view, slot)

    def _empty_column(self, label: str) -> str:
        columns = self.rules.patience.columns
        return f"{label} is empty, and takes {columns.empty.value}." if columns.build else f"{label} is clear."

    def resting_place(self, view: PatienceState, scene: Scene, cursor: Slot) -> Slot:
        return scene.top(cursor.pile) or cursor

    # Commands.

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
        return commands if self.one_key_moves else [*commands, _FINISH, _OBVIOUS]

    def act(self, action: str, view: PatienceState, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if action == "waste":
            if held and held[0].pile == "waste":
                return self.obvious(view, scene, held)
            return self.lift(view, scene, next(scene.slots("waste")), "pick")
        if action == "finish":
            line = self.finishing_moves(view)
            if not line:
                return Refusal("The game is not yet as good as won, so it cannot finish itself.")
            left = len(self.rules.pack) - self.piles.at_home(view)
            return Play(line, say=f"The last {count(left, 'card')} went home.", one_by_one=True)
        return Play((DRAW,))

    # Moves that need no thought.

    def safe_home(self, view: PatienceState) -> Move | None:
        return safe_home(self.piles, view)

    def safe_home_after(self, view: PatienceState, past: Sequence[Played]) -> Move | None:
        events = (event for played in past for event in played.events)
        return safe_home(self.piles, view, keep=cards_taken_back(self.piles, events))

    def finishing_moves(self, view: PatienceState) -> tuple[Move, ...]:
        return self._outlook(view).finish

    def finishes_itself(self, view: PatienceState) -> bool:
        line = self.finishing_moves(view)
        return bool(line) and not pays_for_a_redeal(self.rules, view, line)

    def shows_lost(self, view: PatienceState) -> bool:
        return self._outlook(view).is_dead_end

    def _outlook(self, view: PatienceState) -> _Outlook:
        """Asked for whenever the table is drawn, so it is worked out once for each position."""
        last = self._last_outlook
        if not (last and (last.view is view or last.view == view)):
            last = self._last_outlook = _Outlook(
                view, finishing_line(self.rules, view), is_a_dead_end(self.rules, view)
            )
        return last
