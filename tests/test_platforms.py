import subprocess
import sys

# On Windows only `tty`, which the POSIX driver alone loads, is left unimported.
WITHOUT_POSIX = """
import importlib, pkgutil, sys
import asyncssh  # It goes by sys.platform, which still says Linux.
for name in ("termios", "tty", "fcntl", "pty", "pwd", "grp", "resource"):
    sys.modules[name] = None
import cardtui
for module in pkgutil.walk_packages(cardtui.__path__, "cardtui."):
    try:
        importlib.import_module(module.name)
    except ImportError:
        print(module.name)
"""


def test_only_the_posix_driver_needs_what_windows_lacks():
    done = subprocess.run([sys.executable, "-c", WITHOUT_POSIX], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["cardtui.terminal.tty"]
