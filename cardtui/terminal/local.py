"""What the environment says about the player who started this process. Asking creates nothing."""

import os
import sys
from pathlib import Path

from cardtui.terminal.abilities import TRUE_COLOUR, Abilities, detect


def data_folder() -> Path:
    if home := _chosen_home():
        return home
    from platformdirs import user_data_path

    return user_data_path("cardtui", appauthor=False)


def config_folder() -> Path:
    if home := _chosen_home():
        return home
    from platformdirs import user_config_path

    return user_config_path("cardtui", appauthor=False)


def settings_file() -> Path:
    return config_folder() / "settings.toml"


def is_remote() -> bool:
    return bool(os.environ.get("SSH_CONNECTION"))


def has_other_driver() -> bool:
    """Whether Textual is told how to reach the player, as by textual-serve. Then there may be no terminal."""
    return bool(os.environ.get("TEXTUAL_DRIVER"))


def abilities() -> Abilities:
    output = sys.__stdout__
    if has_other_driver() and not (output and output.isatty()):
        # The screen is a browser's, of which this machine's variables know nothing.
        return Abilities(unicode=True, colours=TRUE_COLOUR)
    return detect(os.environ, output)


def _chosen_home() -> Path | None:
    home = os.environ.get("CARDTUI_HOME")
    # Unlike Path.expanduser, this one leaves an unknown ~name alone.
    return Path(os.path.expanduser(home)) if home else None
