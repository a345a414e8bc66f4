"""The named actions and the keys that they have unless the settings say otherwise."""

from collections.abc import Mapping
from typing import Any

from cardtui import games
from cardtui.games.game import Action, Game

SHARED_ACTIONS: Mapping[str, Action] = {
    "left": Action(("left", "h"), "cursor left"),
    "down": Action(("down", "j"), "cursor down"),
    "up": Action(("up", "k"), "cursor up"),
    "right": Action(("right", "l"), "cursor right"),
    "next-area": Action(("tab",), "cursor to the next area"),
    "previous-area": Action(("shift+tab",), "cursor to the previous area"),
    "find": Action(("/",), "find a card, as in /7h"),
    "select": Action(("enter",), "pick up, or drop"),
    "mark": Action(("space",), "mark a card"),
    "obvious": Action(("a",), "make the obvious move"),
    "cancel": Action(("escape", "backspace"), "put back"),
    "undo": Action(("u",), "undo"),
    "redo": Action(("U",), "redo"),
    "hint": Action(("H",), "show a hint; again plays it"),
    "peek": Action(("P",), "peek: can it still be won, and how?"),
    "unseen": Action(("c",), "show the cards still to come"),
    "log": Action(("L",), "show the moves so far"),
    "new": Action(("n",), "new game"),
    "restart": Action(("R",), "restart this deal"),
    "deal": Action(("#",), "choose a deal by number"),
    "share": Action(("y",), "copy the result, to share it"),
    "tutorial": Action(("T",), "play the tutorial"),
    "review": Action(("v",), "review the game"),
    "help": Action(("?",), "rules and keys"),
    "commands": Action(("ctrl+p", ":"), "all commands"),
    "back": Action(("q",), "back to the menu"),
    "chat": Action(("C",), "say something to the table"),
    "stand-in": Action(("S",), "nudge an idle player, or let the computer stand in"),
    "draw": Action(("d",), "draw"),
    "rewind": Action(("W",), "back to the last winnable position"),
    "skip": Action(("x",), "skip the rest, once you are out"),
    "undo-turn": Action(("z",), "put the whole turn back"),
}
NEED_NO_KEY = ("restart", "deal", "share", "chat", "stand-in", "peek")
"""These give their key up to any other action, which settings may have chosen it for before they existed."""


def all_actions() -> dict[str, Action]:
    """The shared actions, then each game's own. This loads every game."""
    actions = dict(SHARED_ACTIONS)
    for game in map(games.find, games.names()):
        for name, action in (game.own_actions or {}).items():
            actions.setdefault(name, action)
    return actions


def actions_in(game: Game[Any] | None) -> dict[str, Action]:
    """Those that can be given at this game's table, or with no game those that are shared."""
    if game is None:
        return dict(SHARED_ACTIONS)
    return all_actions() if game.own_actions is None else {**SHARED_ACTIONS, **game.own_actions}
