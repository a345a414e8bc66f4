"""The club on one visitor's screen. The others there have no screen."""

import re
from datetime import date
from functools import partial

import pytest

from cardtui.play.daily import today
from cardtui.server.lobby import owner, players
from tests.server.club.test_daily_board import begin, move
from tests.server.club.test_results import add_games
from tests.server.lobby.fake_server import controller_for, play, table_options
from tests.ui.screens.test_any_window import assert_the_same_words_in_every_window
from tests.ui.table.positions import FIRST_GOES_OUT, FIRST_OF_THREE_GOES_OUT, KINGS_TO_LOSE, KINGS_TO_WIN, RUMMY

WIN = "hand1 8H > meld1", "end"


def meanwhile(player, work):
    return player.call(work).wait(1)


def test_an_invitation_reaches_a_patience_and_leads_to_the_table_by_mouse(server, connect):
    [ann], ben = server.club_table(names=["Ann"], listed=False), server.member("Ben")
    player = connect(ben, "kings", deal=4, wait_seconds=1).press("d")
    meanwhile(player, partial(ann.invite, ben.visitor))
    assert player.header.strip() == "Ann invites you to Shithead. Ctrl+T leads there." and player.app.bells == 1
    player.click("invites").click("Go to the Shithead table")
    assert ben.seat_number == 2 and f"join {ann.room.code}" in player.header and player.store.current("kings").moves


def test_a_turn_is_told_on_any_screen_and_a_notice_stays_text(server, connect):
    ann, ben = server.club_table(RUMMY)
    player = connect(ben, wait_seconds=1).press("?")
    meanwhile(player, partial(play, ann, "end"))
    assert player.header.strip() == "It is your turn." and player.app.bells == 1
    player.press("escape e q o")
    meanwhile(player, partial(play, ann, "end"))
    assert "It is your turn at the Machiavelli table." in player.header
    meanwhile(player, partial(ben.visitor.on_notice, "[b]x[/b] {help}", ""))
    assert player.header.strip() == "[b]x[/b] {help}"
    assert "Reserve" in player.press("ctrl+t enter").text


def test_the_menu_names_who_is_here_and_a_name_that_is_taken_is_refused(server, connect):
    player = connect(server.member("Ann"))
    assert "nobody else is here" in player.header
    meanwhile(player, lambda: (server.member("Ben").open(table_options()), server.clock.wait(1)))
    assert "here: Ben" in player.header and "join Shithead" in player.press("W").text
    assert "belongs to somebody else" in player.press("escape m").type("ben").press("enter").status
    assert player.press("m").type("Anna").press("enter").header.endswith("Anna ")
    assert "link " in player.press("ctrl+t K").words


def test_resigning_and_changing_the_game_by_keys(server, connect):
    ann, ben = server.club_table(RUMMY)
    player = connect(ann).press("ctrl+t r y")
    assert "Wins tonight, in 1 game: Ben 1, Ann 0." in player.text and "Press n when you are ready" in player.status
    assert "Waiting for Ben to be ready" in player.press("c down enter y").status and "Hearts" in player.header
    meanwhile(player, partial(players.ask_for_next_deal, ben.room, ben.visitor))
    assert player.controller.game.name == "hearts"


def test_a_watcher_takes_a_seat_by_mouse_and_is_sent_to_the_menu_when_removed(server, connect):
    ann, _ = server.club_table(FIRST_OF_THREE_GOES_OUT, players=3, computers=1)
    (cy := server.member("Cy")).watch(ann.room.code)
    player = connect(cy).click("club")
    assert "Seated: Ann and Ben." in player.text and "Watching: Cy." in player.text
    assert "9♣" not in player.text and "9♣" in player.click("Take a seat").text
    meanwhile(player, partial(owner.remove, ann.room, ann.visitor, owner.Removable("key of Cy", "Cy")))
    assert "You were removed from table" in player.status and cy.room is None


def test_another_players_swap_leaves_the_held_card_in_hand_and_ones_own_does_not(server, connect):
    ann, ben = server.table()
    player = connect(ann).press("enter")
    held, view = player.held, controller_for(ben).view()
    meanwhile(player, partial(play, ben, f"swap {view['hand1'][0].code} {view['up1'][0].code}", "ready"))
    assert held and player.held == held and "Ben is ready" in player.status + player.text
    assert not player.press("tab enter").held and "You put" in player.status


def test_the_standings_lead_to_a_replay_and_the_statistics_show_shared_games_apart(server, connect):
    ann, _ = server.club_table(FIRST_GOES_OUT)
    play(ann, *WIN)
    player = connect(ann).press("ctrl+t S")
    assert "1 Ann 1 1 1 27.6 2 Ben 1 0 1 22.4" in player.words and "all time" in player.press("t").header
    assert "Ben 1 0 0" in player.press("tab").words and "Ann won, Ben" in player.press("tab").words
    assert "review" in player.press("enter").header and "9♦" in player.text
    assert "No shared game" in player.press("q right").text
    assert "Won at shared tables: Machiavelli 1 of 1." in player.press("q q s").text
    assert "At shared tables: won 1 of 1, rating 27.6." in player.press("enter").text


def test_older_games_are_read_as_the_list_is_scrolled(server, connect):
    add_games(server, (1, "Old", "Ann"), *((1e9 + n, "Ann", "Ben") for n in range(24)))
    player = connect(server.member("Ann")).press("S right shift+tab")
    assert "Old won" not in player.text and "Old won" in player.press("end end").text


def test_a_damaged_file_is_named_on_the_page(server, connect):
    player = connect(server.member("Ann"))
    server.club.path.write_bytes(b"nonsense" * 100)
    assert "The club's file is damaged." in player.press("S").status


def test_the_daily_board_shows_cards_only_after_ones_own_try(server, connect):
    ann, ben = server.member("Ann"), server.member("Ben")
    move(begin(ann, KINGS_TO_WIN, daily=today(), assisted=True), "draw", "drawn > king1")
    player = connect(ben).press("B")
    assert "1 Ann won 2 0:00 assisted" in player.words
    assert "once you have finished your own try" in player.press("enter").status
    assert "Ben playing" in player.press("d d q B").words
    assert "Ann's game" in player.press("up enter y").header and "deal" not in player.header
    assert "Ben gave up" in player.press("q").words
    assert "Nobody has tried" in player.press("q down B").text and "Ann" in player.press("right").text


def test_a_friend_is_watched_only_by_leave_and_through_undo_and_a_new_game(server, connect):
    ann, ben = server.member("Ann"), server.member("Ben")
    table = begin(ann, KINGS_TO_LOSE, daily="")
    player = connect(ben).press("W")
    assert "watch" not in player.text and "To invite Ann" in player.press("enter").status
    ann.solo.allow_watching(True)
    assert "Ann's game" in player.press("W enter").header and ann.notices == ["Ben is watching your game."]
    assert "9♠" not in player.text and "9♠" in meanwhile(player, partial(move, table, "draw")).text
    assert "9♠" not in meanwhile(player, partial(table.go_to, 1, 0)).text
    assert "9♣" in meanwhile(player, partial(begin, ann, KINGS_TO_WIN, daily="")).text
    assert "once you have finished it" in meanwhile(player, partial(begin, ann, KINGS_TO_WIN)).words
    by_number = begin(ann, KINGS_TO_WIN, daily="")
    by_number.match.deal = by_number.game.deal_of_the_day(by_number.match.rules, date.today())
    assert "once you have finished it" in player.press("W enter").words
    begin(ann, KINGS_TO_WIN, daily="")
    meanwhile(player.press("W enter"), partial(ann.solo.allow_watching, False))
    assert "no game that you may watch" in player.status and ann.solo.watcher_names == []


@pytest.mark.parametrize("keys", ["S right t", "B"], ids=["standings", "daily board"])
def test_a_page_fits_every_window(server, connect, keys):
    add_games(server, (1e9, "Maximilian", "Wilhelmina", "Bernadette", "Evangelina", "Montgomery"))
    move(begin(server.member("Wilhelmina"), KINGS_TO_WIN, daily=today(), assisted=True), "draw", "drawn > king1")
    assert_the_same_words_in_every_window(connect(server.member("Maximilian")).press(keys))


def test_after_resigning_only_the_latest_turn_is_lit(server, connect):
    ann, ben, cy = server.table(FIRST_OF_THREE_GOES_OUT, names=("Ann", "Ben", "Cy"), players=3)
    players.resign(cy.room, cy.visitor)
    player = connect(cy)
    assert "You have resigned" in player.status
    meanwhile(player, partial(play, ann, "end"))
    first = list(player.presenter.opponent_events)
    meanwhile(player, partial(play, ben, "end"))
    assert first and first[0] not in player.presenter.opponent_events


@pytest.mark.parametrize("keys", ["S", "B", "s enter tab"], ids=["standings", "daily board", "own past games"])
def test_the_keys_and_the_mouse_do_nothing_in_an_empty_table(server, connect, keys):
    player = connect(server.member("Ann")).press(keys)
    before = player.text
    for key in ("up", "down", "end", "home", "pageup", "pagedown", "space", "enter"):
        player.press(key).click((5, 2)).click((5, 6)).call(player.app.refresh)
    assert player.wait(1).text == before


def test_the_owner_removes_somebody_and_moves_their_own_seat_by_keys(server, connect):
    ann, ben = server.club_table(RUMMY)
    player = connect(ann)
    assert "Remove Ben?" in player.press("ctrl+t x enter").text and ben.visitor in ann.room.present
    assert player.press("y") and ben.visitor not in ann.room.present
    code = re.search(r"ssh .* join (\w+)", player.press("ctrl+t m").text)[1]
    (laptop := server.member("Laptop")).join(code)
    assert laptop.seat_number == 1


def test_the_waiting_room_invites_copies_and_shows_the_rules(server, connect):
    [ann] = server.club_table(names=["Ann"])
    player = connect(ann)
    assert f"Send a friend this line: {server.lobby.ssh_command} join {ann.room.code}" in player.press("i").words
    assert "Copied" in player.press("escape").press(player.keymap.keys["share"][0]).status
    assert player.app.clipboard.endswith(f"join {ann.room.code}")
    assert "Rules" in player.press("?").text


def test_a_preset_and_the_players_are_chosen_for_a_new_table(server, connect):
    player = connect(ann := server.member("Ann")).press("down down t")
    player.next_value("Players").next_value("Computer players").next_value("Computer players").click("Pub rules")
    player.press("y")
    assert (ann.room.options.rules.seats, ann.room.options.computers) == (3, 2)
    assert ann.room.options.rules.options.items() >= ann.room.options.game.rules.presets["pub"].items()
