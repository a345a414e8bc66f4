"""Sitting down to a game: resuming, dealing, and leaving one game for another."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from cardtui.engine import PLAYER, Match, Options, Record, Rules
from cardtui.engine.words import count
from cardtui.games import Game, find
from cardtui.store.ledger import Summary
from cardtui.store.store import Store
from cardtui.ui.request import Request
from cardtui.ui.shell import Shell
from cardtui.ui.table.session import Session

if TYPE_CHECKING:
    from cardtui.ui.table.page import TablePage


def begin(shell: Shell, request: Request) -> None:
    """Open the first page."""
    if request.game is None:
        menu(shell)
    else:
        _play(shell, find(request.game), request)
    shell.wake()


def _play(shell: Shell, game: Game[Any], request: Request) -> None:
    level = request.level or shell.settings.level(game)
    # The daily deal is the same for everyone, so the player's own house rules stay out of it.
    options = {**({} if request.daily else shell.settings.house_rules(game)), **request.options}
    if request.record:
        open_record(shell, game, request.record, level)
    elif request.tutorial:
        tutorial(shell, game)
    elif request.puzzle:
        from cardtui.ui import puzzles

        puzzles.start(shell, game, request.puzzle)
    elif request.new or request.daily or request.deal is not None:
        deal(shell, game, options, level, request.deal, request.daily)
    else:
        session = resume(shell, game, options, level).session
        other_rules = any(session.match.rules.options[name] != value for name, value in request.options.items())
        if other_rules or request.level not in (None, session.level):
            _after_asking(shell, game, partial(deal, shell, game, options, level))


def menu(shell: Shell, game: Game[Any] | None = None) -> None:
    from cardtui.ui.pages.menu import MenuPage

    shell.close_all()
    shell.open(MenuPage(shell, game))


def sit_down(shell: Shell, session: Session, news: str = "") -> TablePage:
    from cardtui.ui.table.page import TablePage

    table, game = TablePage(shell, session), session.game
    table.status.say(news)
    if session.counted and not shell.store.flag(visited := f"visited {game.name}"):
        shell.store.set_flag(visited, "yes")
        if game.tutorial():
            table.status.pin(shell.keymap.fill(f"New to {game.title}? {{tutorial}} plays a short tutorial."), "accent")
    shell.show(table)
    return table


def resume(shell: Shell, game: Game[Any], options: Options | None = None, level: str = "") -> TablePage:
    """The game in progress, or else a new one."""
    if save := shell.store.current(game.name):
        return sit_down(shell, Session.resumed(save), "Back where you left off." * bool(save.moves))
    # A game that a slow disk did not hand over in time is still in progress, so nothing is given up here.
    return _deal(shell, game, shell.settings.house_rules(game) if options is None else options, level)


def deal(
    shell: Shell, game: Game[Any], options: Options, level: str = "", number: int | None = None, daily: bool = False
) -> TablePage:
    """Give up the game in progress, if there is one, and start afresh."""
    _give_up(shell, game)
    return _deal(shell, game, options, level, number, daily)


def _deal(
    shell: Shell, game: Game[Any], options: Options, level: str, number: int | None = None, daily: bool = False
) -> TablePage:
    store, rules, asked_for = shell.store, game.rules(options), number is not None
    if daily:
        number = _daily_deal(game, rules)
    elif number is None:
        number = _unplayed_deal(store, game, rules)
    session = Session(game, Match.dealt(rules, number), level or shell.settings.level(game))
    session.title = f"deal of {_today()}" if daily else ""
    session.assisted = store.has_played(game.name, number, rules.options)
    table = _start(shell, session)
    if session.assisted:
        table.status.pin("You have played this deal before, so this game is assisted: it counts apart.", "accent")
    if asked_for and game.exact:

        def judged(winnable: bool | None) -> None:
            if winnable is False:
                table.status.pinned = [
                    (shell.keymap.fill("This deal is hopeless: no play can win it. {new} deals another."), "bad")
                ]

        shell.think(partial(table.prospects.of, session.state), judged)
    return table


def _today() -> str:
    """In UTC, so that the day's deal changes at the same moment for everyone."""
    return time.strftime("%Y-%m-%d", time.gmtime())


def _daily_deal(game: Game[Any], rules: Rules[Any]) -> int:
    return game.choose_deal(rules, Random(int(_today().replace("-", ""))))


def _unplayed_deal(store: Store, game: Game[Any], rules: Rules[Any]) -> int:
    rng, previous = Random(), store.last_deal(game.name)
    while store.has_played(game.name, number := game.choose_deal(rules, rng, previous), rules.options):
        continue
    return number


def _give_up(shell: Shell, game: Game[Any]) -> None:
    while at_stake := _at_stake(shell, game):
        shell.store.give_up(at_stake.id)
        if at_stake.counted:
            break


def _start(shell: Shell, session: Session, news: str = "") -> TablePage:
    table = sit_down(shell, session, news)
    table.save()
    table.effects.deal(table.board)
    return table


def _at_stake(shell: Shell, game: Game[Any]) -> Summary | None:
    """The game that a new one would end: the one on this table, whatever other terminals have played since."""
    session = getattr(shell.pages[0], "session", None) if shell.pages else None
    if isinstance(session, Session) and session.game is game and session.counted and not session.state.outcome:
        moves = sum(state.turn == PLAYER for state in session.match.states[:-1])
        return Summary(session.id, session.match.deal, 0 if session.watching else moves, True)
    return shell.store.summary(game.name)


def _warning(shell: Shell, game: Game[Any]) -> str:
    at_stake = _at_stake(shell, game)
    if not at_stake or not at_stake.moves:
        return ""
    return f"A game is in progress, after {count(at_stake.moves, 'move')}. Giving it up counts as a loss."


def _after_asking(shell: Shell, game: Game[Any], go_ahead: Callable[[], object]) -> None:
    from cardtui.ui.pages.dialog import Choice, Dialog

    keep, at_stake = Choice("Keep it", action="cancel"), _at_stake(shell, game)
    if at_stake and not at_stake.counted:
        close = Choice("Close it", partial(_close_side_game, shell, game, at_stake.id, go_ahead), key="y")
        question = "A game from a file or a review is in progress. It counts for nothing."
        shell.open(Dialog(shell, "Leave this game?", [question], [keep, close]))
    elif warning := _warning(shell, game):
        give_up = Choice("Give it up for a new game", go_ahead, key="y")
        shell.open(Dialog(shell, "Start a new game?", [warning], [keep, give_up]))
    else:
        go_ahead()


def _close_side_game(shell: Shell, game: Game[Any], id: str, otherwise: Callable[[], object]) -> None:
    """A game that counts for nothing lies on top of the player's own, which must not be lost with it."""
    shell.store.give_up(id)
    if shell.store.summary(game.name):
        resume(shell, game)
    else:
        otherwise()


def offer_new(shell: Shell, game: Game[Any], session: Session | None = None) -> None:
    """What the key for a new game does."""
    from cardtui.ui import puzzles
    from cardtui.ui.pages.new_game import NewGame

    at_stake = _at_stake(shell, game)
    if session and session.puzzle:
        puzzles.choose(shell, game)
    elif at_stake and not at_stake.counted:
        _after_asking(shell, game, partial(resume, shell, game))
    elif game.rules.house_rules or game.levels:
        options = session.match.rules.options if session else shell.settings.house_rules(game)
        level = session.level if session else shell.settings.level(game)
        shell.open(NewGame(shell, game, options, level, _warning(shell, game), partial(deal, shell, game)))
    else:
        _after_asking(shell, game, partial(deal, shell, game, {}))


def offer_daily(shell: Shell, game: Game[Any]) -> None:
    at_stake = _at_stake(shell, game)
    if at_stake and at_stake.counted and at_stake.deal == _daily_deal(game, game.rules()):
        resume(shell, game)
    else:
        _after_asking(shell, game, partial(deal, shell, game, {}, daily=True))


def next_deal(shell: Shell, session: Session) -> None:
    _after_asking(shell, session.game, partial(deal, shell, session.game, session.match.rules.options, session.level))


def same_deal(shell: Shell, session: Session) -> None:
    match = Match(session.match.rules, session.match.states[0], session.match.deal)
    again = Session(session.game, match, session.level, assisted=True, counted=session.counted, title=session.title)

    def start() -> None:
        _give_up(shell, session.game)
        _start(shell, again, "The same deal again.")

    if session.counted:
        _after_asking(shell, session.game, start)
    else:
        sit_down(shell, again, "From the start again.")


def open_record(shell: Shell, game: Game[Any], record: Record[Any], level: str) -> None:
    """An opened file counts for nothing, and is saved only once it is played on."""
    session = Session(game, record.replay()[0], level, counted=False, title="opened file")
    if session.state.outcome:
        from cardtui.ui.table.review import ReviewPage

        shell.show(ReviewPage(shell, session))
    else:
        sit_down(shell, session)


def tutorial(shell: Shell, game: Game[Any]) -> None:
    from cardtui.ui.table.tutorial import TutorialPage

    if lesson := game.tutorial():
        shell.store.set_flag(f"visited {game.name}", "yes")
        shell.show(TutorialPage(shell, game, lesson))
    elif not shell.pages:
        resume(shell, game)
