"""The last steps on the way to a table: waiting for the store, the first messages, and a question asked over it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from cardtui.games import as_now_defined, mistake_in_file
from cardtui.play.assistance import ask_before_replay
from cardtui.play.replies import Answer, HandOver, Message, OpenTable, Question, Reply, Wait
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.games import Game
    from cardtui.store.store import Store

Step = Callable[[], Reply]


class TableOpener:
    def __init__(self, store: Store, leave: Callable[[Game[Any]], Reply]) -> None:
        """`leave` goes to another deal of the game, if the player turns one down."""
        self._store, self._leave = store, leave

    def after_store(self, step: Step) -> Reply:
        """Until the saved games have been read, a new deal could hide the player's own game, so this waits."""
        if not self._store.is_busy():
            return step()

        def play_unsaved() -> Reply:
            self._store.stop_saving()
            return step()

        text = f"Waiting for your saved games: {self._store.cause}."
        way_out = Answer("Play without saving", play_unsaved, key="y")
        return Wait(text, lambda: not self._store.is_busy(), lambda _: self.after_store(step), way_out)

    def open(self, table: Table, news: str = "", notices: Sequence[str] = (), is_new: bool = False) -> OpenTable:
        game, pinned = table.game, list(notices)
        if table.info.counted and not self._store.flag(f"visited {game.name}"):
            self._store.set_flag(f"visited {game.name}", "yes")
            if game.tutorial() and (is_new or not news):
                pinned.insert(0, f"New to {game.title}? {{tutorial}} plays a short tutorial.")
        if as_now_defined(game) is not game:
            pinned.append("This game keeps the rules that it began with. A new one follows your file as it is now.")
        if mistake := mistake_in_file(game):
            pinned.append(f"This game has the last rules that worked. {mistake}")
        if is_new and table.info.assisted and table.info.counted:
            pinned.append("You have played this deal before, so this game is assisted.")
        messages = [Message(news), *(Message(text, "accent", "pin") for text in pinned)]
        question = ask_before_replay(self._store, table, partial(self._leave, game)) if is_new else None
        if question:
            # Otherwise a player who quits now would resume it unasked. Their first move opens it again.
            self._store.give_up(table.info.id)
        return OpenTable(table, table.owner, messages, dealt=is_new, question=question)


def over(opening: OpenTable | HandOver, reply: Reply) -> Reply:
    """A question is asked over the game that it is about. Any other reply replaces that game."""
    return opening._replace(question=reply) if isinstance(reply, Question) else reply


def confirm(title: str, warning: str, label: str, step: Step, others: Sequence[Answer] = ()) -> Reply:
    """Ask before taking the step, unless there is nothing to warn of."""
    if not warning:
        return step()
    return Question(title, [warning], [Answer("Keep it", action="cancel"), Answer(label, step, key="y"), *others])
