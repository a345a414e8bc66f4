"""The child process of `cardtui.play.deal_search`. It prints one winnable deal for a game's module and options."""

import json
import os
import sys
import threading
from importlib import import_module

from cardtui.play.deal_search import try_one_deal


def _exit_with_parent() -> None:
    """The parent holds this process's input open, so the read returns when the parent ends, even if it is killed."""
    os.read(0, 1)
    os._exit(0)


def main(module: str, options: str) -> None:
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    game = import_module(module).GAME
    rules = game.rules(json.loads(options))
    coach = game.coach(rules)
    deal = None
    while deal is None:
        deal = try_one_deal(game, rules, coach)
    print(deal, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
