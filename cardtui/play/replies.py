"""What the controller and `NewGames` answer with. Each front end shows these in its own way."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from cardtui.engine import Event, Move, Refusal, State

if TYPE_CHECKING:
    from cardtui.games import Game
    from cardtui.games.coach import Advice, Grade, Note
    from cardtui.play.calendar import Calendar
    from cardtui.play.puzzles import Puzzles
    from cardtui.play.setup import Setup
    from cardtui.play.table import Table


class Message(NamedTuple):
    """Something to tell the player. In the text, `{undo}` stands for the key of that action."""

    text: str
    ink: Literal["text", "accent", "bad"] = "text"
    mode: Literal["replace", "append", "pin"] = "replace"
    """How it joins what is on the status line. A pinned message stays until the player does something."""


class Update(NamedTuple):
    """The position has changed. An update names no card that its seat may not know."""

    kind: Literal["moved", "jumped"]
    """A jump is an undo or a redo."""
    own_events: Sequence[Event] = ()
    other_events: Sequence[Event] = ()
    own_moves: tuple[Move, ...] = ()
    new_turn: bool = False
    """Whether the turn has passed, even if it has come back to the same seat."""
    steps: Sequence[tuple[State, Sequence[Event]]] = ()
    """For moves that are shown one by one: the view before them, then the view and the events after each."""


class Hint(NamedTuple):
    """A hint is ready, or has gone on to its next step."""

    advice: Advice


class Graded(NamedTuple):
    """The coach has judged an attempt at a drill."""

    grade: Grade
    solves_it: bool
    """Whether the player has now found the answer, without having been shown it."""


class Answer(NamedTuple):
    label: str
    run: Callable[[], Reply] | None = None
    """An answer with nothing to run cancels the question."""
    key: str = ""
    action: str = ""
    """The action whose key chooses this answer, if it has no key of its own."""


CANCEL = Answer("Cancel", action="cancel")


class Question(NamedTuple):
    title: str
    text: Sequence[str]
    answers: Sequence[Answer]
    chosen: int = 0
    """The index of the answer that is highlighted at first."""
    if_refused: Callable[[], Reply] | None = None
    """It runs if the question is closed with no answer, where doing nothing would amount to a yes."""


class SetupForm(NamedTuple):
    """Asks for the house rules, opponents and rounds of a new game."""

    game: Game[Any]
    setup: Setup
    warning: Callable[[Setup], str]
    """Says which game would be given up. Once people take seats, that is another game."""
    deal: Callable[[Setup], Reply]
    ask_for_number: Callable[[Setup], Reply]
    restart: Callable[[], Reply] | None


class DealForm(NamedTuple):
    """Asks for the number of a deal."""

    game: Game[Any]
    warning: str
    deal: Callable[[int], Reply]


class PuzzleForm(NamedTuple):
    """Asks for the number of a puzzle."""

    game: Game[Any]
    puzzles: Puzzles
    in_progress: int
    play: Callable[[int], Reply]
    play_daily: Callable[[], Reply]


class CalendarForm(NamedTuple):
    """Asks for the day of a daily deal or a daily puzzle."""

    game: Game[Any]
    read: Callable[[], Sequence[Calendar]]
    """Gives the calendar of the deals, and that of any puzzles. It reads the history, so it is not for the loop."""
    play: Callable[[str, bool], Reply]
    """It is given the day, and whether the puzzle is wanted."""


class Wait(NamedTuple):
    """Slow work comes first. The front end calls `work` off the event loop until it has a result for `then`."""

    text: str
    work: Callable[[], Any]
    then: Callable[[Any], Reply]
    way_out: Answer | None = None
    """What the player may choose in place of waiting."""


class DrillSetup(NamedTuple):
    """Makes a table a drill on the position that a note is about, and says where the player can go from there."""

    note: Note
    title: str
    next_step: Callable[[], Reply]
    leave: Callable[[], Reply]
    review: Callable[[], Reply]
    solved: Callable[[], object]
    in_review: bool
    """Whether the drill lies over a review, which stays open beneath it."""


class OpenTable(NamedTuple):
    table: Table
    seat: int
    messages: Sequence[Message] = ()
    dealt: bool = False
    """Whether the cards have just been dealt."""
    missed_moves: bool = False
    """Whether to tell what the others have done since this seat's last move."""
    may_be_hopeless: bool = False
    """Whether to warn the player if the deal cannot be won."""
    question: Question | None = None
    """It is asked as soon as the table is shown."""
    drill: DrillSetup | None = None


class HandOver(NamedTuple):
    """The keyboard passes to another person. Until they ask for the `opening`, only public `news` is shown."""

    opening: OpenTable
    name: str
    game: Game[Any]
    caption: Sequence[str]
    news: Sequence[str]
    question: Question | None = None
    after_select: bool = False
    """Whether the last turn was ended with the same key that shows the next hand."""


class OpenReview(NamedTuple):
    table: Table
    seat: int
    origin: Literal["table", "statistics", "file"]
    at: int | None = None
    """The point in the game at which it opens. By default that is the end from a table, and otherwise the start."""


class ResumeReview(NamedTuple):
    """Closes a drill, and so shows the review that lies beneath it."""

    at: int


class OpenReplay(NamedTuple):
    """Opens the replay of the opponents' turns."""

    table: Table
    seat: int


class OpenMenu(NamedTuple):
    news: str = ""


Reply = (
    Refusal
    | Message
    | Update
    | Hint
    | Graded
    | Question
    | SetupForm
    | DealForm
    | PuzzleForm
    | CalendarForm
    | Wait
    | OpenTable
    | HandOver
    | OpenReview
    | ResumeReview
    | OpenReplay
    | OpenMenu
    | None
)
