"""What a player who plays line by line is told about their table."""

from __future__ import annotations

from collections.abc import Iterator

from cardtui.engine.cards import spell
from cardtui.play.caption import caption
from cardtui.play.controller import Controller, News
from cardtui.settings.keys import actions_in
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from cardtui.ui.table.ending import summary, verdict

_WORDS = {
    "look": "tells the whole position; look hearts, look 7H or look and a pile's name tells part of it",
    "moves": "lists moves that are allowed",
    "hint": "suggests a move, and makes the game assisted",
    "peek": "says whether the game can still be won, and how; it makes the game assisted",
    "go": "plays the hint",
    "undo": "takes your last move back",
    "undo turn": "puts the whole turn back",
    "redo": "makes an undone move again",
    "unseen": "lists the cards still to come",
    "rules": "tells the rules",
    "new": "starts another game",
    "restart": "deals the same cards again",
    "quit": "leaves; every move is saved",
}
_MOST_MOVES = 30


class Commentary:
    def __init__(self, controller: Controller, store: Store, settings: Settings) -> None:
        self._controller, self._game, self._store = controller, controller.table.game, store
        self._settings = settings
        self.narrator = self._game.narrator(controller.rules)
        self.commands = [action for action in self.narrator.commands if action in actions_in(self._game)]
        self._news: list[str] = []
        self._last_told = controller.view()
        self._last_prompt: list[str] = []
        self._was_out = controller.is_spectating
        controller.on_news = self._hear

    def title(self) -> str:
        return f"{self._game.title}{caption(self._controller.table).replace(' · ', ', ')}."

    def position(self) -> list[str]:
        return list(self.narrator.position(self._controller.view()))

    def unseen(self) -> str:
        layout = self._controller.layout
        if not layout.text.unseen_title:
            return "This game has no list of the cards to come."
        cards = sorted(layout.text.to_come(self._controller.view()), key=lambda card: (card.suit, card.rank))
        return f"{layout.text.unseen_title}: {spell(cards) or 'none'}."

    def take_news(self, with_changes: bool = True) -> list[str]:
        """All since it was last taken."""
        before, self._last_told = self._last_told, self._controller.view()
        news, self._news = self._news, []
        if with_changes and not self._controller.over:
            news += self.narrator.changes(before, self._last_told)
        return news

    def moves(self) -> list[str]:
        if refusal := self._controller.out_of_turn():
            return [refusal.reason]
        moves = [str(move) for move in self._controller.rules.legal_moves(self._controller.view())]
        # Where a turn is built in steps, the rules list only some of the very many.
        is_whole = len(moves) <= _MOST_MOVES and not self._controller.layout.long_turns
        return moves if is_whole else [*moves[:_MOST_MOVES], "There are more."]

    def help(self) -> Iterator[str]:
        yield "Type one move a line: a pile, any cards that leave it, then > or the word to, and a pile."
        yield "Leave out what goes without saying: a card alone will do, if it has only one place."
        yield "A card is its rank and its suit's first letter, as in 7H, 10S or QD; or in words, queen of diamonds."
        own_words = {word: actions_in(self._game)[word].help for word in self.commands}
        layout = self._controller.layout
        useful = {"unseen": bool(layout.text.unseen_title), "undo turn": layout.long_turns, "peek": self._game.peeks}
        for typed, meaning in {**self.narrator.typed_examples(), **own_words, **_WORDS}.items():
            if useful.get(typed, True):
                yield f"{typed}: {meaning}."

    def prompt(self) -> list[str]:
        return list(self.narrator.prompt(self._controller.view())) if self._controller.to_move else []

    def what_next(self, in_full: bool) -> Iterator[str]:
        """Unless `in_full`, what was said last time is left out, all but the closing line."""
        controller, said = self._controller, [] if in_full else self._last_prompt
        self._last_prompt = self.prompt()
        if self._last_prompt:
            *options, closing = self._last_prompt
            yield from (line for line in options if line not in said)
            yield closing
        elif controller.over:
            yield f"{verdict(controller)[0].rstrip('!')}."
            yield from (
                line.text.replace(" · ", "; ").replace("★ ", "").replace("✓ ", "")
                for line in summary(controller, self._store, self._settings)
            )
            following = "the next round" if controller.table.awaits_next_round else "another game"
            yield f"Type new for {following}, or undo, or quit."

    def _hear(self, news: News) -> None:
        # Once the player is out, the others finish unheard.
        if not (self._was_out and news.kind == "moved"):
            self._news += [event.text for event in (*news.events, *news.replies)]
        self._was_out = self._controller.is_spectating
