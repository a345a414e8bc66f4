"""What a player who plays line by line is told about their table."""

from __future__ import annotations

from collections.abc import Iterator

from cardtui.engine.cards import spell
from cardtui.store.keys import actions_in
from cardtui.store.settings import Settings
from cardtui.store.store import Store
from cardtui.table.chair import Chair, News
from cardtui.ui.play.caption import caption
from cardtui.ui.play.ending import summary, verdict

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
    def __init__(self, chair: Chair, store: Store, settings: Settings) -> None:
        self._chair, self._game, self._store = chair, chair.table.game, store
        self._settings = settings
        self.narrator = self._game.narrator(chair.rules)
        self.commands = [action for action in self.narrator.commands if action in actions_in(self._game)]
        self._news: list[str] = []
        self._last_told = chair.view()
        self._last_prompt: list[str] = []
        self._was_out = chair.sitting_out
        chair.on_news = self._hear

    def title(self) -> str:
        return f"{self._game.title}{caption(self._chair.table).replace(' · ', ', ')}."

    def position(self) -> list[str]:
        return list(self.narrator.position(self._chair.view()))

    def unseen(self) -> str:
        layout = self._chair.layout
        if not layout.unseen_title:
            return "This game has no list of the cards to come."
        cards = sorted(layout.to_come(self._chair.view()), key=lambda card: (card.suit, card.rank))
        return f"{layout.unseen_title}: {spell(cards) or 'none'}."

    def take_news(self, with_changes: bool = True) -> list[str]:
        """All since it was last taken."""
        before, self._last_told = self._last_told, self._chair.view()
        news, self._news = self._news, []
        if with_changes and not self._chair.over:
            news += self.narrator.changes(before, self._last_told)
        return news

    def moves(self) -> list[str]:
        if refusal := self._chair.out_of_turn():
            return [refusal.reason]
        moves = [str(move) for move in self._chair.rules.legal_moves(self._chair.view())]
        # Where a turn is built in steps, the rules list only some of the very many.
        is_whole = len(moves) <= _MOST_MOVES and not self._chair.layout.long_turns
        return moves if is_whole else [*moves[:_MOST_MOVES], "There are more."]

    def help(self) -> Iterator[str]:
        yield "Type one move a line: a pile, any cards that leave it, then > or the word to, and a pile."
        yield "Leave out what goes without saying: a card alone will do, if it has only one place."
        yield "A card is its rank and its suit's first letter, as in 7H, 10S or QD; or in words, queen of diamonds."
        own_words = {word: actions_in(self._game)[word].help for word in self.commands}
        layout = self._chair.layout
        useful = {"unseen": bool(layout.unseen_title), "undo turn": layout.long_turns, "peek": self._game.peeks}
        for typed, meaning in {**self.narrator.typed_examples(), **own_words, **_WORDS}.items():
            if useful.get(typed, True):
                yield f"{typed}: {meaning}."

    def prompt(self) -> list[str]:
        return list(self.narrator.prompt(self._chair.view())) if self._chair.to_move else []

    def what_next(self, in_full: bool) -> Iterator[str]:
        """Unless `in_full`, what was said last time is left out, all but the closing line."""
        chair, said = self._chair, [] if in_full else self._last_prompt
        self._last_prompt = self.prompt()
        if self._last_prompt:
            *options, closing = self._last_prompt
            yield from (line for line in options if line not in said)
            yield closing
        elif chair.over:
            yield f"{verdict(chair)[0].rstrip('!')}."
            yield from (
                line.text.replace(" · ", "; ").replace("★ ", "").replace("✓ ", "")
                for line in summary(chair, self._store, self._settings)
            )
            following = "the next round" if chair.table.awaits_next_round else "another game"
            yield f"Type new for {following}, or undo, or quit."

    def _hear(self, news: News) -> None:
        # Once the player is out, the others finish unheard.
        if not (self._was_out and news.kind == "moved"):
            self._news += [event.text for event in (*news.events, *news.replies)]
        self._was_out = self._chair.sitting_out
