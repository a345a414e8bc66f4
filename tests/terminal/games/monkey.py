"""Random keys, clicks, drags and resizes, sent to the real program with cards in flight and opponents moving.

At length: `python -m tests.terminal.games.monkey GAME EVENTS [SEED]`.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

from cardtui.store.store import Store
from tests.terminal.driver import KEYS, Terminal, mouse
from tests.terminal.waiting import exit_code, is_restored, see, type_in, until
from tests.ui.monkey import COMMON, RARE, SIZES

SPELL = 250
"""Events in one run of the program. Each run resumes the game, and ends with a look at what was saved."""


def run(home, game, events, seed=1):
    """Returns in how many deals the monkey is known to have moved."""
    rng, played = Random(seed), set()
    home.mkdir(exist_ok=True)
    done = 0
    while done < events:
        # The monkey may have rebound any key.
        (home / "settings.toml").write_text('pace = "quick"\nanimation = true\n')
        command = [sys.executable, "-m", "cardtui", game, *([] if done else ["--deal", str(seed)])]
        with Terminal(command, env={"CARDTUI_HOME": str(home), "CARDTUI_DEBUG": "1"}) as term:
            see(term, "menu")
            done += _romp(term, rng, min(SPELL, events - done))
            assert exit_code(term) == 0, f"after about {done} events:\n{term.output[-3000:].decode(errors='replace')}"
            assert is_restored(term)
        with Store(home, timeout=60) as store:
            match = store.last(game).match()
            assert not store.notices()
            played |= {deal for deal in (seed, match.deal) if store.has_played(game, deal, match.rules.options)}
        assert sorted(card for pile in match.state.piles.values() for card in pile) == sorted(match.rules.pack)
    return len(played)


def _romp(term, rng, events):
    """Returns how many events were sent, which is fewer if the monkey happens to choose Quit."""
    size, sent = (80, 24), 0
    with suppress(OSError):
        while sent < events and term.alive():
            sent += 1
            if rng.random() < (0.5 if size[0] < 80 else 0.01):
                term.set_size(size := rng.choice(SIZES))
            else:
                type_in(term, _gesture(rng, size))
            term.read(quiet=rng.choice((0, 0, 0.002, 0.01)), limit=0.05)
        # The program must still be drawing.
        term.resize((37, 7))
        until(term, lambda: "37x7" in term.text or not term.alive())
        type_in(term, KEYS["ctrl+c"])
    return sent


def _gesture(rng, size):
    def somewhere():
        return rng.randrange(size[0] + 2), rng.randrange(size[1] + 2)

    roll, at, to = rng.random(), somewhere(), somewhere()
    if roll < 0.55:
        key = rng.choice(COMMON if roll < 0.47 else RARE)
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
