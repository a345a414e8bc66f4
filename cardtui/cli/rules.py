"""`cardtui rules`."""

import re
import textwrap
from collections.abc import Iterator, Sequence

import click

from cardtui import games
from cardtui.cli.output import Output
from cardtui.cli.own_games import recover
from cardtui.cli.parameters import ascii_option, game_argument, read_settings, set_option
from cardtui.games.manual import manual
from cardtui.play.key_help import KeyHelp
from cardtui.play.keymap import check_chosen_keys
from cardtui.settings.settings import Settings
from cardtui.terminal.local import settings_file


@click.command(short_help="Print a game's rules.")
@game_argument
@set_option
@ascii_option
@click.pass_obj
def rules(out: Output, name: str, settings: Sequence[str]) -> None:
    """Print the rules, house rules, achievements and keys of GAME."""
    recover(name.strip().lower())
    game = games.find(name)
    options = read_settings(game, settings)
    text = manual(game, options or None)
    own_settings = Settings.load(settings_file(), for_game=game.name)
    check_chosen_keys(own_settings)
    for title, rows in KeyHelp(game, game.rules(options), own_settings).sections().items():
        text += f"\n## {title}\n\n" + "".join(f"- **{keys}**: {meaning}\n" for keys, meaning in rows)
    out.write(typeset(out, text))


def typeset(out: Output, markdown: str) -> str:
    return "\n\n".join(_blocks(out, markdown)) + "\n"


def _blocks(out: Output, markdown: str) -> Iterator[str]:
    """Format the few kinds of Markdown that the manuals use. Rich's renderer takes too long to import."""
    for block in re.split(r"\n\s*\n|\n(?=#)", re.sub(r"(?m)^#.*\n", "\\g<0>\n", markdown).strip()):
        if block.startswith("#"):
            title = out.plain(block.lstrip("# "))
            underline = ("-" if block.startswith("##") else "=") * len(title)
            yield f"{title}." if out.line_by_line else f"{out.bold(title)}\n{underline}"
        else:
            yield "\n".join(_paragraph(out, item) for item in re.split(r"\n(?= *- )", block))


def _paragraph(out: Output, text: str) -> str:
    depth = len(text) - len(text.lstrip(" "))
    indent = " " * (depth + 2 * text.startswith("- ", depth))
    words = out.plain(" ".join(text.replace("`", "").split()))
    lines = textwrap.fill(
        words, out.width, initial_indent=" " * depth, subsequent_indent=indent, break_on_hyphens=False
    )
    return re.sub(r"(?s)\*\*(.+?)\*\*", lambda found: out.bold(found[1]), lines)
