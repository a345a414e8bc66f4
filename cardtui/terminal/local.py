"""What the environment says about the player who started this process. Nothing here creates a file or a folder."""

import os
import sys
from collections import ChainMap
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cardtui.terminal.capabilities import TRUE_COLOUR, Capabilities, detect

_PYTHONS_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")


def server_folder() -> Path:
    return data_folder() / "server"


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


def capabilities() -> Capabilities:
    output = sys.__stdout__
    if has_other_driver() and not (output and output.isatty()):
        # The screen is in a browser, which this machine's variables do not describe.
        return Capabilities(unicode=True, colours=TRUE_COLOUR)
    return detect(environment(), output)


def environment() -> Mapping[str, str]:
    """The environment as the player set it. Python overwrites LC_CTYPE if the locale is C or missing (PEP 538)."""
    if not (sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in _PYTHONS_LOCALES):
        return os.environ
    return ChainMap({"LC_CTYPE": _first_ctype()}, os.environ)


@cache
def _first_ctype() -> str:
    try:
        at_the_start = Path("/proc/self/environ").read_bytes().split(b"\0")
    except OSError:
        if os.environ["LC_CTYPE"] == "UTF-8" or os.environ.get("PYTHONUTF8"):
            return os.environ["LC_CTYPE"]  # It may well be the player's own.
        # Systems without /proc install every locale. So if LANG names one, it was C that overruled it.
        return "C" if os.environ.get("LANG") else ""
    return next((os.fsdecode(each).partition("=")[2] for each in at_the_start if each.startswith(b"LC_CTYPE=")), "")


def is_dumb() -> bool:
    """Whether the terminal can only print lines."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def _chosen_home() -> Path | None:
    home = os.environ.get("CARDTUI_HOME")
    # Unlike Path.expanduser, this one leaves an unknown ~name alone.
    return Path(os.path.expanduser(home)) if home else None
