"""What a player who plays line by line is told about their table."""

from __future__ import annotations

from collections.abc import Iterator

from cardtui.engine.cards import spell
from cardtui.store.keys import actions_in
from cardtui.table.chair import Chair, News
from cardtui.ui.play.caption import caption
from cardtui.ui.play.ending import summary, verdict

_WORDS = {
    "look": "tells the whole position; look hearts, look 7H or look and a pile's name tells part of it",
    "moves": "lists moves that are allowed",
    "hint": "suggests a move, and makes the game assisted",
    "go": "plays the hint",
    "undo": "takes your last move back",
    "redo": "makes it again",
    "unseen": "lists the cards still to come",
    "rules": "tells the rules",
    "new": "starts another game",
    "quit": "leaves; every move is saved",
}
_MOST_MOVES = 30


class Commentary:
    def __init__(self, chair: Chair) -> None:
        self._chair, self._game = chair, chair.table.game
        self.narrator = self._game.narrator(chair.rules)
        self._news: list[str] = []
        self._last_told = chair.view()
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

    def take_news(self) -> list[str]:
        """All since it was last taken."""
        before, self._last_told = self._last_told, self._chair.view()
        news, self._news = self._news, []
        return news if self._chair.over else [*news, *self.narrator.changes(before, self._last_told)]

    def moves(self) -> list[str]:
        if refusal := self._chair.out_of_turn():
            return [refusal.reason]
        moves = [str(move) for move in self._chair.rules.legal_moves(self._chair.view())]
        return moves if len(moves) <= _MOST_MOVES else [*moves[:_MOST_MOVES], "And more."]

    def help(self) -> Iterator[str]:
        yield "Type one move a line: a pile, any cards that leave it, then > or the word to, and a pile."
        yield "A card is its rank and its suit's first letter, as in 7H, 10S or QD; or in words, queen of diamonds."
        own_words = {word: actions_in(self._game)[word].help for word in self.narrator.commands}
        for typed, meaning in {**self.narrator.examples, **own_words, **_WORDS}.items():
            yield f"{typed}: {meaning}."

    def what_next(self) -> Iterator[str]:
        chair = self._chair
        if chair.to_move:
            yield from self.narrator.prompt(chair.view())
        elif chair.over:
            yield f"{verdict(chair)[0].rstrip('!')}."
            yield from (" ".join(line.removeprefix("★").split()) for line, _ in summary(chair))
            yield "Type new for another game, or undo, or quit."

    def _hear(self, news: News) -> None:
        # Once the player is out, the others finish unheard.
        replies = () if self._chair.result and not news.events and news.kind == "moved" else news.replies
        self._news += [event.text for event in (*news.events, *replies)]
