"""The actions at one table. The key bar, the list of commands, the help and the plain mode all read them here."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cardtui.engine import Refusal
from cardtui.games import Game
from cardtui.games.layout import Command
from cardtui.play.action_list import HELP_IN_A_DRILL, SHARED_ACTIONS, TableAction, shared_actions_in
from cardtui.play.keymap import Keymap, keymap_for

if TYPE_CHECKING:
    from cardtui.play.controller import Controller
    from cardtui.play.replies import Reply


def action_for(game: Game[Any], command: Command) -> TableAction:
    """A layout's command as an action. Its keys and help come from the action of that name, if there is one."""
    action = SHARED_ACTIONS.get(command.action) or TableAction(command.action, (), command.label)
    if own := game.own_actions.get(command.action):
        action = action._replace(keys=own.keys, help=own.help)
    keys = action.keys or ((command.key,) if command.key else ())
    return action._replace(keys=keys, help=command.help or action.help, label=command.label, listed=True)


class Actions:
    def __init__(
        self,
        controller: Controller,
        handlers: Mapping[str, Callable[[], Reply]],
        run_command: Callable[[Command], Reply],
    ) -> None:
        """The front end's `handlers` carry out the actions that have no `run`, such as showing the help.

        It also runs the layout's commands, because they can depend on the cursor and on the cards that are held.
        """
        self._controller, self._handlers, self._run_command = controller, handlers, run_command
        game, layout = controller.game, controller.layout
        self._shared = shared_actions_in(game, layout)
        if controller.drill:
            self._shared |= {name: self._shared[name]._replace(help=text) for name, text in HELP_IN_A_DRILL.items()}
        self._left_out = {name for name, action in self._shared.items() if not (action.run or name in handlers)}
        self._made_for: tuple[object, object] = None, None

    def _refresh(self) -> None:
        """A layout's commands depend on the position, and the keys on the settings."""
        controller = self._controller
        position, chosen_keys = self._made_for
        if position is controller.position and chosen_keys is controller.context.settings.chosen_keys:
            return
        self._made_for = controller.position, controller.context.settings.chosen_keys
        view = controller.view()
        self._commands_now = controller.layout.commands(view)
        self._commands = {each.action: each for each in (*controller.layout.every_command(view), *self._commands_now)}
        own = {name: action_for(controller.game, command) for name, command in self._commands.items()}
        others = {name: action for name, action in self._shared.items() if name not in own}
        self._all = {name: action for name, action in (own | others).items() if name not in self._left_out}
        self._keymap = keymap_for(controller.context.settings, controller.game, list(own.values()))

    @property
    def all(self) -> Mapping[str, TableAction]:
        """Every action that this game has in this front end, the layout's commands first."""
        self._refresh()
        return self._all

    @property
    def keymap(self) -> Keymap:
        self._refresh()
        return self._keymap

    @property
    def commands(self) -> Sequence[Command]:
        """The layout's commands for the present phase of the game."""
        self._refresh()
        return self._commands_now

    def help_for(self, name: str) -> str:
        return self.all[name].help if name in self.all else ""

    def is_available(self, name: str) -> bool:
        """Whether the action is offered now. A command that has nothing to do is not, and its key says why."""
        controller, action = self._controller, self.all.get(name)
        if not action or action.refusal_at(controller):
            return False
        if name not in self._commands:
            return True
        has_use = any(command.action == name and not command.empty for command in self._commands_now)
        return has_use and controller.seated and not controller.over

    def available(self) -> list[TableAction]:
        return [action for name, action in self.all.items() if action.listed and self.is_available(name)]

    def do(self, name: str) -> Reply:
        controller, action = self._controller, self.all.get(name)
        if not action:
            reason = SHARED_ACTIONS[name].why_not_in_game if name in SHARED_ACTIONS else ""
            return Refusal(reason or f"{{{name}}} does nothing here. {{help}} lists the keys.")
        if reason := action.refusal_at(controller):
            return Refusal(reason)
        if action.needs_turn and (refusal := controller.out_of_turn()):
            return refusal
        if action.run:
            return action.run(controller)
        if name in self._handlers:
            return self._handlers[name]()
        return self._run_command(self._commands[name])
