"""Where the player's data and settings live. Asking creates nothing."""

import os
from pathlib import Path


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


def _chosen_home() -> Path | None:
    home = os.environ.get("CARDTUI_HOME")
    # Unlike Path.expanduser, this one leaves an unknown ~name alone.
    return Path(os.path.expanduser(home)) if home else None
