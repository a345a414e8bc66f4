"""One visitor's app at a shared table. The others there have no screen."""

import re
from functools import partial

import pytest
from textual import events

from cardtui.server.lobby import players
from cardtui.terminal.keys import Pasted
from tests.server.lobby.fake_server import FakeServer, controller_for, play, set_position, table_options
from tests.ui.table.positions import machiavelli

RUMMY = machiavelli("8H 2S", "5H 6H 7H", hand2="9H 4D 9C", reserve="KD QD 3S")


@pytest.fixture
def server(tmp_path):
    return FakeServer(tmp_path / "tables")


@pytest.fixture
def connect(start_app):
    return lambda visit, **options: start_app(home=visit.visitor.name, visit=visit, **options)


def meanwhile(player, work):
    """Let other visitors or the server's clock act, on the player's event loop, and wait for the screen to follow."""
    return player.call(work).wait(10)


def test_a_table_is_opened_from_the_menu_by_mouse_and_its_owner_fills_it(server, connect):
    ann = server.visit("Ann")
    player = connect(ann).click("Open a table").click("Machiavelli" + " " * 30)
    player.next_value("Hints").next_value("Time for a turn")
    player.next_value("Computer players").click("Open the table")
    assert f"ssh -t NAME@HOST join {ann.room.code}" in player.text and "Waiting for 2 more players" in player.status
    assert "hints allowed, 30 seconds a turn" in player.words
    meanwhile(player, lambda: server.visit("Ben").join(ann.room.code))
    assert "2  Ben" in player.text
    player.click("Fill up")
    assert "Reserve" in player.text and [seat.bot for seat in ann.room.table.seats] == [False, False, True, True]


def test_the_menu_follows_the_lobby_and_keeps_its_chosen_row(server, connect):
    ann, ben = server.visit("Ann"), server.visit("Ben")
    player = connect(ben).press("tab down")
    meanwhile(player, lambda: (ann.open(table_options()), server.clock.wait(1)))
    assert "1 free" in player.text and "► c Join by code" in player.text
    assert "Waiting for 1 more player" in player.press("up up").text
    assert f"join {ann.room.code}" in player.press("enter").header and ben.seat_number == 2
    assert "yours" in player.press("q").text and "► Shithead" in player.text and ann.room.table.tags == {2: "away"}
    assert "You" in player.press("enter").text and ben.seat_number == 2


def test_a_code_is_typed_in_and_a_wrong_one_can_be_mended(server, connect):
    [ann], ben = server.table(names=["Ann"], listed=False), server.visit("Ben")
    player = connect(ben).press("c").type(f"{ann.room.code.lower()}x").press("enter")
    assert "No table or seat has the code" in player.words
    player.press("backspace enter")
    assert ben.seat_number == 2 and player.at_the_table and "3 in hand" in player.text


def test_an_invitation_and_chat_can_be_pasted_but_at_the_table_a_paste_plays_nothing(server, connect):
    [ann], ben = server.table(RUMMY, names=["Ann"], listed=False), server.visit("Ben")
    player = connect(ben).press("c").send(Pasted(f"ssh -t -p 2222 NAME@cards.example.org join {ann.room.code}"))
    assert player.press("enter").at_the_table and ben.seat_number == 2
    assert player.send(Pasted("eeq")).at_the_table and player.moves == []
    player.press("C").type("so ").send(Pasted("x" * 400))
    assert player.app.focused.value == "so " + "x" * 63
    assert player.press("enter").text.splitlines()[1].strip() == "Ben: so " + "x" * 63


def test_a_visitor_changes_their_name_and_is_told_of_no_file(server, connect):
    player = connect(server.visit("root")).press("m").type("Zoë").press("enter")
    assert player.header.endswith("Zoë ") and player.store.flag("name") == "Zoë"
    assert "Kept on this server for your SSH key" in player.press("o").text and "settings.toml" not in player.text


def test_a_visitor_whose_window_is_too_small_is_not_sent_to_plain_mode(server, connect):
    player = connect(server.visit("Ann"), size=(40, 12))
    assert "needs 60x20 or 50x30" in player.words and "--plain" not in player.words


def test_a_turn_is_seen_as_it_is_built_and_taken_back_and_the_bell_rings_for_ones_own(server, connect):
    ann, ben = server.table(RUMMY)
    player = connect(ben)
    meanwhile(player, lambda: play(ann, "hand1 2S > new"))
    assert "Ann lays 2♠ as a new pile." in player.status and "2♠" in player.within(player.board.box)
    meanwhile(player, lambda: controller_for(ann).undo())
    assert "Ann takes that back." in player.status and "2♠" not in player.text and player.app.bells == 0
    meanwhile(player, lambda: play(ann, "hand1 8H > meld1", "end"))
    assert player.status.startswith("Ann lays 8♥. You draw 3♠. Your turn") and player.app.bells == 1
    assert player.press("enter 0 u").app.bells == 1


def test_a_hand_can_be_sorted_while_waiting_but_nothing_played(server, start_table):
    player = start_table(visit=server.table(RUMMY)[1])
    assert "sorted by rank" in player.press("s").status
    assert "not your turn" in player.press("e").status and "not your turn" in player.press("1").status


def test_chat_is_text_and_its_keys_play_nothing(server, connect):
    ann, _ = server.table(RUMMY)
    player = connect(ann).press("C").type("[b]e[/] {undo} q:").press("enter")
    assert "Ann: [b]e[/] {undo} q:" in player.text.splitlines()[1] and player.moves == []
    player.click("Ann: ").type("x" * 80).press("enter")
    assert player.text.splitlines()[1].strip() == "Ann: " + "x" * 66
    assert player.press("C x escape e").moves == ["end"]
    assert "Ann: [b]e[/] {undo} q:" in player.press("L").text


@pytest.mark.parametrize(
    ("key", "refusal"),
    [
        ("H", "does not allow hints"),
        ("R", "played only once"),
        ("#", "has no number"),
        ("n", "when this one is over"),
        ("v", "once the game is over"),
        ("S", "not waiting for anybody else"),
    ],
)
def test_what_would_give_cards_away_or_end_the_game_is_refused(server, start_table, key, refusal):
    player = start_table(visit=server.table(RUMMY)[0])
    assert refusal in player.press(key).status and not (player.question or player.opened)
    assert not player.store.summary("machiavelli")


def test_a_table_may_allow_hints(server, connect):
    player = connect(server.table(RUMMY, hints=True)[0]).press("H")
    assert "You can lay 1 card" in meanwhile(player, lambda: server.clock.wait(1)).status


def test_the_others_are_offered_a_stand_in_and_a_turn_limit_gives_warning(server, connect):
    ann, ben = server.table(RUMMY, turn_limit=100)
    player = meanwhile(connect(ann), lambda: server.clock.wait(91))
    assert "You have 9 seconds left" in player.status and "9 s ·" in player.header and player.app.bells == 2
    meanwhile(player.press("e"), lambda: ben.leave(on_purpose=False))
    assert "Ben is away. The seat is kept." in player.status and "link is cut" in player.text
    assert "S lets the computer play for Ben" in meanwhile(player, lambda: server.clock.wait(30)).status
    assert "Your turn" in meanwhile(player.click("S stand in"), lambda: server.clock.wait(2)).status


def test_a_line_of_chat_goes_on_across_the_deal_and_plays_nothing(server, connect):
    [ann] = server.table(names=["Ann"], game="machiavelli")
    player = connect(ann).press("C").type("s you").press("left left left left")
    meanwhile(player, lambda: (server.visit("Ben").join(ann.room.code), set_position(ann.room, RUMMY)))
    assert "Reserve" in player.text and "s you" in player.text.splitlines()[-1]
    player.type("ee").press("end").type(" there").press("enter")
    assert "Ann: see you there" in player.text and player.moves == []


@pytest.mark.parametrize("ben_stays", [True, False], ids=["rematch", "waiting room"])
def test_a_burst_of_chat_loses_no_letter_to_the_next_deal(server, connect, ben_stays):
    ann, ben = server.table(machiavelli("8H", "5H 6H 7H"))
    play(ann, "hand1 8H > meld1", "end")
    player, room = connect(ann).press("n C"), ann.room
    for letter in "sees":
        player.app.post_message(events.Key(letter, letter))
    player.app.call_later(lambda: players.ask_for_next_deal(room, ben.visitor) if ben_stays else ben.leave())
    player.burst("q u e e n s enter")
    assert room.chat.lines[-1][:2] == ("Ann", "seesqueens") and "Ann: seesqueens" in player.text
    assert player.moves == [] if ben_stays else room.table is None


def test_the_next_deal_waits_for_a_search_in_the_palette(server, connect):
    ann, ben = server.table(machiavelli("8H", "5H 6H 7H"))
    play(ann, "hand1 8H > meld1", "end")
    player = connect(ann).press("n ctrl+p").type("ach")
    meanwhile(player, lambda: (players.ask_for_next_deal(ann.room, ben.visitor), set_position(ann.room, RUMMY)))
    assert "achieve" in player.type("ieve").text
    assert player.press("escape").at_the_table and player.match is ann.room.table.match and player.moves == []


def test_an_idle_player_is_nudged_with_a_bell_and_takes_the_seat_back_with_a_key(server, connect):
    ann, ben = server.table(RUMMY)
    idle, waiting = connect(ann), connect(ben)
    assert "Nothing from Ann for a while. S nudges" in meanwhile(waiting, lambda: server.clock.wait(30)).status
    assert "S nudge" in waiting.text.splitlines()[-1] and "Waiting for Ann to answer" in waiting.press("S").status
    assert "The others are waiting for you" in idle.wait(1).status and idle.app.bells == 2
    assert "No answer from Ann" in meanwhile(waiting, lambda: server.clock.wait(15)).status
    meanwhile(waiting.click("S stand in"), lambda: server.clock.wait(2))
    assert "Your turn" in waiting.status and "The computer plays for you" in idle.wait(1).status
    idle.press("left")
    meanwhile(waiting.press("e"), lambda: server.clock.wait(5))
    assert "Your turn" in idle.wait(1).status


def test_a_turn_that_a_stand_in_puts_back_is_no_longer_told(server, connect):
    ann, ben = server.table(RUMMY)
    idle = connect(ann)
    assert "8♥" in meanwhile(idle, lambda: play(ann, "hand1 8H > meld1")).status
    for seconds in (30, 15):
        meanwhile(idle, partial(server.clock.wait, seconds))
        meanwhile(idle, lambda: players.nudge_or_stand_in(ann.room, ben.visitor))
    assert idle.match.at == 0 and "8♥" not in idle.status and "The computer plays for you" in idle.status


def test_under_the_result_both_are_told_what_to_do_about_a_nudge(server, connect):
    ann, ben = server.table(machiavelli("8H", "5H 6H 7H"))
    play(ann, "hand1 8H > meld1", "end")
    waiting, idle = connect(ann).press("n"), connect(ben)
    assert "S nudges them" in meanwhile(waiting, lambda: server.clock.wait(30)).status
    assert "S deals" in meanwhile(waiting.press("S"), lambda: server.clock.wait(15)).status
    assert "n asks for the next deal" in idle.wait(1).status and "You lost" in idle.text


def test_an_idle_owner_is_nudged_and_then_another_begins_by_mouse(server, connect):
    player = connect(server.table(players=3)[1])
    assert "Nudge" not in player.text and "Begin" not in player.text and "Close" not in player.text
    meanwhile(player, lambda: server.clock.wait(30)).click("Nudge the owner")
    assert "You can start the game" in meanwhile(player, lambda: server.clock.wait(15)).status
    assert "3 in hand" in player.click("Begin as we are").text


def test_q_keeps_a_waiting_table_and_closing_it_lets_a_line_of_chat_be_finished(server, connect):
    [ann], ben = server.table(names=["Ann"], players=3), server.visit("Ben")
    code, owner = ann.room.code, connect(ann).press("q")
    ben.join(code)
    other = connect(ben).press("C").type("so ")
    assert "It ends for Ben too" in owner.press("x").words and code in server.lobby.rooms
    meanwhile(owner.press("y"), lambda: server.clock.wait(1))
    assert f"Table {code} is closed" in owner.status and "yours" not in owner.text and code not in server.lobby.rooms
    assert "so quiet" in other.type("quiet").text and "This table has been closed" in other.status
    assert f"Table {code} is closed" in other.press("enter").status and "Open a table" in other.text


def test_a_guests_code_stays_in_view(server, connect):
    [ann], guest = server.table(names=["Ann"], game="machiavelli", rounds=10), server.visit("Ben", guest=True)
    guest.join(ann.room.code)
    player = connect(guest)
    assert f"own code: join {guest.seat.code}" in player.status and guest.seat.code not in connect(ann).text
    assert f"seat {guest.seat.code}" in player.press("s").header


def test_chat_that_has_scrolled_away_is_counted_and_the_tables_own_news_goes_stale(server, connect):
    ann, ben = server.table(RUMMY)
    player = meanwhile(connect(ann), lambda: (ben.say("x" * 66), ben.say("ok")))
    assert player.text.splitlines()[1].strip() == "Ben: ok (L: 1 more)"
    meanwhile(player, lambda: (ben.leave(), server.clock.wait(60)))
    assert player.press("s").text.splitlines()[1].strip() == "Ben: ok"


def test_the_end_the_review_and_a_rematch_for_a_player_and_a_watcher(server, connect):
    (ann, ben), cy = server.table(machiavelli("8H", "5H 6H 7H")), server.visit("Cy")
    cy.watch(ann.room.code)
    player, watcher = connect(ben), connect(cy)
    assert "Cy is watching" in player.header and "only watching" in watcher.press("e").status
    meanwhile(player, lambda: play(ann, "hand1 8H > meld1", "end"))
    assert "You lost" in player.text and "Ann won!" in watcher.wait(10).text
    assert "The players decide" in watcher.press("n").text and "review" in watcher.press("v").header
    assert "cannot be played on" in player.press("v left enter").status
    assert "Ann: again?" in meanwhile(player, lambda: ann.say("again?")).status
    assert "Waiting for Ann" in player.press("q").click("n rematch").text
    meanwhile(player, lambda: players.ask_for_next_deal(ann.room, ann.visitor))
    assert "You lost" not in player.text and "review" in watcher.wait(10).header and player.match.at == 0
    assert "you are watching" in watcher.press("q").header and watcher.match is player.match


def test_a_fault_in_one_visitors_app_does_not_reach_the_one_who_moved(server, connect, monkeypatch):
    ann, ben = server.table(RUMMY)
    mover, other = connect(ann), connect(ben)
    monkeypatch.setattr(other.presenter, "_moved", lambda news: 1 / 0)
    assert mover.press("e").moves == ["end"] and "Ben's turn" in mover.header
    with pytest.raises(ZeroDivisionError):
        other.wait(1)
    with pytest.raises(ZeroDivisionError):
        other.leave()


def test_the_log_numbers_ones_own_moves_as_the_result_counts_them(server, connect):
    ann, ben = server.table(RUMMY)
    for visit in (ann, ben, ann):
        play(visit, "end")
    log = connect(ann).press("L").words
    assert "1 You lay nothing." in log and "2 You lay nothing." in log and not re.search(r"\d Ben", log)
