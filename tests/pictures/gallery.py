"""Makes `screenshots/` from the real program: `python -m tests.pictures.gallery [NAME...]`."""

import json
import sys
import tempfile
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path

import asyncssh
from PIL import Image

from benchmarks.club import fill_club
from cardtui.engine import Match, Record
from cardtui.games import find
from cardtui.games.simulation import simulate
from cardtui.server.ssh.auth import id_of
from cardtui.terminal.capabilities import TRUE_COLOUR
from tests.pictures.positions import (
    FULL_TABLE,
    MID_GAME,
    RECORDS,
    recorded_match,
    save_history,
    save_match,
    save_months_of_klondike,
)
from tests.pictures.render import render
from tests.server.ssh.host import Host, code_on
from tests.terminal.driver import Terminal
from tests.terminal.games.input_methods import Keys, Mouse
from tests.terminal.games.running_game import RunningGame
from tests.terminal.waiting import see, type_in, until
from tests.ui.app_player import AppPlayer

FOLDER = Path(__file__).parents[2] / "screenshots"
SMALL, LARGE = (80, 24), (120, 40)
SETTINGS = 'animation = false\npace = "instant"\nclock = false\n'


@contextmanager
def program(prepare, *arguments, size=LARGE):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        # The path is relative, because the settings page shows it.
        home = Path("cardtui-home")
        home.mkdir()
        prepare(home)
        (home / "settings.toml").write_text(SETTINGS)
        env = {"CARDTUI_HOME": str(home), "COLORTERM": "truecolor", "LC_ALL": ""}
        with Terminal([sys.executable, "-m", "cardtui", *arguments], size, env) as term:
            yield term


@contextmanager
def at_the_table(prepare, game, *arguments, size=LARGE, record=None):
    with program(prepare, *arguments, size=size) as term, tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder))
        twin = AppPlayer(Path(folder), game, size=size, settings=SETTINGS, colours=TRUE_COLOUR, record=record)
        yield RunningGame(term, twin)
        twin.leave()


def seated(game, at, size=LARGE):
    return at_the_table(lambda home: save_match(home, recorded_match(game, at), seconds=200), game, game, size=size)


def picture_of(seat):
    until(seat.term, lambda: seat.term.text == seat.reference.text)
    return settled(seat.term)


def settled(term):
    term.read(quiet=0.05)
    assert term.text
    return render(term.screen)


def next_move(seat):
    return recorded_match(seat.match.rules.name).moves[seat.match.at]


def menu(key="", title="cardtui", history=save_history):
    """A picture of the menu, or of a page that a key opens from there."""
    with program(history) as term:
        see(term, "quit")
        type_in(term, key)
        see(term, title)
        return settled(term)


def kings():
    with seated("kings", MID_GAME["kings"] - 1) as seat:
        seat.press("d")
        return picture_of(seat)


def zodiac():
    with seated("zodiac", MID_GAME["zodiac"] - 1) as seat:
        seat.press("s d w")
        return picture_of(seat)


def shithead():
    with seated("shithead", MID_GAME["shithead"]) as seat:
        for slot in seat.board.showing("hand1", next_move(seat).cards[:2]):
            Keys(seat).walk_to(slot)
            seat.press("space")
        seat.press("right")
        return picture_of(seat)


def machiavelli(at=MID_GAME["machiavelli"], size=LARGE):
    with seated("machiavelli", at, size) as seat:
        seat.press(next(iter(seat.selection.numbered.values()), "enter"))
        return picture_of(seat)


def hearts():
    """The player's turn in the middle of a hand."""
    match = next(simulate(find("hearts"), find("hearts").rules(), ["normal"] * 4, [4]))
    at = next(at for at in range(24, match.at) if match.states[at].turn == 1 and len(match.states[at]["trick"]) > 1)
    with at_the_table(lambda home: save_match(home, match.up_to(at), seconds=200), "hearts", "hearts") as seat:
        return picture_of(seat)


def classic(game, moves, size=LARGE, is_listed=False, **options):
    """A picture of deal 1, or of the first winnable one, after so many moves of the solver's solution."""
    kind = find(game)
    match = Match.dealt(kind.rules(options), kind.winnable_deals(kind.rules())[0] if is_listed else 1)
    for move in kind.coach(match.rules).solve(match.state).moves[:moves]:
        match.play(move)
    with at_the_table(lambda home: save_match(home, match, seconds=200), game, game, size=size) as seat:
        return picture_of(seat)


def drag():
    with seated("machiavelli", MID_GAME["machiavelli"]) as seat:
        name, _ = max(seat.match.state.melds.items(), key=lambda meld: len(meld[1]))
        Mouse(seat).lift(seat.board.slots[name, 3])
        seat.drag_to((52, 29))
        return picture_of(seat)


def hint():
    with seated("zodiac", MID_GAME["zodiac"]) as seat:
        seat.press("H H")
        return picture_of(seat)


def result():
    """The first win at Kill the Kings."""
    with seated("kings", recorded_match("kings").at - 1) as seat:
        Keys(seat).make(next_move(seat))
        see(seat.term, "Streak")
        return settled(seat.term)


def review():
    path = RECORDS / "machiavelli.json"
    with at_the_table(lambda home: None, "machiavelli", "open", str(path), record=json.loads(path.read_text())) as seat:
        seat.press("down down down down")
        return picture_of(seat)


def drill():
    """A second try at the turn that the coach has marked first."""
    path = RECORDS / "machiavelli.json"
    with program(lambda home: None, "open", str(path)) as term:
        see(term, "retry")
        type_in(term, "R")
        see(term, "drill 1 of")
        return settled(term)


def plain_ascii():
    at = MID_GAME["kings"]
    with program(lambda home: save_match(home, recorded_match("kings", at - 1)), "kings", "--ascii") as term:
        see(term, "menu")
        term.send("d")
        see(term, "You draw")
        return settled(term)


def friends():
    """Three people and the computer take their seats, and the server is started again with a written game."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        host = Host(Path(folder), cleanup).start()
        code = code_on(host.visit("Ann", "table shithead --players 4 --computers 1 --rounds 3", ready="Waiting"))
        host.visit("Ben", f"join {code}", ready="Waiting")
        host.visit("Zoë", f"join {code}")
        host.stop()
        path = host.home / "server/tables" / f"{code}.json"
        record = Record.of(recorded_match("shithead", MID_GAME["shithead"])).to_json()
        path.with_stem("KQ7RVM").write_text(json.dumps(json.loads(path.read_text()) | {"record": record}))
        path.unlink()
        host.start()
        ann = host.visit("Ann", "", "-oSendEnv=COLORTERM", size=LARGE, env={"COLORTERM": "truecolor"})
        ben, zoe, _ = host.visit("Ben"), host.visit("Zoë"), host.visit("Dev", "watch KQ7RVM")
        for term, line in ((ben, "who has all the tens?"), (zoe, "not me, I promise"), (ben, "your go, Ann")):
            type_in(term, f"C{line}\r")
            see(ann, line)
        return settled(ann)


def standings():
    """A club of six, whose results are drawn at random."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        host = Host(Path(folder), cleanup)
        names = ("Ann", "Ben", "Zoë", "Dev", "Mia", "Omar")
        fill_club(host.home / "server", {id_of(asyncssh.read_private_key(host.key(name))): name for name in names}, 80)
        ann = host.start().visit(
            "Ann", "", "-oSendEnv=COLORTERM", ready="q quit", size=LARGE, env={"COLORTERM": "truecolor"}
        )
        type_in(ann, "St")
        see(ann, "· all time")
        return settled(ann)


def play():
    """The last moves of a win at Kill the Kings, by mouse: each frame, and how long it shows."""
    frames = []
    with seated("kings", recorded_match("kings").at - 12, size=(100, 30)) as seat:

        def film(milliseconds):
            frames.append((picture_of(seat), milliseconds))

        film(900)
        for move in recorded_match("kings").moves[seat.match.at :]:
            if move.action:
                seat.click(seat.cell_of(seat.board.scene.top("deck")))
                film(600)
                continue
            start, end = (seat.cell_of(seat.board.scene.top(pile)) for pile in (move.source, move.target))
            seat.button_down(start)
            for step in range(1, 9):
                seat.drag_to(tuple(a + (b - a) * step // 8 for a, b in zip(start, end, strict=True)))
                film(50 if step < 8 else 500)
            seat.button_up(end)
            if seat.match.outcome:
                seat.wait_for_table()
                frames.append((settled(seat.term), 3000))
            else:
                film(500)
    return frames


PICTURES = {
    "menu.png": menu,
    "statistics.png": lambda: menu("s\r", "over time", save_months_of_klondike),
    "calendar.png": lambda: menu("D\x1b[5~", "PgDn", save_months_of_klondike),
    "settings.png": lambda: menu("o", "Colours"),
    "kings.png": kings,
    "zodiac.png": zodiac,
    "shithead.png": shithead,
    "machiavelli.png": machiavelli,
    "machiavelli-80x24.png": lambda: machiavelli(FULL_TABLE, SMALL),
    "hearts.png": hearts,
    "klondike.png": lambda: classic("klondike", 42, draw=3),
    "freecell.png": lambda: classic("freecell", 24),
    "spider.png": lambda: classic("spider", 60, suits=2),
    "yukon.png": lambda: classic("yukon", 9),
    "golf.png": lambda: classic("golf", 9, wrap=True),
    "pyramid.png": lambda: classic("pyramid", 12, is_listed=True),
    "tripeaks.png": lambda: classic("tripeaks", 14),
    "seahaven.png": lambda: classic("seahaven", 20),
    "thieves.png": lambda: classic("thieves", 70, is_listed=True),
    "friends.png": friends,
    "standings.png": standings,
    "drag.png": drag,
    "hint.png": hint,
    "result.png": result,
    "small.png": lambda: classic("klondike", 42, size=(60, 20), draw=3),
    "review.png": review,
    "drill.png": drill,
    "ascii.png": plain_ascii,
    "play.gif": play,
}


def with_palette(picture):
    return picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)


def save(made, path):
    if path.suffix == ".png":
        with_palette(made).save(path, optimize=True)
        return
    # One palette for all frames, so that what stands still costs nothing.
    (first, _), (last, _) = made[0], made[-1]
    both = Image.new("RGB", (first.width, 3 * first.height))
    for n, picture in enumerate((first, made[-2][0], last)):
        both.paste(picture, (0, n * first.height))
    palette = with_palette(both)
    frames = [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture, _ in made]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=[time for _, time in made], loop=0)
    assert path.stat().st_size < 1_000_000


def main(names):
    FOLDER.mkdir(exist_ok=True)
    for name, make in PICTURES.items():
        if not names or {name, Path(name).stem} & set(names):
            save(make(), FOLDER / name)
            print(f"{name}: {(FOLDER / name).stat().st_size // 1000} kB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
