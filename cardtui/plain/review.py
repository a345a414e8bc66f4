"""The review of a finished game, line by line."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.engine.words import capitalised
from cardtui.plain.lines import Lines
from cardtui.play.context import PlayContext
from cardtui.play.keymap import fill_actions
from cardtui.play.replies import OpenReview, Question, Reply
from cardtui.play.review import REVIEW_ACTIONS, Review
from cardtui.play.scheduler import BlockingScheduler

_WORDS = {name: word for word, action in REVIEW_ACTIONS.items() for name in action.like}
"""The word that is typed in place of each of the table's keys."""


class PlainReview:
    def __init__(self, context: PlayContext, opening: OpenReview, scheduler: BlockingScheduler, lines: Lines) -> None:
        self._review, self._scheduler, self._lines = Review(context, opening), scheduler, lines

    def run(self, ask: Callable[[Question, str], Reply]) -> Reply:
        """Returns the table at which to play on, or None once the player leaves the review."""
        review, say = self._review, self._lines.say
        say("Review. Type back or next to step through the game, help for more, or leave.")
        review.ask_coach(lambda: None)
        self._scheduler.run()
        self._tell()
        while (line := (self._lines.read() or "leave").lower()) != "leave":
            if line == "look":
                say(*review.game.narrator(review.rules).position(review.view()))
            elif line not in REVIEW_ACTIONS:
                say(*(f"{word}: {action.help}." for word, action in REVIEW_ACTIONS.items()))
                say("look: tell the position.", "leave: end the review.")
            elif reason := REVIEW_ACTIONS[line].why_not(review):
                say(reason)
            elif not (reply := REVIEW_ACTIONS[line].run(review)):
                self._tell()
            elif reply := ask(reply, line) if isinstance(reply, Question) else reply:
                return reply
        say("The review is closed.")
        return None

    def _tell(self) -> None:
        review = self._review
        text = f"{capitalised(review.progress)}. {review.message().text} {review.prompt()}".strip()
        self._lines.say(fill_actions(text, lambda action: _WORDS.get(action, action)))
