"""Reads a move as a person types it: as in a record, or as it was heard, without what is obvious."""

from __future__ import annotations

import re
from typing import Any

from cardtui.engine import Move, Pile, Unreadable, parse_card, parse_cards
from cardtui.engine.cards import is_card, spell
from cardtui.engine.errors import quoted
from cardtui.engine.moves import ARROW
from cardtui.engine.words import listed
from cardtui.games.narrator import Narrator
from cardtui.plain.spoken import in_codes
from cardtui.play.controller import Controller

_FILLERS = (
    "and",
    "for",
    "with",
    "from",
    "the",
    "my",
    "a",
    "play",
    "lead",
    "pass",
    "put",
    "move",
    "lay",
    "remove",
    "alone",
)
_TO = re.compile(r"\b(?:to|on|onto|under|into)\b")
_PAIR = re.compile(r"\Apair (.*?) (?:with|and) ")
_MOST_CHOICES = 6


class NoMove(Unreadable):
    """The line does not even look like a move."""


class MoveReader:
    """Reads one player's lines. In FreeCell `4d` is both a card and a move, so it remembers which way they write."""

    def __init__(self) -> None:
        self._uses_notation = False

    def read(self, line: str, controller: Controller, narrator: Narrator[Any]) -> tuple[Move, ...]:
        """Raises `Unreadable`. A move that is understood but not allowed is returned, for the table to refuse."""
        rules, view = controller.rules, controller.view()
        words = rules.split_notation(line)
        if not words:
            return (_described_move(line, controller, narrator),)
        moves = rules.read_notation(view, words)
        if not all(map(_is_a_usual_card, words)):
            self._uses_notation = True
        if self._uses_notation:
            return moves
        if rules.check(view, moves[0]):
            return (_described_move(line, controller, narrator),)
        cards = parse_cards(" ".join(words))
        can_move = any(other.cards[: len(cards)] == cards for other in rules.legal_moves(view))
        if can_move and moves[0].cards[: len(cards)] != cards:
            raise Unreadable(f"which do you mean: {moves[0]}, or a move of {spell(cards)}?")
        return moves


def _is_a_usual_card(word: str) -> bool:
    return is_card(word) and parse_card(word).code == word.upper()


def _described_move(line: str, controller: Controller, narrator: Narrator[Any]) -> Move:
    text = ARROW.sub(" > ", _TO.sub(">", _PAIR.sub(r"\1 > ", in_codes(line).lower().rstrip(".!"))))
    left, arrow, right = (_words(part, controller) for part in text.partition(">"))
    if right[:1] == ["new"]:
        right = ["new"]  # As in "a new meld".
    if not (left or right):
        raise NoMove
    if not arrow and left[0] in controller.rules.actions:
        return controller.rules.parse(" ".join(left))
    place = [word for word in left if word.startswith("#")]
    cards, names = _sorted_out([word for word in left if word not in place])
    if not arrow and names and not _piles_called(names[0], controller):
        raise NoMove
    if not (arrow or cards or place or controller.layout.gestures.one_click_moves):
        if not controller.layout.gestures.forced(controller.view()):
            raise Unreadable(f"say where it goes, or type look {names[0]}")
        names, right = [], names  # With a card that must move next, a pile alone is where it goes.
    if len(names) > 1 or len(right) > 1:
        return controller.rules.parse(" ".join([*left, ">", *right]))  # It says what is wrong.
    sources, targets = _sources(names, cards, controller), _targets(right, controller)
    named = [card.code for card in cards] + place
    moves = [
        controller.rules.parse(" ".join([source, *named, ">", target])) for source in sources for target in targets
    ]
    return _the_one_meant(moves, controller, narrator)


def _words(text: str, controller: Controller) -> list[str]:
    """Split a line into words. `reserve 1` is joined into `reserve1`, because a screen reader says both alike."""

    def joined(found: re.Match[str]) -> str:
        return controller.rules.pile_named(found[1] + found[2]) or found[0]

    text = re.sub(r"\b([a-z]+) (\d+|[shdc])\b", joined, text.replace(",", " ").replace(";", " "))
    return [word for word in re.sub(r"# +", "#", text).lower().split() if word not in _FILLERS]


def _sorted_out(words: list[str]) -> tuple[Pile, list[str]]:
    cards, others = [], []
    for word in words:
        try:
            cards.append(parse_card(word))
        except Unreadable:
            others.append(word)
    return tuple(cards), others


def _all_piles(controller: Controller) -> list[str]:
    """Every pile's name, including those that do not exist until a card goes there."""
    view = controller.view()
    return list(
        dict.fromkeys([*view.piles, *(move.target for move in controller.rules.legal_moves(view) if move.target)])
    )


def _piles_called(word: str, controller: Controller) -> list[str]:
    """The pile with this name, or all piles of this kind, such as `reserve` or `foundation`."""
    if name := controller.rules.pile_named(word):
        return [name]
    piles = _all_piles(controller)
    return [
        name for name in piles if word in (name.rstrip("0123456789SHDC"), *controller.rules.label(name).lower().split())
    ]


def _sources(names: list[str], cards: Pile, controller: Controller) -> list[str]:
    view = controller.view()
    if names:
        return _known(names[0], controller)
    if not cards:
        if forced := controller.layout.gestures.forced(view):
            return [forced]
        raise Unreadable("say which cards to move, or from which pile")
    holding = [name for name, pile in view.piles.items() if set(cards) <= set(pile)]
    if not holding:
        out_of_sight = [card for card in cards if not any(card in pile for pile in view.piles.values())]
        raise Unreadable(f"no pile that you can see holds {spell(out_of_sight or cards)}")
    # A card in the player's hand is meant before its twins. A patience has no hand, so any twin may be meant.
    is_in_hand = controller.rules.seat_piles and controller.layout.home in holding
    return [controller.layout.home] if is_in_hand else holding


def _targets(words: list[str], controller: Controller) -> list[str]:
    if not words:
        return _all_piles(controller)
    cards, _ = _sorted_out(words)
    holding = [name for name, pile in controller.view().piles.items() if cards and cards[0] in pile]
    return holding or _known(words[0], controller)


def _known(word: str, controller: Controller) -> list[str]:
    if piles := _piles_called(word, controller):
        return piles
    kinds = dict.fromkeys(name.rstrip("0123456789") for name in _all_piles(controller))
    raise Unreadable(f"there is no pile called {quoted(word)}: the kinds are {listed(kinds)}")


def _the_one_meant(typed: list[Move], controller: Controller, narrator: Narrator[Any]) -> Move:
    view = controller.view()
    moves = [meant for move in typed for meant in narrator.meanings(view, move)]
    allowed = [move for move in moves if not controller.rules.check(view, move)]
    if not allowed:
        # The most helpful refusal is that of a move to a pile which some move can go to.
        usual = {move.target for move in controller.rules.candidates(view)}
        to_the_usual = (move for move in moves if move.target in usual and move.source != move.target)
        return narrator.likeliest(view, moves) or next(to_the_usual, moves[0])
    # One empty cell is as good as another of its kind.
    choices: dict[Move, Move] = {}
    for move in allowed:
        kind = move.target if view[move.target] else move.target.rstrip("0123456789")
        choices.setdefault(move._replace(target=kind), move)
    if len(choices) == 1:
        return allowed[0]
    named = [str(move) for move in choices.values()]
    more = ["another"] if len(named) > _MOST_CHOICES else []
    raise Unreadable(f"which do you mean: {listed([*named[:_MOST_CHOICES], *more], 'or')}?")
