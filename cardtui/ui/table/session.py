"""A game being played: its match, how it counts, and keeping it saved."""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from cardtui.engine import PLAYER, Match, Record, State
from cardtui.games import Game, find
from cardtui.games.layout import Layout
from cardtui.store.saves import Save, Verdict, new_id
from cardtui.store.store import Store

if TYPE_CHECKING:
    from cardtui.games.coach import Coach

T = TypeVar("T")
PUZZLE = "puzzle"

_ONE_THOUGHT = threading.Lock()


@dataclass
class Session:
    game: Game[Any]
    match: Match[Any]
    level: str = ""
    id: str = field(default_factory=new_id)
    seconds: float = 0
    assisted: bool = False
    counted: bool = True
    """False for opened files, puzzles and tutorials."""
    puzzle: int = 0
    title: str = ""
    """Stands in the header in place of the deal's number."""

    @classmethod
    def resumed(cls, save: Save) -> Session:
        puzzle, title = save.extras.get("puzzle"), save.extras.get("title")
        session = cls(find(save.game), save.match(), save.level, save.id, save.seconds, save.assisted, save.counted)
        session.puzzle = puzzle if isinstance(puzzle, int) else 0
        session.title = title if isinstance(title, str) else ""
        session.layout.recall(save.extras)
        return session

    @cached_property
    def layout(self) -> Layout[Any]:
        return self.game.layout(self.match.rules)

    @property
    def state(self) -> State:
        state: State = self.match.state
        return state

    @property
    def to_move(self) -> bool:
        return self.state.turn == PLAYER and not self.state.outcome

    @property
    def watching(self) -> bool:
        """The player is out, and the others play on."""
        return PLAYER in self.state.out and not self.state.outcome

    @property
    def result(self) -> Verdict | None:
        if outcome := self.state.outcome:
            return "won" if PLAYER in outcome.winners else "lost" if PLAYER in outcome.losers else "drawn"
        return None if not self.watching else "won" if self.state.out[0] == PLAYER else "drawn"

    @property
    def own_moves(self) -> int:
        return sum(state.turn == PLAYER for state in self.match.states[: self.match.at])

    @property
    def caption(self) -> str:
        """What tells this game from others, for the header."""
        deal = "" if self.match.deal is None else f"deal {self.match.deal}"
        parts = [self.title or deal, "assisted" * (self.assisted and self.counted)]
        if not self.puzzle:
            rules = self.match.rules
            chosen = ((option, rules.options[option.name]) for option in rules.house_rules if option.name != "players")
            changed = [(option.name, value) for option, value in chosen if value != option.default]
            named = [
                name if value is True else f"no {name}" if value is False else f"{name} {value}"
                for name, value in changed
            ]
            parts += [self.level, *(named if len(named) < 2 else ["house rules"])]
        return "".join(f" · {part}" for part in parts if part)

    def ask(self, question: Callable[[Coach[Any]], T]) -> T:
        """Put a question to the coach. This loads it and may take long, so it is for another thread."""
        with _ONE_THOUGHT:
            return question(self._coach)

    @cached_property
    def _coach(self) -> Coach[Any]:
        return self.game.coach(self.match.rules)

    # Going back.

    def last_decision(self) -> int | None:
        """Where undo leads: to before the player's last step."""
        match = self.match
        steps = (at for at in range(match.at - 1, -1, -1) if not match.entries[at].joined)
        return next((at for at in steps if match.states[at].turn == PLAYER), None)

    def next_decision(self) -> int | None:
        """Where redo leads: past the player's next step and the replies to it."""
        match, last = self.match, len(self.match.entries)
        later = (at for at in range(match.at + 1, last) if not match.entries[at].joined)
        return next((at for at in later if match.states[at].turn == PLAYER), last) if match.at < last else None

    def turn_start(self) -> int:
        at = self.match.at
        while at and self.match.states[at - 1].turn == PLAYER:
            at -= 1
        return at

    def advantage(self, at: int) -> str:
        """What the player would gain by going back there, if anything."""
        if self.result == "lost":
            return "Going back from a loss"
        if self.game.secret and self._unseen(at) - self._unseen(self.match.at):
            return "Undoing past a card that you have now seen"
        return ""

    def _unseen(self, at: int) -> Counter[Any]:
        rules = self.match.rules
        return Counter(rules.unseen(rules.view(self.match.states[at], PLAYER)))

    # Saving.

    def save(self, store: Store) -> None:
        match, feats = self.match, frozenset[str]()
        if self.result == "won" and self.counted:
            from cardtui.store.awards import feats_of

            feats = feats_of(self.game, match, self.level)
        store.save(
            Save(
                self.id,
                self.game.name,
                Record(match.rules, match.states[0], tuple(entry.move for entry in match.entries), match.deal),
                match.at,
                frozenset(n for n, entry in enumerate(match.entries) if entry.joined),
                self.level,
                self.seconds,
                self.assisted,
                self.counted,
                slot=PUZZLE if self.puzzle else "",
                extras={**self.layout.memory(), "puzzle": self.puzzle, "title": self.title},
                result=self.result,
                over=bool(self.state.outcome),
                moves=self.own_moves,
                feats=feats,
            )
        )
