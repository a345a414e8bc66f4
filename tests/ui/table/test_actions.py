"""Every shared action, in many situations: it is either available and done, or refused with a reason."""

from itertools import count

import pytest

from cardtui.engine import Refusal
from cardtui.play.action_list import SHARED_ACTIONS, TableAction
from tests.games.patience.positions import GAME_SAMPLE
from tests.play.client import play_to_the_end
from tests.server.lobby.fake_server import FakeServer, play
from tests.ui.table.positions import KINGS_TO_LOSE, RUMMY, SHITHEAD_TO_GO_OUT, TRAP, machiavelli, resume_at

ABOUT_TO_GO_OUT = machiavelli("8H", "5H 6H 7H")


def at_a_shared_table(start, home, seat, position=RUMMY, moves=(), idle_seconds=0):
    server = FakeServer(start.folder / f"{home} tables")
    visits = [server.visit("Cy"), *server.table(position, hints=True)]
    visits[0].watch(visits[1].room.code)
    play(visits[1], *moves)
    server.clock.wait(idle_seconds)
    return start(home=home, visit=visits[seat])


def played_to_the_end(player):
    play_to_the_end(player.controller.table)
    return player.wait(10)


def at_a_step_that_draws(player):
    """At any other step, the tutorial would refuse the draw as a wrong move."""
    while not player.moves or player.controller.tutorial.next_moves()[0].action != "draw":
        player.press("H H")
    return player


def after_an_opponent_has_laid(player):
    assert any(player.press("e").controller.has_missed_a_rebuild for _ in range(10))
    return player


def just_dealt(game):
    return lambda start, home: start(game, home, deal=4, settings="winnable = false", wait_seconds=None)


SITUATIONS = {
    **{f"{game} as dealt": just_dealt(game) for game in GAME_SAMPLE},
    "after an undo": lambda start, home: start("zodiac", home, deal=4).press("d d u"),
    "hopeless": lambda start, home: resume_at(start, TRAP, home=home).by_keys("zodiac1 > upS"),
    "lost": lambda start, home: resume_at(start, KINGS_TO_LOSE, home=home).press("d"),
    "won": lambda start, home: start(**ABOUT_TO_GO_OUT, home=home).press("a e"),
    "a numbered deal, over": lambda start, home: played_to_the_end(start("shithead", home, deal=4)),
    "a tutorial": lambda start, home: at_a_step_that_draws(start("klondike", home, tutorial=True)),
    "in mid-turn": lambda start, home: start(**RUMMY, home=home).press("enter 0"),
    "after a rebuild": lambda start, home: after_an_opponent_has_laid(start("machiavelli", home, deal=4)),
    "out of the game": lambda start, home: start(**SHITHEAD_TO_GO_OUT, home=home, wait_seconds=0).press("a"),
    "shared, to move": lambda start, home: at_a_shared_table(start, home, 1),
    "shared, waiting": lambda start, home: at_a_shared_table(start, home, 2, idle_seconds=31),
    "shared, watching": lambda start, home: at_a_shared_table(start, home, 0),
    "shared, over": lambda start, home: at_a_shared_table(start, home, 1, ABOUT_TO_GO_OUT, ("hand1 8H > meld1", "end")),
}


def refusal_of(player, name):
    """Do the action, and return why it was refused, or "". A layout's command tells the status line itself."""
    status = player.presenter.status
    status.say()
    reply = player.presenter.actions.do(name)
    if isinstance(reply, Refusal):
        return reply.reason
    is_command = name == "draw"
    return " ".join(status.news) if is_command and status.ink == "bad" else ""


def everything_about(player):
    table, selection = player.controller.table, player.selection
    game = table.position, player.moves, player.info.assisted, player.info.told_lost, player.results(table.game.name)
    screen = selection.cursor, selection.held, player.controls.finder.typing, player.question, list(player.opened)
    return game, screen, player.controller.hints.advice, player.controller.is_thinking


@pytest.mark.parametrize("situation", SITUATIONS)
def test_an_action_that_is_not_available_is_refused_with_a_reason_and_changes_nothing(start_table, situation):
    player = SITUATIONS[situation](start_table, "home")
    before = everything_about(player)
    unavailable = [name for name in SHARED_ACTIONS if not player.presenter.actions.is_available(name)]
    # A layout may give the obvious move a label for one phase. It is then offered only in that phase, but always works.
    unavailable = [name for name in unavailable if name != "obvious"]
    assert unavailable
    for name in unavailable:
        reason = refusal_of(player, name)
        assert reason.endswith("."), name
        assert everything_about(player) == before, name


@pytest.mark.parametrize("situation", SITUATIONS)
def test_an_action_that_is_available_is_refused_only_if_it_must_wait_for_the_players_turn(start_table, situation):
    homes = (f"home{n}" for n in count())
    player = SITUATIONS[situation](start_table, next(homes))
    for name in [name for name in SHARED_ACTIONS if player.presenter.actions.is_available(name)]:
        before, out_of_turn = everything_about(player), player.controller.out_of_turn()
        must_wait = out_of_turn and (SHARED_ACTIONS[name].needs_turn or name in ("draw", "hint"))
        assert refusal_of(player, name) == (out_of_turn.reason if must_wait else ""), name
        # Most actions leave the game as it was, and then the next can use the same table.
        if SHARED_ACTIONS[name].run or name == "leave-seat" or everything_about(player)[0] != before[0]:
            player.leave()
            player = SITUATIONS[situation](start_table, next(homes))


def test_the_situations_have_each_action_both_available_and_not_if_it_can_be_refused(start_table):
    tables = [situation(start_table, name).presenter.actions for name, situation in SITUATIONS.items()]
    always = TableAction._field_defaults["why_not"]
    for name, action in SHARED_ACTIONS.items():
        states = {actions.is_available(name) for actions in tables if name in actions.all}
        assert states >= ({True} if action.why_not is always else {True, False}), name


@pytest.mark.parametrize(("game", "key", "why"), [("yukon", "space", "needs marking"), ("freecell", "c", "no list")])
def test_the_key_of_an_action_that_a_game_lacks_says_why(start_table, game, key, why):
    assert why in start_table(game, deal=1).press(key).status


def test_a_rewind_that_goes_nowhere_leaves_the_cards_in_hand(start_table):
    player = start_table("freecell", deal=1).press("1 9 2 W")
    assert "can still be won" in player.status and player.selection.held[0].pile == "column2"
