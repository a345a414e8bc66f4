"""Stepping through a game, line by line: the review, and the replay of the opponents' turns."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.engine.errors import quoted
from cardtui.engine.words import capitalised
from cardtui.plain.lines import Lines
from cardtui.play.keymap import fill_actions
from cardtui.play.replay import Replay
from cardtui.play.replies import Question, Reply
from cardtui.play.scheduler import BlockingScheduler


class PlainReview:
    def __init__(self, review: Replay, scheduler: BlockingScheduler, lines: Lines) -> None:
        self.review, self._lines = review, lines
        self._words = {"back": "leave"} | {name: action.word for action in review.actions for name in action.like}
        """The word that is typed in place of each of the table's keys."""
        lines.say(f"{capitalised(review.name)}. Type back or next to step through the game, help for more, or leave.")
        review.begin(lambda: None)
        scheduler.run()

    def run(self, ask: Callable[[Question, str], Reply]) -> Reply:
        """Returns the table at which to play on or retry, or None once the player leaves."""
        review, say = self.review, self._lines.say
        self._tell()
        while (line := (self._lines.read() or "leave").lower()) != "leave":
            if line == "look":
                say(*review.game.narrator(review.rules).position(review.view()))
            elif line in ("help", "?"):
                say(*(f"{action.word}: {action.help}." for action in review.actions))
                say("look: tell the position.", f"leave: end the {review.name}.")
            elif not (action := review.action(line)):
                say(f"{quoted(line)} is no command of the {review.name}. Type help for those that there are.")
            elif reason := action.why_not(review):
                say(reason)
            elif not (reply := action.run(review)):
                self._tell()
            elif reply := ask(reply, line) if isinstance(reply, Question) else reply:
                return reply
        say(f"The {review.name} is closed.")
        return None

    def _tell(self) -> None:
        review = self.review
        text = f"{capitalised(review.progress)}. {review.message().text} {review.prompt()}".strip()
        self._lines.say(fill_actions(text, lambda action: self._words.get(action, action)))
