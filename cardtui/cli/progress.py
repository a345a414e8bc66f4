"""The progress bar. Rich's is slow to import, so this module is loaded only once work has proved long."""

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn


class _AsciiConsole(Console):
    @property
    def encoding(self) -> str:
        return "ascii"


def progress_bar(only_ascii: bool) -> Progress:
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=(_AsciiConsole if only_ascii else Console)(stderr=True),
        refresh_per_second=4,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
