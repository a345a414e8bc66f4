"""`cardtui completion`, and what each shell needs for OPTION=VALUE."""

import click
from click.shell_completion import (
    BashComplete,
    CompletionItem,
    FishComplete,
    ShellComplete,
    ZshComplete,
    add_completion_class,
    get_completion_class,
)

from cardtui.cli.output import Output


@add_completion_class
class _Bash(BashComplete):
    """Bash makes three words of OPTION=VALUE, and replaces only the last."""

    typed = ""

    def get_completion_args(self) -> tuple[list[str], str]:
        args, incomplete = super().get_completion_args()
        words: list[str] = []
        for word in (*args, incomplete):
            if words and word and (word == "=" or words[-1].endswith("=")):
                words[-1] += word
            else:
                words.append(word)
        *args, self.typed = words
        return args, self.typed

    def format_completion(self, item: CompletionItem) -> str:
        value = self.typed.partition("=")[2] if self.typed.startswith("-") else self.typed
        name, equals, _ = value.rpartition("=")
        return f"{item.type},{item.value.removeprefix(name + equals)}"


class _WholeWord(ShellComplete):
    """Zsh and fish replace the whole word, and Click's answer for `--set=pla` leaves out the `--set=`."""

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        option, equals, _ = incomplete.partition("=")
        items = super().get_completions(args, incomplete)
        if not (option.startswith("-") and equals):
            return items
        return [CompletionItem(f"{option}={item.value}", item.type, item.help) for item in items]


@add_completion_class
class _Zsh(_WholeWord, ZshComplete):
    # In `--records=games`, only what follows the = is a file's name.
    source_template = ZshComplete.source_template.replace("_path_files", "compset -P '--*='; _path_files")


@add_completion_class
class _Fish(_WholeWord, FishComplete):
    # Click's script would cut `easy,hard` at its comma.
    source_template = FishComplete.source_template.replace('string split ","', 'string split --max 1 ","')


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
