"""The warning before a hint, a peek or an undo first makes a game assisted."""

from __future__ import annotations

from cardtui.play.context import PlayContext
from cardtui.play.game_info import GameInfo
from cardtui.play.replies import Message

KINDS = {
    "hint": "A hint",
    "peek": "A peek",
    "rewind": "Going back to the last winnable position",
    "undo-loss": "Going back from a loss",
    "undo-shown": "Going back once the hidden cards have been shown",
    "undo-hopeless": "Going back from a position that cannot be won",
    "undo-seen": "Undoing past a card that you have now seen",
}
"""What each kind of assistance is called. The store has a flag for each key, so the keys must not change."""
CONSEQUENCE = "it counts apart, earns no achievement and ends a streak"


class AssistanceWarning:
    """A player is warned of each kind of assistance once, and confirms by giving the same action again."""

    def __init__(self, context: PlayContext, info: GameInfo) -> None:
        self._context, self._info = context, info
        self.pending_action = ""
        """The action that the player has just been warned about, if any."""

    def check(self, kind: str, action: str) -> Message | None:
        """Returns the warning, or None if the action may go ahead."""
        confirmed, self.pending_action = self.pending_action == action, ""
        if not kind or self._info.assisted or not self._info.counted or self._context.line_by_line:
            return None
        store, flag = self._context.store, f"warned {kind}"
        if confirmed:
            store.set_flag(flag, "yes")
        if confirmed or store.flag(flag):
            return None
        self.pending_action = action
        return Message(f"{KINDS[kind]} makes this game assisted: {CONSEQUENCE}. Press {{{action}}} again.", "accent")

    def forget(self) -> None:
        """The player has done something else, so the action is no longer confirmed by giving it again."""
        self.pending_action = ""
