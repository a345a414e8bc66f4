"""A table in plain mode: what each typed line means, and what is told in return."""

from __future__ import annotations

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from cardtui.engine import Refusal, Unreadable
from cardtui.engine.chance import LAST_DEAL
from cardtui.engine.errors import quoted
from cardtui.engine.positions import read_number
from cardtui.games.layout import Play
from cardtui.games.manual import manual
from cardtui.plain.commentary import Commentary
from cardtui.plain.lines import Lines
from cardtui.plain.table_keys import TableKeys
from cardtui.plain.typed_move import MoveReader, NoMove
from cardtui.play.action_list import SHARED_ACTIONS
from cardtui.play.actions import Actions
from cardtui.play.assistance import CONSEQUENCE
from cardtui.play.controller import Controller
from cardtui.play.keymap import fill_actions
from cardtui.play.replies import Answer, DealForm, Hint, Message, OpenTable, Question, Reply, Update
from cardtui.play.scheduler import BlockingScheduler

_HOW_TO_MOVE = (
    "Type one move a line: a pile, any cards that leave it, then > or the word to, and a pile.",
    "Leave out what goes without saying: a card alone will do, if it has only one place.",
    "A card is its rank and its suit's first letter, as in 7H, 10S or QD; or in words, queen of diamonds.",
)
_OWN_WORDS = {
    "look": "tell the whole position; look hearts, look 7H or look and a pile's name tells part of it",
    "moves": "list moves that are allowed",
    "keys": "list the cards that have a key, or the places for the cards that you hold",
    "go": "play the hint",
    "rules": "tell the rules",
}


def deal_numbered(form: DealForm, typed: str) -> Reply:
    try:
        return form.deal(read_number(typed, "the deal", 0, LAST_DEAL))
    except Unreadable as error:
        return Refusal(f"No game was dealt: {error}.")


class PlainTable:
    def __init__(self, controller: Controller, scheduler: BlockingScheduler, lines: Lines) -> None:
        self.controller, self._scheduler, self._lines, self._say = controller, scheduler, lines, lines.say
        self._commentary, self._move_reader = Commentary(controller, self._with_keys), MoveReader()
        self._keys = TableKeys(controller, lambda: self._actions.keymap.numbers)
        handlers: dict[str, Callable[[], Reply]] = {
            **self._keys.handlers(),
            "help": self._help,
            "log": lambda: self._say(*(entry.text for entry in controller.log())),
            "share": self._share,
            "unseen": lambda: self._say(*self._commentary.unseen()),
        }
        if controller.drill:
            handlers["back"] = controller.drill.setup.leave
        self._actions: Actions = Actions(controller, handlers, self._keys.run_command)
        self._position_told, self._was_assisted = controller.position, controller.info.assisted
        self._was_out = controller.is_spectating and controller.seated
        controller.listener = self.show

    def begin(self, opening: OpenTable) -> None:
        self._say(self._commentary.title(), *(message.text for message in opening.messages))
        self.controller.resume()
        self._scheduler.run()
        self._position_told = self.controller.position
        if not self.controller.hand_over():
            self._look()

    def catch_up(self) -> Reply:
        """Let the bots and the coach finish, and tell what has changed. Returns a hand-over, if one is due."""
        controller = self.controller
        self._scheduler.run()
        if controller.info.assisted and not self._was_assisted:
            self._was_assisted = True
            self._say(f"This game is now assisted: {CONSEQUENCE}.")
        if hand_over := controller.hand_over():
            return hand_over
        if self._position_told is not controller.position:
            self._position_told = controller.position
            self._say(*self._commentary.changes(), *self._commentary.what_next(in_full=False))
        return None

    def show(self, reply: Reply) -> None:
        match reply:
            case Refusal():
                self._say(reply.reason)
            case Message():
                self._say(reply.text)
            case Hint():
                self.controller.hints.skip_teasers()
                self._say(*(teaser for teaser, _ in reply.advice.teasers[:1]))
                self._say(f"Hint: {reply.advice.reason}", "Typing go plays this:")
                for made, move in enumerate(reply.advice.moves):
                    if step := reply.advice.step_after(made):
                        self._say(step.text)
                    self._say(str(move))
            case Update():
                # Once the player is out, the others' moves are not told.
                if not (self._was_out and reply.kind == "moved"):
                    self._say(*(event.text for event in (*reply.own_events, *reply.other_events)))
                self._was_out = self.controller.is_spectating and self.controller.seated

    def _key_for(self, action: str) -> str:
        """The action's first key that can be typed on a line, or ""."""
        return next((key for key in self._actions.keymap.keys.get(action, ()) if len(key) == 1), "")

    def _with_keys(self, text: str) -> str:
        """Put a key in place of `{draw}` and the like, for a text that says to press it."""
        return fill_actions(text, lambda action: self._key_for(action) or action)

    # What a line means.

    def awaits(self, key: str) -> bool:
        """Whether the key would name a card of the pile that has just been picked up."""
        return self._keys.awaits(key)

    def answer(self, line: str) -> Reply:
        word = line.lower()
        if all(len(key) == 1 for key in line.split()):
            return self._press(line.split())
        if run := self._own_words().get(word):
            return run()
        if word.startswith("look "):
            self._say(*self._commentary.part_of_position(word.removeprefix("look ")))
            return None
        if numbered := re.fullmatch(r"deal (\d+)", word):
            return self._deal(numbered[1])
        action = word.replace(" ", "-")
        # A word that a record has as a move, such as `end`, is exactly that move.
        if action in self._actions.all and action not in self.controller.rules.actions:
            return self._do(action)
        return self._move(line)

    def _own_words(self) -> dict[str, Callable[[], Reply]]:
        controller = self.controller
        return {
            "look": self._look,
            "moves": lambda: self._say(*self._commentary.moves()),
            "keys": lambda: controller.out_of_turn() or self._say(*self._keys.describe()),
            "go": self._play_hint,
            "rules": lambda: self._lines.say_markdown(manual(controller.game, controller.rules.options)),
        }

    def _do(self, action: str) -> Reply:
        self._keys.drop_question()
        if action in ("hint", "peek"):
            # The whole hint is told at once, and only `go` plays it.
            self.controller.hints.clear()
        return self._actions.do(action)

    def _deal(self, number: str) -> Reply:
        if not isinstance(form := self._do("deal"), DealForm):
            return form
        deal = partial(deal_numbered, form, number)
        return Question("", [form.warning], [Answer("Deal", deal, key="y")]) if form.warning else deal()

    def _press(self, keys: list[str]) -> Reply:
        """The keys are pressed one after another, until one is refused or leads to a question."""
        reply: Reply = None
        for key in keys:
            # Where held cards can go is told only if no further key follows.
            if reply and not self._keys.is_unfinished:
                self.show(reply)
            action = "" if self._keys.awaits(key) else self._actions.keymap.action(key)
            reply = self._do(action) if action in self._actions.all else self._keys.press(key)
            self._scheduler.run()
            if not isinstance(reply, Message | None):
                break
        return reply

    def _move(self, line: str) -> Reply:
        try:
            moves = self._move_reader.read(line, self.controller, self._commentary.narrator)
        except NoMove:
            if line.lower().replace(" ", "-") in SHARED_ACTIONS:
                return Refusal(f"There is no command {quoted(line)} here. Type help for those that there are.")
            known = [*_OWN_WORDS, *self._actions.all, *self.controller.rules.actions, "quit"]
            close = get_close_matches(line.lower()[:20], known, n=1)
            advice = f"Did you mean {close[0]}?" if close else "Type help for both."
            return Refusal(f"{quoted(line)} is no move and no command. {advice}")
        except Unreadable as error:
            self._lines.say_error(error)
            return None
        for move in moves:
            if refusal := self.controller.play(Play(self.controller.hints.moves_meant_by(move))):
                return Refusal(f"Not allowed. {refusal.reason}")
        return None

    def _play_hint(self) -> Reply:
        hints = self.controller.hints
        if not hints.advice:
            return Refusal("There is no hint to play. Type hint first.")
        while hints.advice:
            if refusal := self.controller.play(hints.next_play()):
                return refusal
        return None

    def _share(self) -> None:
        text = self.controller.results.share_text()
        assert text
        self._say(*text.lines)

    def _look(self) -> None:
        self._say(*self._commentary.position(), *self._commentary.what_next(in_full=True))

    def _help(self) -> None:
        narrator = self._commentary.narrator
        self._say(*_HOW_TO_MOVE, *(f"{typed}: {meaning}." for typed, meaning in narrator.typed_examples().items()))
        text = self.controller.layout.text
        self._say(f"The table's keys work too, with blanks between them: {text.numbers_help}.")
        self._say(*(f"{keys}: {meaning}." for keys, meaning in text.other_keys))
        self._say(*(f"{word}: {meaning}." for word, meaning in _OWN_WORDS.items()))
        # The layout's other commands, such as sorting the hand, are of use only to someone who sees the table.
        useful = {*narrator.commands, *self.controller.rules.actions, "log", "unseen", "select", "cancel", "back"}
        for name, action in self._actions.all.items():
            if (action.run or name in useful) and (action.in_drill or not self.controller.drill):
                key = f", or {self._key_for(name)}" if self._key_for(name) else ""
                self._say(f"{name.replace('-', ' ')}{key}: {action.help}.")
        self._say("quit: leaves; every move is saved.")
