"""Every action that the games share, defined once: its keys, its help, and when it is available."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from cardtui.games import Game
from cardtui.games.gestures import NOTHING_TO_MARK
from cardtui.games.layout import Layout
from cardtui.play import history

if TYPE_CHECKING:
    # `cardtui rules` lists the actions, and would take half as long again if it had to load the controller.
    from cardtui.play.controller import Controller
    from cardtui.play.replies import Reply


class TableAction(NamedTuple):
    name: str
    keys: tuple[str, ...]
    """The default keys. An action that has none is found only in the list of commands, and cannot be given a key."""
    help: str
    run: Callable[[Controller], Reply] | None = None
    """If this is None, each front end carries the action out in its own way, or does not have it."""
    why_not: Callable[[Controller], str] = lambda controller: ""
    """Says why the action is not available now. Such an action is not offered, and its key gives the reason."""
    in_game: Callable[[Game[Any], Layout[Any]], bool] = lambda game, layout: True
    """Whether a game has the action at all."""
    why_not_in_game: str = ""
    """What its key says in a game that lacks it, if there is more to say than that it does nothing."""
    in_drill: bool = True
    """Whether a drill allows it."""
    group: Literal["cursor", "cards", "game", "shared", "club", "general"] = "general"
    """Where the help lists it."""
    needs_turn: bool = False
    """Whether it is refused out of turn. It is still offered then, so that the key bar does not flicker."""
    label: str = ""
    """Its word in the key bar, if that is not its name."""
    listed: bool = True
    """Whether the list of all commands has it. An action that is not listed always keeps a key."""

    def refusal_at(self, controller: Controller) -> str:
        """Why the action is not available at this table now, or ""."""
        return "That is not part of a drill." if controller.drill and not self.in_drill else self.why_not(controller)


def _why_not_playing(controller: Controller) -> str:
    refusal = controller.out_of_turn() if controller.over or controller.is_spectating else None
    return refusal.reason if refusal else ""


def _why_not_go_to(controller: Controller, at: int) -> str:
    refusal = controller.table.forbids_going_to(controller.seat, at)
    return refusal.reason if refusal else ""


def _why_not_undo(controller: Controller) -> str:
    if controller.seat in controller.table.early_moves.waiting:
        return "A move that was made ahead of your turn cannot be undone."
    at = controller.undo_point
    return "There is nothing to undo." if at is None else _why_not_go_to(controller, at)


def _why_not_redo(controller: Controller) -> str:
    if controller.tutorial:
        return "In a tutorial, make the move again yourself."
    at = controller.redo_point
    return "There is nothing to redo." if at is None else _why_not_go_to(controller, at)


def _why_not_undo_turn(controller: Controller) -> str:
    match = controller.table.match
    return "You have moved nothing this turn." if history.turn_start(match, controller.seat) == match.at else ""


def _why_not_rewind(controller: Controller) -> str:
    if controller.tutorial:
        return "A tutorial cannot be lost."
    return "You have made no move to go back from." if controller.undo_point is None else ""


def _why_not_hint(controller: Controller) -> str:
    if controller.drill:
        return ""
    return _why_not_playing(controller) if controller.info.allows_hints else "This table does not allow hints."


def _why_not_peek(controller: Controller) -> str:
    return "A tutorial cannot be lost." if controller.tutorial else _why_not_hint(controller)


def _why_not_unseen(controller: Controller) -> str:
    return "" if controller.card_lists() else controller.layout.text.nothing_to_list


def _why_not_log(controller: Controller) -> str:
    # At a shared table the log also holds the chat.
    return "" if controller.table.match.at or controller.info.shared else "No move has been made yet."


def _why_not_replay(controller: Controller) -> str:
    has_turns = history.others_moved_cards(controller.table.match, controller.seat)
    return "" if has_turns else "No opponent has laid a card yet."


def _why_not_skip(controller: Controller) -> str:
    if controller.is_spectating and controller.table.people_are_out:
        return ""
    return "The game is over." if controller.over else "The rest can be skipped only while the computer plays on alone."


def _why_not_new(controller: Controller) -> str:
    return controller.shared_table.why_not_next_deal() if controller.shared_table else ""


def _why_not_choose_rules(controller: Controller) -> str:
    return _not_when_shared(controller) or ("" if controller.over else "{new} offers the rules.")


def _why_not_restart(controller: Controller) -> str:
    if controller.drill:
        return "The drill is at its start." if controller.undo_point is None else ""
    if controller.info.among_people:
        return "Among people, a deal is played only once."
    if controller.over or history.has_moved(controller.table.match, controller.seat):
        return ""
    return "You have made no move yet, so there is nothing to restart."


def _why_not_deal(controller: Controller) -> str:
    return "A shared deal has no number." if controller.info.shared else ""


def _why_not_share(controller: Controller) -> str:
    if controller.info.shared:
        return "A shared deal has no number to pass on."
    # A daily deal that is lost often has no other end than a dead end.
    if not (controller.over or (controller.info.daily and controller.is_at_dead_end)):
        return "There is a result to share once the game is over."
    if not controller.results.share_text():
        return "No command deals this position. 'cardtui export' gives it as a record."
    return ""


def _why_not_review(controller: Controller) -> str:
    is_open = controller.over or controller.is_hopeless or controller.drill
    return "" if is_open else "The review opens once the game is over."


def _why_not_tutorial(controller: Controller) -> str:
    return "The tutorial is in the menu. Your seat is kept while you play it." if controller.info.shared else ""


def _not_when_shared(controller: Controller) -> str:
    return "That is in the menu. Your seat is kept while you are away." if controller.info.shared else ""


def _why_not_nudge(controller: Controller) -> str:
    return controller.shared_table.why_not_nudge() if controller.shared_table else ""


def _why_not_close(controller: Controller) -> str:
    return controller.shared_table.why_not_close() if controller.shared_table else ""


def _why_not_leave_seat(controller: Controller) -> str:
    return "" if controller.seated and not controller.over else "You have no seat in a game that is being played."


_ACTIONS = (
    TableAction("left", ("left", "h"), "cursor left", group="cursor", listed=False),
    TableAction("down", ("down", "j"), "cursor down", group="cursor", listed=False),
    TableAction("up", ("up", "k"), "cursor up", group="cursor", listed=False),
    TableAction("right", ("right", "l"), "cursor right", group="cursor", listed=False),
    TableAction("next-area", ("tab",), "cursor to the next area", group="cards", listed=False),
    TableAction("previous-area", ("shift+tab",), "cursor to the previous area", group="cursor", listed=False),
    TableAction("select", ("enter",), "pick up, or drop", group="cards", needs_turn=True, listed=False),
    TableAction(
        "mark",
        ("space",),
        "mark a card",
        in_game=lambda game, layout: layout.gestures.has_marks,
        why_not_in_game=NOTHING_TO_MARK,
        group="cards",
        needs_turn=True,
        listed=False,
    ),
    TableAction("obvious", ("a",), "make the obvious move", group="cards", needs_turn=True, listed=False),
    TableAction("cancel", ("escape", "backspace"), "put back", group="cards", listed=False),
    # Only a layout that has a command of this name offers it.
    TableAction("draw", ("d",), "draw", in_game=lambda game, layout: False),
    TableAction("review", ("v",), "review the game", lambda controller: controller.review(), _why_not_review),
    TableAction("share", ("y",), "copy the result, to share it", why_not=_why_not_share, in_drill=False, label="copy"),
    TableAction(
        "unseen",
        ("c",),
        "show what is known of the hidden cards",
        why_not=_why_not_unseen,
        in_game=lambda game, layout: bool(layout.text.unseen_title),
        why_not_in_game="This game has no list of hidden cards.",
        group="game",
        label="cards",
    ),
    TableAction("chat", ("C",), "say something to the table", group="shared"),
    TableAction(
        "stand-in", ("S",), "nudge an idle player, or let the computer stand in", why_not=_why_not_nudge, group="shared"
    ),
    TableAction("club", ("ctrl+t",), "open the club menu", group="club"),
    TableAction("hint", ("H",), "show a hint", lambda controller: controller.hint(), _why_not_hint),
    TableAction(
        "peek",
        ("P",),
        "peek at whether it can still be won, and how",
        lambda controller: controller.peek(),
        _why_not_peek,
        in_game=lambda game, layout: game.peeks,
        in_drill=False,
        group="game",
        needs_turn=True,
    ),
    TableAction("undo", ("u",), "undo", lambda controller: controller.undo(), _why_not_undo),
    TableAction("redo", ("U",), "redo", lambda controller: controller.redo(), _why_not_redo),
    TableAction(
        "undo-turn",
        ("z",),
        "put the whole turn back",
        lambda controller: controller.undo_turn(),
        _why_not_undo_turn,
        in_game=lambda game, layout: layout.long_turns,
        group="game",
        needs_turn=True,
    ),
    TableAction(
        "rewind",
        ("W",),
        "back to the last winnable position",
        lambda controller: controller.rewind.start(),
        _why_not_rewind,
        in_game=lambda game, layout: game.exact or game.peeks,
        in_drill=False,
        group="game",
        label="go back",
    ),
    TableAction(
        "skip",
        ("x",),
        "skip the rest, once you are out",
        lambda controller: controller.skip(),
        _why_not_skip,
        in_game=lambda game, layout: layout.rules.seats > 2 and game.seats_go_out,
        in_drill=False,
        group="game",
        label="skip the rest",
    ),
    TableAction(
        "replay",
        ("O",),
        "replay the opponents' turns, step by step",
        lambda controller: controller.replay(),
        _why_not_replay,
        in_game=lambda game, layout: layout.long_turns and layout.rules.seats > 1,
        group="game",
    ),
    TableAction("find", ("/",), "find a card, as in /7h", why_not=_why_not_playing, group="cards"),
    TableAction("log", ("L",), "show the moves so far", why_not=_why_not_log),
    TableAction("new", ("n",), "new game", lambda controller: controller.new(), _why_not_new),
    TableAction("restart", ("R",), "restart this deal", lambda controller: controller.restart(), _why_not_restart),
    TableAction(
        "deal",
        ("#",),
        "choose a deal by number",
        lambda controller: controller.choose_deal(),
        _why_not_deal,
        in_drill=False,
    ),
    TableAction(
        "tutorial",
        ("T",),
        "play the tutorial",
        lambda controller: controller.start_tutorial(),
        _why_not_tutorial,
        in_game=lambda game, layout: game.tutorial() is not None,
        why_not_in_game="This game has no tutorial. Its rules are short, and the hints explain their moves.",
    ),
    TableAction("help", ("?",), "rules and keys"),
    TableAction("commands", ("ctrl+p", ":"), "all commands", label="more", listed=False),
    TableAction("back", ("q",), "back to the menu", label="menu"),
    TableAction("leave-seat", (), "leave, and let the computer play for me", why_not=_why_not_leave_seat),
    TableAction("close-table", (), "close this table", why_not=_why_not_close),
    TableAction(
        "choose-rules",
        (),
        "new game, choosing the rules or the difficulty",
        why_not=_why_not_choose_rules,
        in_game=lambda game, layout: bool(game.rules.house_rules) or game.has_difficulty,
        in_drill=False,
    ),
    TableAction(
        "daily",
        (),
        "the deal of the day",
        lambda controller: controller.side_games.daily(controller.game),
        _not_when_shared,
    ),
    TableAction(
        "daily-puzzle",
        (),
        "the puzzle of the day",
        lambda controller: controller.side_games.daily_puzzle(controller.game),
        _not_when_shared,
        in_game=lambda game, layout: bool(game.puzzles),
    ),
    TableAction(
        "calendar",
        (),
        "the calendar of daily deals",
        lambda controller: controller.side_games.calendar(controller.game),
        _not_when_shared,
    ),
    TableAction(
        "mistakes",
        (),
        "retry mistakes from recent games",
        lambda controller: controller.retry_mistakes(),
        _not_when_shared,
    ),
    TableAction("statistics", (), "statistics"),
    TableAction("achievements", (), "achievements"),
    TableAction("settings", (), "settings"),
)
SHARED_ACTIONS = {action.name: action for action in _ACTIONS}
HELP_IN_A_DRILL = {
    "hint": "show the answer",
    "new": "go to the next drill",
    "restart": "start the drill again",
    "review": "show this position in the review",
    "back": "leave the drill",
}


def shared_actions_in(game: Game[Any], layout: Layout[Any]) -> dict[str, TableAction]:
    """The shared actions that a game has, with their help in its own words."""
    actions = SHARED_ACTIONS | {"unseen": SHARED_ACTIONS["unseen"]._replace(help=layout.text.unseen_help)}
    return {name: action for name, action in actions.items() if action.in_game(game, layout)}
