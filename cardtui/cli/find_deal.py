"""The child process of `cardtui.play.deal_search`. It prints one winnable deal for a game, its options and a grade."""

import json
import os
import sys
import threading

from cardtui.games import from_reference
from cardtui.games.deal_kind import DealKind


def _exit_with_parent() -> None:
    """The parent holds this process's input open, so the read returns when the parent ends, even if it is killed."""
    os.read(0, 1)
    os._exit(0)


def main(reference: str, options: str, difficulty: str) -> None:
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    game = from_reference(reference)
    kind = DealKind(game, game.rules(json.loads(options)), difficulty)
    deal = kind.try_one_deal()
    # A player's own game may have no winnable deal at all.
    while deal is None and not game.is_own:
        deal = kind.try_one_deal()
    print(deal or 0, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
