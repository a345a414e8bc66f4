"""Copying a line to the player's clipboard."""

from textual.app import App

from cardtui.terminal.abilities import Abilities


def copy_line(app: App[None], abilities: Abilities, line: str) -> str:
    """Returns what to tell the player. A terminal never says whether it has copied, so that names another way."""
    app.copy_to_clipboard(line)
    if abilities.in_tmux:
        return "Copied, if tmux has 'set -g set-clipboard on'. Or select it with Shift held."
    return "Copied, if the terminal allows. Or select it with Shift held (iTerm: Option)."
