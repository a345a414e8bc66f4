"""`cardtui completion`."""

import click
from click.shell_completion import get_completion_class

from cardtui.cli.output import Output


@click.command(short_help="Print a shell's completion script.")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that completes cardtui's commands, games and options. For example, in ~/.bashrc:

    eval "$(cardtui completion bash)"
    """
    kind = get_completion_class(shell)
    assert kind
    out: Output = ctx.obj
    out.write(kind(ctx.find_root().command, {}, "cardtui", "_CARDTUI_COMPLETE").source() + "\n")
