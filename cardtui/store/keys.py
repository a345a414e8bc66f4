"""The named actions and the keys that they have unless the settings say otherwise."""

from collections.abc import Mapping
from typing import NamedTuple


class Action(NamedTuple):
    keys: tuple[str, ...]
    """A printable character stands for itself; other keys have Textual's names."""
    help: str


ACTIONS: Mapping[str, Action] = {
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
    "unseen": Action(("c",), "show the cards still to come"),
    "log": Action(("L",), "show the moves so far"),
    "new": Action(("n",), "new game"),
    "tutorial": Action(("T",), "play the tutorial"),
    "review": Action(("v",), "review the game"),
    "help": Action(("?",), "rules and keys"),
    "commands": Action(("ctrl+p", ":"), "all commands"),
    "back": Action(("q",), "back to the menu"),
    "draw": Action(("d",), "draw"),
    "seek": Action(("f",), "turn cards until one fits"),
    "waste": Action(("w",), "pick up the waste card"),
    "finish": Action(("F",), "send every card home"),
    "rewind": Action(("W",), "back to the last winnable position"),
    "ready": Action(("r",), "stop swapping and play"),
    "take": Action(("t",), "take the pile"),
    "gamble": Action(("g",), "play the deck's top card unseen"),
    "skip": Action(("x",), "skip the rest, once you are out"),
    "end": Action(("e",), "end the turn"),
    "undo-turn": Action(("z",), "put the whole turn back"),
    "group": Action(("m",), "pick up a run's tail; again, the whole meld"),
    "sort": Action(("s",), "sort the hand by suit or by rank"),
    "shift-left": Action(("<",), "move a hand card left"),
    "shift-right": Action((">",), "move a hand card right"),
}
