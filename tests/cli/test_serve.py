"""What `serve` refuses before it listens, and the commands of its visitors."""

import socket

import pytest

from cardtui.cli.visitor_commands import read_command
from cardtui.server.ssh.requests import CommandOutput
from cardtui.settings.settings import Settings
from tests.server.lobby.fake_server import table_options


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--host 0.0.0.0", "add --keys FILE or --password, or --open"),
        ("--host=", "say who may come"),
        ("--open --password", "cannot be used together"),
        ("--port 70000", "65535"),
        ("--limit visitors=none", "--limit: visitors"),
    ],
)
def test_flags_that_will_not_do(cardtui, flags, cause):
    ran = cardtui("serve", *flags.split())
    assert ran.status == 2 and cause in ran.err


def test_a_port_that_is_taken_and_a_file_with_no_key_are_named(process, home):
    (home / "empty").write_text("# Nobody yet\n")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for flags, cause in (([], "address already in use"), (["--keys", str(home / "empty")], "holds no public key")):
            ran = process("serve", "--port", port, *flags)
            assert ran.status == 2 and cause in ran.err and "Traceback" not in ran.err


@pytest.fixture
def read(home):
    return lambda line: read_command(line, Settings(home / "settings.toml"))


def test_a_visitor_asks_for_a_game_a_table_or_a_seat(read):
    request = read("cardtui Palace --deal 7 --people O'Neil,Ben --ascii").start
    assert (request.game, request.deal, request.people, request.ascii) == ("shithead", 7, ("O'Neil", "Ben"), True)
    asked = read("table shithead --players 3 --rounds 2 --computers 1 --hints --unlisted --turn-limit 45").new_table
    assert asked == table_options(players=3, rounds=2, computers=1, hints=True, listed=False, turn_limit=45)
    assert (read("join abc").join, read("--ascii watch ABC").watch, read("").start.game) == ("abc", "ABC", None)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("table kings", "for one player"),
        ("table shithead --deal 7", "No such option"),
        ("table shithead --computers 2", "--players N"),
        ("table shithead --level grandmaster", "easy, normal or hard"),
        ("kings --plain", "No such option"),
        ("join", "Missing argument"),
        ("\x1b[2Jstats", "no game or command"),
        ("kings --\x1b[2J", "No such option"),
        ("kings " * 200, "too long"),
    ],
)
def test_a_command_that_will_not_do_gets_one_line(read, line, cause):
    answer = read(line)
    assert answer.is_refusal and cause in answer.text and answer.text.isprintable()


@pytest.mark.parametrize(
    ("line", "word"),
    [("help", "watch CODE"), ("table -h", "--unlisted"), ("rules palace", "eights-skip"), ("zodiac --help", "--daily")],
)
def test_the_help_goes_to_the_visitor_and_not_to_the_servers_terminal(read, capsys, line, word):
    answer = read(line)
    assert (
        isinstance(answer, CommandOutput)
        and word in answer.text
        and not answer.is_refusal
        and not capsys.readouterr().out
    )
