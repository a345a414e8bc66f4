import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cardtui.engine import Unreadable
from cardtui.engine.options import show
from cardtui.games import find, names
from cardtui.play.action_list import SHARED_ACTIONS
from cardtui.play.keymap import all_bindable_actions, bind, check_chosen_keys, keymap_for, reset_keys
from cardtui.settings.settings import GENERAL, Settings
from tests.play.contexts import keys_of

SHITHEAD = find("shithead")
SAMPLE = """\
# My settings ♠
theme = "dark"  # easy on the eyes
four-colour = true

[shithead]  # with the family
level = "hard"
eights-skip = true

[keys]
undo = ["y", "ctrl+u"]  # as in my editor
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


@pytest.fixture
def load(path):
    def load(content, remote=False):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        settings = Settings.load(path, remote)
        check_chosen_keys(settings)
        return settings

    return load


def everything(settings):
    general = [settings.value(option.name) for option in GENERAL]
    return general, settings.level(SHITHEAD), settings.house_rules(SHITHEAD), keys_of(settings), settings.problems


def test_without_a_file_the_defaults_hold_and_nothing_is_written(path):
    settings = Settings.load(path)
    assert (settings.theme, settings.four_colour, settings.ascii) == ("felt", False, False)
    assert (settings.animation, settings.pace, settings.winnable) == (True, "steady", True)
    assert (settings.level(SHITHEAD), settings.house_rules(SHITHEAD)) == ("normal", SHITHEAD.rules().options)
    assert keys_of(settings) == {name: action.keys for name, action in all_bindable_actions().items()}
    assert (settings.problems, settings.save(), path.exists()) == ([], None, False)


def test_the_sample_is_read(load):
    settings = load(SAMPLE)
    assert (settings.theme, settings.four_colour, settings.level(SHITHEAD)) == ("dark", True, "hard")
    assert settings.house_rules(SHITHEAD)["eights-skip"] is True
    assert (keys_of(settings)["undo"], settings.problems) == (("y", "ctrl+u"), [])


def test_animation_is_off_over_ssh_unless_asked_for(load):
    assert (load("", remote=True).animation, load("animation = true", remote=True).animation) == (False, True)


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("utf-16-be"),
        SAMPLE.replace("♠", "é").encode("cp1252"),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", " \t\n  ").replace('"dark"', '" dark "'),
        SAMPLE.replace(" = ", "\xa0=\xa0"),
        SAMPLE.upper().replace('"Y"', '"y"'),
        SAMPLE.replace("four-colour", "Four_Color").replace("[shithead]", "[Palace]").replace("true", '"Yes"'),
    ],
)
def test_files_as_people_save_them_are_read_and_edited_like_clean_ones(load, path, content):
    clean, untidy = load(SAMPLE), load(content)
    assert everything(untidy) == everything(clean)
    untidy.set("four-colour", False)
    untidy.set_for(SHITHEAD, "level", "easy")
    assert untidy.save() is None
    assert everything(Settings.load(path)) == everything(untidy) != everything(clean)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('pace = "fast"', 'pace cannot be "fast": choose instant, quick, steady or slow'),
        ("ascii = 3", 'ascii cannot be "3": choose true or false'),
        ('pace = "\\u001b[31m"', 'pace cannot be "\\x1b[31m"'),
        ("colour = 1", 'there is no setting "colour": choose theme, four-colour'),
        ('Theme = "light"', '"theme" is given twice'),
        ("keys = 5", "keys must be a table"),
        ("[poker]", 'there is no table "poker": the tables are keys, kings'),
        ("[shithead]\nplayers = 9", 'shithead.players cannot be "9": choose 2, 3, 4 or 5'),
        ('[shithead]\nlevel = "x"', 'shithead.level cannot be "x": choose easy, normal or hard'),
        ("[shithead]\njokers = 1", 'shithead: there is no setting "jokers": choose level, players'),
        ("[keys]\nascii = true", "keys.ascii: move this line above the first [table]"),
        ('[keys]\nfly = "y"', 'keys: there is no action "fly": the actions are left'),
        ("[keys]\nundo = 7", "keys.undo: 7 is reserved"),
        ('[keys]\nundo = "Ctrl+C"', "keys.undo: ctrl+c is reserved"),
        ('[keys]\nundo = "ctrl+m"', "keys.undo: ctrl+m cannot be told from enter"),
        ('[keys]\nundo = "banana"', 'keys.undo: "banana" is not a key'),
        ("[keys]\nundo = []", 'keys.undo: "[]" is not a key'),
        ('[keys]\nundo = "enter"', "keys.undo: enter is the only key left for select"),
    ],
)
def test_a_bad_value_is_named_and_falls_back_alone(load, line, problem):
    settings = load(f'theme = "dark"\n{line}\n')
    [reported] = settings.problems
    assert reported.startswith(f"settings.toml: {problem}")
    assert everything(settings)[:-1] == everything(load('theme = "dark"'))[:-1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('ascii = true\ntheme = "dark\n', "line 2"),
        (b"PK\3\4\0\0\7", "text"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("#" * 200_000, "larger than the limit"),
        ("ascii = true\ntheme = dark # mine\n", 'line 2: a word or a key needs quotes, as in theme = "dark"'),
        ("[shithead]\nreverse = none", 'line 2: a word or a key needs quotes, as in reverse = "none"'),
        ("[keys]\nundo = insert", 'line 2: a word or a key needs quotes, as in undo = "insert"'),
        ("[keys]\nundo = [y, z]\n", "line 2: a word or a key needs quotes"),
        ("theme = “dark”", 'line 1: curly quotes will not do; use straight ones (")'),
        ("ascii = true\n‘theme’ = 1\n", "line 2: curly quotes"),
        ('theme = "dark”\n', "line 1: curly quotes"),
        ("theme=0x" + "f" * 4000, "line 1: a number or name is too long"),
        ("[keys]\nundo = [0b" + "1_" * 20_000 + "1]", "line 2: a number or name is too long"),
        (".".join("a" * 20_000) + " = 1", "line 1: a name has too many dotted parts"),
        ("[" + " . ".join(['"a"'] * 5000) + "]", "line 1: a name has too many dotted parts"),
        ('a = ["""\n""", {' + ".".join("a" * 20_000) + " = 1}]", "line 2: a name has too many dotted parts"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_an_unparsable_file_is_never_overwritten(load, path, content, cause):
    settings = load(content)
    before = path.read_bytes()
    assert cause in settings.problems[0]
    settings.set("theme", "light")
    assert cause in settings.save()
    assert (settings.theme, path.read_bytes()) == ("light", before)
    path.write_text("# mended\n")
    assert (settings.save(), Settings.load(path).theme) == (None, "light")


@pytest.mark.parametrize(
    ("encoding", "comment"),
    [("utf-8-sig", "♠♥"), ("utf-16", "♠♥"), ("utf-16-be", "♠♥"), ("cp1252", "für Zoë"), ("cp1251", "Привет")],
)
def test_saving_keeps_the_encoding_and_takes_letters_that_it_lacks(load, path, encoding, comment):
    settings = load(f"# {comment}\r\n".encode(encoding))
    bind(settings, "hint", "ł")
    assert settings.save() is None
    assert path.read_bytes().startswith(f"# {comment}\r\n".encode(encoding))
    assert keys_of(Settings.load(path))["hint"] == ("ł",)


def test_saving_changes_only_what_was_set(load, path):
    settings = load(SAMPLE)
    edited_meanwhile = SAMPLE.replace('"hard"', '"easy"') + "unknown = 1\n"
    path.write_text(edited_meanwhile, encoding="utf-8")
    settings.set("theme", "light")
    assert settings.save() is None
    assert path.read_text(encoding="utf-8") == edited_meanwhile.replace('"dark"', '"light"')


def test_new_lines_go_into_the_right_tables(load, path):
    settings = load(SAMPLE)
    settings.set("pace", "slow")
    settings.set_for(SHITHEAD, "players", 4)
    bind(settings, "hint", "i")
    assert settings.save() is None
    assert everything(Settings.load(path)) == everything(settings)
    assert (settings.pace, settings.house_rules(SHITHEAD)["players"], keys_of(settings)["hint"]) == ("slow", 4, ("i",))


def test_a_preset_decides_its_rules_until_one_is_set(path):
    game, settings = find("machiavelli"), Settings.load(path)
    for preset, rules in game.rules.presets.items():
        settings.set_for(game, "preset", preset)
        assert settings.house_rules(game) == game.rules({"preset": preset}).options
        for option in game.rules.house_rules:
            if option.name in rules:
                other = next(choice for choice in option.choices if choice != rules[option.name])
                settings.set_for(game, option.name, other)
                assert settings.house_rules(game)[option.name] == other
        assert settings.save() is None
        assert Settings.load(path).house_rules(game) == settings.house_rules(game)
    assert path.exists()


def test_setting_something_that_is_no_choice_is_refused(path):
    with pytest.raises(Unreadable, match="choose felt"):
        Settings.load(path).set("theme", "pink")


def test_comments_outlive_the_lines_that_they_were_on(load, path):
    settings = load(SAMPLE + 'hint = [\n  "#",  # the hash\n]\n')
    reset_keys(settings)
    assert settings.save() is None
    assert keys_of(Settings.load(path)) == keys_of(settings) == keys_of(Settings(path))
    assert "# as in my editor" in path.read_text(encoding="utf-8")
    assert "# the hash" in path.read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links and file modes")
def test_saving_keeps_the_link_the_mode_and_the_line_ends(path, tmp_path):
    real = tmp_path / "dotfiles.toml"
    real.write_bytes(b"# mine\r\n")
    real.chmod(0o640)
    path.symlink_to(real)
    settings = Settings.load(path)
    settings.set("ascii", True)
    assert settings.save() is None
    assert (path.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert real.read_bytes() == b"# mine\r\nascii = true\r\n"


def test_a_full_disk_leaves_the_file_as_it_was(load, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    settings = load(SAMPLE)
    settings.set("theme", "light")
    monkeypatch.setattr(os, "fsync", full)
    assert settings.save() == "Settings not saved: settings.toml: no space left on device."
    assert (path.read_text(encoding="utf-8"), list(path.parent.glob("*settings*"))) == (SAMPLE, [path])


def test_a_folder_in_place_of_the_file_is_reported(path):
    path.mkdir()
    assert Settings.load(path).problems == ["settings.toml: it is not a plain file; the defaults are used"]


@pytest.mark.parametrize(
    ("lines", "expected", "clashes"),
    [
        ('undo = "U"\nredo = "u"', {"undo": ("U",), "redo": ("u",)}, 0),
        ('hint = "h"', {"hint": ("h",), "left": ("left",)}, 0),
        ('undo = "y"\nhint = ["y", "i"]', {"undo": ("y",), "hint": ("i",)}, 1),
        ('undo = "q"\nhint = "u"', {"undo": ("q",), "hint": ("u",), "back": ()}, 0),
        ('select = "a"\nhint = "enter"', {"select": ("enter",), "hint": ("H",), "obvious": ("a",)}, 2),
        ('undo = "Shift+Y"\nhint = "Ctrl-N"', {"undo": ("Y",), "hint": ("ctrl+n",)}, 0),
    ],
)
def test_a_key_has_one_action_and_every_action_a_key_or_a_place_in_the_list(load, lines, expected, clashes):
    settings = load(f"[keys]\n{lines}")
    assert ({action: keys_of(settings)[action] for action in expected}, len(settings.problems)) == (expected, clashes)
    for game in map(find, names()):
        keys = [key for keys in keymap_for(settings, game).keys.values() for key in keys]
        assert len(keys) == len(set(keys)), game.name
    assert all(keys_of(settings)[name] for name, action in SHARED_ACTIONS.items() if not action.listed)


def test_a_key_chosen_before_a_newer_action_had_it_is_kept(load):
    settings = load('[keys]\nundo = "y"\nredo = "R"\nhint = "#"')
    assert not settings.problems and [keys_of(settings)[name] for name in ("undo", "redo", "hint")] == [
        ("y",),
        ("R",),
        ("#",),
    ]


def test_opponents_have_names_and_levels_and_a_match_its_rounds(load, path):
    settings = load('[shithead]\nnames = [" Fox ", "", "Re\u0301nard"]\nlevels = "Hard, easy"\nrounds = 3')
    assert (settings.names(SHITHEAD), settings.levels(SHITHEAD)) == (("Fox", "", "Rénard"), ("hard", "easy"))
    assert settings.rounds(SHITHEAD) == 3 and "rounds" not in settings.house_rules(SHITHEAD) and not settings.problems
    settings.set_for(SHITHEAD, "level", "easy")
    assert settings.save() is None and Settings.load(path).levels(SHITHEAD) == ()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('names = ["Fox", "fox"]', "cannot both be called"),
        ('names = ["{undo}"]', 'cannot hold "{"'),
        ('names = ["\\u001b[2J"]', 'cannot hold "\\x1b"'),
        ('names = ["A very long name"]', "at most 10"),
        ('names = ["狐狐狐狐狐狐"]', "a wide one counts as two"),
        ('names = ["you"]', "what you are called"),
        ("names = [1]", "each in quotes"),
        ('levels = ["hard", "grand"]', "choose easy, normal or hard"),
        ('levels = "easy,easy,easy,easy,easy"', "at most 4"),
        ("rounds = 0", "choose 1 to 99"),
    ],
)
def test_a_bad_name_level_or_number_of_rounds_is_named_and_falls_back(load, line, cause):
    settings = load(f"[shithead]\n{line}\nplayers = 3")
    [problem] = settings.problems
    assert cause in problem and settings.house_rules(SHITHEAD)["players"] == 3
    assert (settings.names(SHITHEAD), settings.levels(SHITHEAD), settings.rounds(SHITHEAD)) == ((), (), 1)


def test_binding_takes_any_key_but_the_only_one_of_an_action_that_is_not_in_the_list(load, path):
    settings = load(SAMPLE)
    assert bind(settings, "hint", "a") == "a is the only key for obvious: give obvious another first."
    assert "reserved" in bind(settings, "hint", "ctrl+z")
    assert keys_of(settings)["hint"] == ("H",)
    assert bind(settings, "hint", "y") == "share has no key now, but is still in the list of all commands."
    assert (keys_of(settings)["hint"], keys_of(settings)["undo"]) == (("y",), ("ctrl+u",))
    assert settings.save() is None
    assert everything(Settings.load(path)) == everything(settings)


def test_loading_imports_no_writer_and_only_the_games_named(load, path):
    # A key of the player's own may clash with any game's, so with those every game is loaded.
    load(SAMPLE.partition("[keys]")[0])
    script = "import sys, pathlib; from cardtui.settings.settings import Settings; "
    script += "Settings.load(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script, path], text=True).split()
    assert "cardtui.games.shithead" in modules
    assert not {"tomlkit", "sqlite3", "cardtui.games.kings"} & set(modules)


def test_the_docs_name_every_setting_and_action_and_their_example_is_sound(load):
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    for option in GENERAL:
        assert f"| `{option.name}` | {', '.join(f'`{show(choice)}`' for choice in option.choices)} |" in page
    for name, action in all_bindable_actions().items():
        assert f"| `{name}` | {', '.join(f'`{key}`' for key in action.keys)} |" in page
    example = load(page.split("```toml")[1].split("```")[0])
    assert (example.theme, example.problems) == ("dark", [])


def test_dots_and_long_words_are_harmless_in_a_comment(tmp_path):
    (tmp_path / "settings.toml").write_text(f"# {'.' * 80} {'a' * 2000} “mine”\ntheme = 'dark'\n", encoding="utf-8")
    settings = Settings.load(tmp_path / "settings.toml")
    assert (settings.theme, settings.problems) == ("dark", [])


def test_for_one_game_anothers_table_is_read_only_when_it_is_asked_for(path):
    path.write_text("[klondike]\ndraw = 3\npasses = 2\n")
    settings = Settings.load(path, for_game="kings")
    assert settings.problems == []
    assert settings.house_rules(find("klondike"))["draw"] == 3
    assert len(settings.problems) == 1 and "klondike.passes cannot be" in settings.problems[0]
