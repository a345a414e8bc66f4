"""Plain mode from start to end: it opens what `NewGames` offers, asks the questions, and passes lines to the table."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from cardtui import games
from cardtui.engine import Unreadable
from cardtui.plain.lines import Lines
from cardtui.plain.table import PlainTable, deal_numbered
from cardtui.play.context import PlayContext
from cardtui.play.controller import Controller
from cardtui.play.replies import (
    CalendarForm,
    DealForm,
    HandOver,
    OpenMenu,
    OpenReplay,
    OpenReview,
    OpenTable,
    Question,
    Reply,
    ResumeReview,
    Wait,
)
from cardtui.play.request import Request
from cardtui.play.scheduler import BlockingScheduler

if TYPE_CHECKING:
    from cardtui.plain.review import PlainReview
    from cardtui.play.replay import Replay

_RETRY_SECONDS = 0.25


class PlainClient:
    def __init__(self, context: PlayContext, scheduler: BlockingScheduler, lines: Lines) -> None:
        self._context, self._scheduler, self._lines, self._say = context, scheduler, lines, lines.say
        self._table: PlainTable | None = None
        self._review: tuple[PlainReview, PlainTable | None] | None = None
        """The review to which a drill leads back, and the table from which that review was opened."""
        self._trouble: str | None = None
        self._last_line = ""

    def run(self, request: Request) -> None:
        self._say(*self._context.take_notices())
        if not (game := request.game or self._ask_for_game()):
            return
        self._say("Type a move, or help. A hint, or undoing past a card that you have seen, makes a game assisted.")
        self._follow(self._context.new_games.begin(request._replace(game=game)))
        while self._table and (line := self._lines.read(q_quits=not self._table.awaits("q"))):
            self._last_line = line
            self._follow(self._table.answer(line))

    def close(self) -> None:
        """Leave the table, which saves its clock."""
        if self._table:
            self._table.controller.leave()

    def _follow(self, reply: Reply) -> None:
        """Show the reply and all that it leads to, until it is the player's turn to type."""
        while reply := reply or (self._table.catch_up() if self._table else None):
            reply = self._show(reply)
        trouble_before, self._trouble = self._trouble, self._context.store.trouble
        self._say(*self._context.take_notices())
        if self._trouble != trouble_before:
            self._say(self._trouble or "Play is being saved again.")

    def _show(self, reply: Reply) -> Reply:
        match reply:
            case OpenTable():
                return self._open(reply)
            case HandOver():
                return self._hand_over(reply)
            case OpenReview(origin="file"):
                return OpenTable(reply.table, reply.seat)
            case OpenReview():
                from cardtui.play.review import Review

                return self._step_through(Review(self._context, reply))
            case OpenReplay():
                from cardtui.play.replay import TurnReplay

                return self._step_through(TurnReplay(reply.table, reply.seat))
            case ResumeReview():
                return self._resume_review(reply.at)
            case OpenMenu():
                return self._menu(reply.news)
            case Question():
                return self._ask(reply, self._last_line)
            case DealForm():
                return self._ask_for_deal(reply)
            case CalendarForm():
                from cardtui.plain.calendar import ask_for_day

                return ask_for_day(reply, self._lines)
            case Wait():
                return self._wait(reply)
        assert self._table
        self._table.show(reply)
        return None

    def _open(self, opening: OpenTable) -> Reply:
        if not (opening.drill and opening.drill.in_review):
            self.close()
        controller = Controller(self._context, opening.table, opening.seat, opening.drill)
        self._table = PlainTable(controller, self._scheduler, self._lines)
        self._table.begin(opening)
        return opening.question

    def _step_through(self, replay: Replay) -> Reply:
        from cardtui.plain.review import PlainReview

        review = PlainReview(replay, self._scheduler, self._lines)
        reply = review.run(self._ask)
        if isinstance(reply, OpenTable) and reply.drill:
            self._review = review, self._table
        return reply

    def _resume_review(self, at: int) -> Reply:
        assert self._review
        review, self._table = self._review
        review.review.go_to(at)
        return review.run(self._ask)

    def _menu(self, news: str) -> Reply:
        self.close()
        self._table = None
        self._say(news)
        return self._context.new_games.begin(Request(game)) if (game := self._ask_for_game()) else None

    def _hand_over(self, hand_over: HandOver) -> Reply:
        self.close()
        self._table = None
        if hand_over.question and (reply := self._ask(hand_over.question, self._last_line)):
            return reply
        self._lines.scroll_away()
        self._say(", ".join([hand_over.game.title, *hand_over.caption]) + ".", *hand_over.news)
        while True:
            self._say(f"{hand_over.name}'s turn. Everyone else, look away. Type show to see the cards.")
            if not (line := self._lines.read()):
                return None
            if line.lower() == "show":
                # The moves that were missed have just been told.
                return hand_over.opening._replace(missed_moves=False)

    # Questions. Any line that is no answer cancels the question. Unless it is `n` or `no`, it is then a command.

    def _ask(self, question: Question, command: str) -> Reply:
        """`command` led to the question, and repeating it also means `y`. A key does not, because `n` may mean no."""
        repeat = command.lower() if len(command) > 1 else ""
        self._say(*question.text)
        answers = [answer for answer in question.answers if answer.run]
        choices = {answer.key or str(number): answer for number, answer in enumerate(answers, 1)}
        for word, answer in choices.items():
            if word == "y":
                again = f"{repeat} again, or " if repeat else ""
                self._say(f"To {answer.label[0].lower()}{answer.label[1:]}, type {again}y.")
            else:
                self._say(f"{answer.label}: type {word}.")
        self._say("Otherwise type n." if question.if_refused else "")
        if not (line := self._lines.read()):
            return None
        typed = "y" if line.lower() in (repeat, "yes") else line.lower()
        if typed in choices and (run := choices[typed].run):
            return run()
        if question.if_refused:
            # A command must not be carried out in this game unconfirmed, nor in the game that comes instead.
            return question.if_refused() if typed in ("n", "no") else question
        if typed in ("n", "no"):
            self._say("Nothing is changed.")
        elif typed == "new" and not command:
            # The command line led to the question, and `new` must be typed twice before it gives a game up.
            return self._ask(question, typed)
        else:
            self._lines.unread(line)
        return None

    def _ask_for_deal(self, form: DealForm) -> Reply:
        self._say(form.warning, "Type the number of the deal.")
        line = self._lines.read() or ""
        if line.isdigit():
            return deal_numbered(form, line)
        self._lines.unread(line)
        return None

    def _wait(self, wait: Wait) -> Reply:
        self._say(wait.text)
        if (way_out := wait.way_out) and way_out.run:
            self._say(
                f"To {way_out.label.lower()}, type {way_out.key}. To go on waiting, type wait; Ctrl+C then quits."
            )
            if not (line := self._lines.read()):
                return None
            if line.lower() == way_out.key:
                return way_out.run()
            self._lines.unread(None if line.lower() == "wait" else line)
        while not (result := wait.work()):
            time.sleep(_RETRY_SECONDS)
        return wait.then(result)

    def _ask_for_game(self) -> str | None:
        names: dict[str, str] = {}
        self._say("Which game? Type its name or number, or quit.")
        for number, game in enumerate(games.load_all(self._say), 1):
            self._say(f"{number}. {game.name}: {game.title}. {game.blurb.rstrip('.')}.")
            names |= {str(number): game.name, game.title.lower(): game.name}
        while line := self._lines.read():
            typed = line.lower().rstrip(".")
            try:
                return games.find(names.get(typed, typed)).name
            except Unreadable as error:
                self._lines.say_error(error)
        return None
