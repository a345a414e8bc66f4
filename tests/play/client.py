"""The smallest possible front end: it gives commands to the controller, and keeps the replies for a test to read."""

from cardtui.engine import Refusal
from cardtui.games.layout import Play
from cardtui.play.actions import Actions
from cardtui.play.controller import Controller
from cardtui.play.replies import Graded, Hint, Message, OpenReview, OpenTable, Update, Wait
from cardtui.play.review import Review
from tests.play.contexts import GameQueries, context_for, open_home, request_for
from tests.play.manual_scheduler import ManualScheduler


class Client(GameQueries):
    """After each command `wait_seconds` pass, in which bots move and the coach answers. With None, nothing does.

    `said` is all that the player has been told since the last command. `prompt` is the question, form or hand-over
    that the last command led to, if any.
    """

    def __init__(self, home, game=None, *, settings="", wait_seconds=10, **asked):
        self.store, self.settings = open_home(home, settings)
        self.scheduler, self.wait_seconds = ManualScheduler(), wait_seconds
        self.context = context_for(self.store, self.scheduler, settings=self.settings)
        self.new_games = self.context.new_games
        self.controller = self.review = self.prompt = None
        self.said, self._has_left = "", False
        if game:
            self.run(self.new_games.begin, request_for(game, **asked))

    def run(self, command, *arguments):
        """Call anything that returns a reply, such as a method of `NewGames` or of a form."""
        self.said, self.prompt = "", None
        self._receive(command(*arguments))
        return self if self.wait_seconds is None else self.wait(self.wait_seconds)

    def do(self, actions):
        """Do the named actions, which are separated by blanks."""
        for name in actions.split():
            self.run(self.actions.do, name)
        return self

    def play(self, *moves):
        for move in moves:
            before = self.controller.position
            self.run(self.controller.play, Play((self.controller.rules.parse(str(move)),)))
            assert self.controller.position is not before, f"{move} was refused: {self.said}"
        return self

    def answer(self, words):
        """Choose the first answer to the question that has these words in it."""
        answer = next(answer for answer in self.prompt.answers if words in answer.label)
        return self.run(answer.run or self.prompt.if_refused or (lambda: None))

    def wait(self, seconds):
        self.scheduler.wait(seconds)
        if self.controller and (step := self.controller.hand_over()) and not self.prompt:
            self._receive(step)
        return self

    def leave(self):
        if not self._has_left:
            self._has_left = True
            if self.controller:
                self.controller.leave()
            assert self.store.close(timeout=20)

    def _receive(self, reply):
        match reply:
            case None | Hint() | Graded():
                pass
            case Refusal():
                self.said += f"{reply.reason} "
            case Message():
                self.said += f"{reply.text} "
            case Update():
                self.said += "".join(f"{event.text} " for event in (*reply.own_events, *reply.other_events))
            case Wait():
                self._receive(reply.then(reply.work()))
            case OpenTable():
                self._open_table(reply)
            case OpenReview():
                self.review = Review(self.context, reply)
                self.review.begin(lambda: None)
            case _:
                self.prompt = reply

    def _open_table(self, opening):
        if self.controller:
            self.controller.leave()
        self.controller = Controller(self.context, opening.table, opening.seat, opening.drill)
        self.controller.listener = self._receive
        self.actions = Actions(self.controller, handlers={}, run_command=None)
        self.controller.resume()
        for reply in (*opening.messages, opening.question):
            self._receive(reply)

    @property
    def asked(self):
        """The title and the text of the question."""
        return " ".join((self.prompt.title, *self.prompt.text))

    @property
    def caption(self):
        return " · ".join(self.controller.caption().parts)

    @property
    def result(self):
        """The lines of the result as running text."""
        assert self.controller.over and self.controller.results.are_ready
        return " ".join(self.controller.results.sentences())

    # Getting on with a game, where it does not matter how.

    def make_opening_moves(self):
        for _ in range(3):
            legal = self.match.rules.legal_moves(self.match.state)
            self.play(next((move for move in legal if move.action in ("draw", "ready", "take", "end")), legal[0]))
        return self

    def play_to_the_end(self):
        return self.run(play_to_the_end, self.controller.table)


def play_to_the_end(table):
    """Finish the game at once, with every seat played as the normal level plays it."""
    match, coach = table.match, table.game.coach(table.match.rules)
    table.bots.stop()
    start = match.at
    while not match.outcome:
        for move in coach.play(match.view(), "normal", match.rng()):
            match.play(move)
    # The table learns of the moves as one redo, and records the result then.
    end = match.at
    match.go_to(start)
    return table.go_to(1, end)
