"""Where a screen can ask to go. The app's router decides which screens that takes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from textual.message import Message

if TYPE_CHECKING:
    from cardtui.engine import Pile, Rules
    from cardtui.games import Game
    from cardtui.play.controller import Controller
    from cardtui.play.replies import Question
    from cardtui.play.review import Review
    from cardtui.play.setup import Setup

T = TypeVar("T")


class Route(Message):
    pass


class ToGame(Route):
    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self.game = game


class OpenMenu(ToGame):
    """With this game chosen."""


class Resume(ToGame):
    """The game in progress, or else a new one."""


class NewGame(ToGame):
    pass


class DealByNumber(ToGame):
    pass


class DailyDeal(ToGame):
    pass


class OpenTutorial(ToGame):
    pass


class OpenPuzzles(ToGame):
    pass


class OpenStatistics(ToGame):
    pass


class OpenAchievements(ToGame):
    pass


class OpenSettings(Route):
    pass


class ToLobby(Route):
    """Only on a server."""


class OpenTable(ToLobby):
    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self.game = game


class JoinTable(ToLobby):
    """With no code, it is asked for."""

    def __init__(self, code: str = "", watching: bool = False) -> None:
        super().__init__()
        self.code, self.watching = code, watching


class CloseTable(ToLobby):
    """The player is asked first."""

    def __init__(self, code: str) -> None:
        super().__init__()
        self.code = code


class ChangeName(ToLobby):
    pass


class FromChair(Route):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller


class SitDown(FromChair):
    """At a table that exists, to be told what has happened meanwhile."""


class HandOver(FromChair):
    """At one keyboard, to the person whose turn it is."""

    def __init__(self, controller: Controller, after_select: bool) -> None:
        """`after_select` says that the turn was ended by the very key that lifts the curtain."""
        super().__init__(controller)
        self.after_select = after_select


class NextDeal(FromChair):
    """The next puzzle or round, or a new deal under the same house rules."""


class SameDeal(FromChair):
    pass


class OpenLog(FromChair):
    pass


class OpenHelp(ToGame):
    def __init__(self, game: Game[Any], rules: Rules[Any]) -> None:
        super().__init__(game)
        self.rules = rules


class OpenUnseen(Route):
    def __init__(self, title: str, cards: Pile) -> None:
        super().__init__()
        self.title, self.cards = title, cards


class ReviewGame(FromChair):
    """The one that has just ended."""


class ReviewPast(Route):
    def __init__(self, id: str, unreadable: Callable[[], None]) -> None:
        super().__init__()
        self.id, self.unreadable = id, unreadable


class PlayOn(Route):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review = review


class Ask(Route):
    def __init__(self, question: Question[T], answered: Callable[[T | None], None]) -> None:
        super().__init__()
        self.question: Question[Any] = question
        self.answered: Callable[[Any], None] = answered


class AskForOpponents(ToGame):
    def __init__(self, game: Game[Any], setup: Setup, answered: Callable[[Setup | None], None]) -> None:
        super().__init__(game)
        self.setup, self.answered = setup, answered


class AskForKey(Route):
    def __init__(self, purpose: str, answered: Callable[[str | None], None]) -> None:
        super().__init__()
        self.purpose, self.answered = purpose, answered
