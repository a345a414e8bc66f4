"""Send random keys, clicks, drags and resizes to the real program, while cards fly and opponents move.

For a longer run: `python -m tests.terminal.games.monkey GAME EVENTS [SEED]`.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

from cardtui.store.store import Store
from tests.terminal.driver import KEYS, Terminal, mouse
from tests.terminal.games.running_game import resize
from tests.terminal.waiting import exit_code, is_restored, see, type_in, until
from tests.ui.monkey import COMMON, RARE, SIZES

EVENTS_PER_RUN = 250
"""The program is restarted after this many events. Each run resumes the game, and what it saves is checked."""


def run(home, game, events, seed=1):
    """Send the events, and return the number of deals in which they are known to have made a move."""
    rng, played = Random(seed), set()
    home.mkdir(exist_ok=True)
    done = 0
    while done < events:
        # The monkey may have rebound any key.
        (home / "settings.toml").write_text('pace = "quick"\nanimation = true\n')
        command = [sys.executable, "-m", "cardtui", game, *([] if done else ["--deal", str(seed)])]
        with Terminal(command, env={"CARDTUI_HOME": str(home), "CARDTUI_DEBUG": "1"}) as term:
            see(term, "menu")
            done += _send_events(term, rng, min(EVENTS_PER_RUN, events - done))
            assert exit_code(term) == 0, f"after about {done} events:\n{term.output[-3000:].decode(errors='replace')}"
            assert is_restored(term)
        with Store(home, timeout=60) as store:
            match = store.last(game).match()
            assert not store.notices()
            played |= {deal for deal in (seed, match.deal) if store.has_played(game, deal, match.rules.options)}
        assert sorted(card for pile in match.state.piles.values() for card in pile) == sorted(match.rules.pack)
    return len(played)


def _send_events(term, rng, events):
    """Send the events and quit. Returns how many were sent, which is fewer if one of them happens to quit."""
    size, sent = (80, 24), 0
    with suppress(OSError):
        while sent < events and term.alive():
            sent += 1
            if rng.random() < (0.5 if size[0] < 80 else 0.01):
                term.set_size(size := rng.choice(SIZES))
            else:
                type_in(term, _gesture(rng, size, may_leave=sent > events * 0.7))
            term.read(quiet=rng.choice((0, 0, 0.002, 0.01)), limit=0.05)
        # The program must still be drawing.
        resize(term, (37, 7))
        until(term, lambda: "37x7" in term.text or not term.alive())
        type_in(term, KEYS["ctrl+c"])
    return sent


def _gesture(rng, size, may_leave):
    """Return a random input. It is `q` only if `may_leave`, because from the menu the monkey wanders to other games."""

    def somewhere():
        return rng.randrange(size[0] + 2), rng.randrange(size[1] + 2)

    roll, at, to = rng.random(), somewhere(), somewhere()
    if roll < 0.55:
        key = rng.choice(COMMON if roll < 0.47 else sorted(RARE))
        if key == "q" and not may_leave:
            key = "escape"
        return KEYS.get(key, key)
    if roll < 0.70:
        button = rng.choice((0, 0, 0, 1, 2))
        return (mouse(button, at) + mouse(button, at, release=True)) * rng.choice((1, 1, 2))
    if roll < 0.85:
        return mouse(0, at) + mouse(32, somewhere()) + mouse(32, to) + mouse(0, to, release=True) * (roll < 0.82)
    return mouse(rng.choice((0, 32, 35, 35, 64, 65)), at, release=roll < 0.87)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        deals = run(Path(folder), sys.argv[1], *map(int, sys.argv[2:]))
        print(f"{sys.argv[1]}: no fault in {sys.argv[2]} events; it moved in at least {deals} deals")
