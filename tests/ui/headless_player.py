"""Drives the table's `Controls` and `TablePresenter` without starting the app, which is many times faster."""

from functools import partial

from textual import events

from cardtui.play.controller import Controller
from cardtui.play.replies import OpenTable, Question, Wait
from cardtui.terminal.capabilities import Capabilities
from cardtui.ui.context import Click, Context
from cardtui.ui.input.bindings import key_name
from cardtui.ui.input.queue import Clicks
from cardtui.ui.table import key_bar, status_text
from cardtui.ui.table.controls import Controls
from cardtui.ui.table.pointer import Mouse
from cardtui.ui.table.rows import share_rows, text_rows
from cardtui.ui.table.title import Clock, title_parts
from tests.play.contexts import open_home, request_for
from tests.play.manual_scheduler import ManualScheduler
from tests.ui.player import Player, events_for

_MOUSE_KINDS = {events.MouseDown: "press", events.MouseUp: "release", events.MouseMove: "move"}
_MOST_HURRIES = 100
_SCREEN_ACTIONS = "help log unseen share commands back choose-rules statistics achievements settings"
_SHARED_SCREEN_ACTIONS = "chat close-table club"


class HeadlessPlayer(Player):
    """It takes the place of the table screen and the navigator. Nothing is drawn, and there are no other screens.

    A question waits in `question` until the test calls `answer`. Any other screen that the app would open is noted
    in `opened`.
    """

    def __init__(self, home, game=None, *, size=(80, 24), settings="", wait_seconds=10, visit=None, **asked):
        self.size, self.wait_seconds = size, wait_seconds
        self.store, self.settings = open_home(home, settings)
        self.scheduler, self._clicks = ManualScheduler(), Clicks()
        self.context = Context(self.settings, self.store, Capabilities(True, 256), self.scheduler, visit)
        self.context.navigator = self
        self.controls = self.question = None
        self.opened = []
        if visit:
            self.open(OpenTable(visit.room.table, visit.viewpoint))
        else:
            self.open(self.context.new_games.begin(request_for(game, **asked)))
        self.settle()

    # The navigator's part.

    def open(self, reply, answered=None):
        match reply:
            case OpenTable():
                self._open_table(reply)
            case Question():
                self.question, self._answered = reply, answered or self.open
            case Wait():
                self.open(reply.then(reply.work()))
            case _ if reply:
                self.opened.append(reply)

    def open_menu(self, game=None):
        self.opened.append("back")

    def _open_table(self, opening):
        if self.controls:
            self.presenter.leave()
        controller = Controller(self.context, opening.table, opening.seat, opening.drill)
        names = _SCREEN_ACTIONS.split() + (_SHARED_SCREEN_ACTIONS.split() if controller.info.shared else [])
        handlers = {name: partial(self.opened.append, name) for name in names}
        banner = text_rows(self.size[0]) if controller.tutorial else 0
        rows = share_rows(*self.size, banner, controller.layout.fits_small_windows)
        self.controls = Controls(controller, self.context, rows.felt, lambda: None, handlers)
        self.presenter.status.height = rows.status
        self.presenter.begin(opening)
        self.presenter.resume()
        self.open(opening.question)

    def answer(self, words):
        """Choose the first answer to the question that has these words in it."""
        answer = next(answer for answer in self.question.answers if words in answer.label)
        self.question = None
        if answer.run:
            self._answered(answer.run())
        self.settle()
        return self

    def leave(self):
        if not self.presenter.has_left:
            self.presenter.leave()
            assert self.store.close(timeout=20)

    # The table screen's part.

    def press(self, keys):
        for event in events_for(keys):
            self.send(event).settle()
        return self

    def send(self, event):
        assert not self.question, f"a question is waiting for its answer: {self.question.text}"
        is_key = isinstance(event, events.Key)
        action = self.controls.action_of(key_name(event)) if is_key else ""
        # The app's input queue would hold the event back, and hurry the table until it is ready.
        for _ in range(_MOST_HURRIES):
            if not self.controls.must_wait(action):
                break
            self.presenter.hurry()
            self.wait(0)
        assert not self.controls.must_wait(action), "the table never became ready for input"
        if is_key:
            self.controls.press(key_name(event))
        else:
            self._send_mouse(event)
        return self.wait(0, run_jobs=False)

    def _send_mouse(self, event):
        kind, x, y = _MOUSE_KINDS[type(event)], event.x, event.y
        click = Click(double=self._clicks.is_double(event, self.scheduler.now()))
        self.controls.mouse(Mouse(kind, x, y, event.button, self.board.at(x, y), click))

    def click_button(self, text):
        """Click one of the buttons that the layout has put on the felt."""
        self.controls.do(next(label.action for label in self.board.scene.labels if label.text == text))
        self.settle()
        return self

    def wait(self, seconds, run_jobs=True):
        self.scheduler.wait(seconds, run_jobs)
        self.presenter.check_for_end()
        self.presenter.follow_hand()
        return self

    # What the table says.

    @property
    def presenter(self):
        return self.controls.presenter

    @property
    def board(self):
        return self.presenter.board

    @property
    def keymap(self):
        return self.presenter.keymap

    @property
    def status(self):
        assert not self.presenter.result, "the game is over, so the status lines depend on the result's widgets"
        lines = status_text.status_lines(self.controls, *status_text.drop_preview(self.presenter), self.size[0] - 2)
        return " ".join(" ".join(line.text for line in lines).split())

    @property
    def result(self):
        """The lines of the result as running text, or "" while the game goes on."""
        result = self.presenter.result
        return " ".join((result.headline, *list(self.controller.results.sentences())[1:])) if result else ""

    @property
    def header(self):
        return " ".join((self.controller.game.title, *title_parts(self.presenter, Clock())))

    @property
    def key_bar(self):
        """What the key bar offers, such as "u undo", whether or not the window has room for it all."""
        labels = (item for part in key_bar.labels(self.presenter) for item in part.items())
        return [f"{self.keymap.short(action)} {label}" for action, label in labels]
