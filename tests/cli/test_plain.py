"""Playing line by line."""

import io
import json
import re
import signal
import sys

import pytest

from cardtui import games
from cardtui.cli.plain.spoken import as_in_a_record, spoken
from cardtui.engine import UNSEEN, Match, Record
from cardtui.games.simulation import HINT, simulate
from cardtui.store.store import Store
from tests.ui.table.positions import KINGS_TO_WIN


@pytest.fixture
def plain(cardtui, monkeypatch):
    """Runs a command line with `--plain`, and gives what it prints."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setenv("CARDTUI_DEBUG", "1")

    def run(command, *typed):
        data = b"\n".join(line if isinstance(line, bytes) else str(line).encode() for line in typed)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        ran = cardtui(*command.split(), "--plain")
        assert (ran.status, ran.err) == (0, "")
        return ran.out

    return run


@pytest.fixture
def saved(cardtui):
    return lambda game: json.loads(cardtui("export", game).out)["moves"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("You draw 10♥.", "You draw 10 of hearts."),
        ("A♠ 2♠ 3♠", "ace, 2 and 3 of spades"),
        ("K♥ K♣", "king of hearts, king of clubs"),
        ("2♠ Q♠ 3♥ 4♥ J♣", "2 and queen of spades; 3 and 4 of hearts; jack of clubs"),
        ("3♠-9♠ and the rising ♦ foundation", "3 of spades to 9 of spades and the rising diamonds foundation"),
        ("A card: play Q or higher, or {take}", "A card: play queen or higher, or take"),
    ],
)
def test_cards_are_spoken(text, said):
    assert spoken(text) == said


def test_a_move_may_be_typed_as_it_was_heard():
    assert as_in_a_record("hand1 Queen of Clubs, 10 of hearts, two of spades to new") == "hand1 QC, 10H, 2S > new"


@pytest.mark.parametrize(("game", "deal"), [("kings", 1), ("zodiac", 1), ("shithead", 7), ("machiavelli", 4)])
def test_a_whole_game_from_the_moves_of_a_record_is_told_in_words_and_counted(plain, saved, cardtui, game, deal):
    kind = games.find(game)
    rules = kind.rules({"players": 2} if kind.levels else {})
    [match] = simulate(kind, rules, [HINT, "normal"][: rules.seats], [deal])
    own = [move for move, state in zip(match.moves, match.states, strict=False) if state.turn == 1]
    said = plain(f"{game} --deal {deal}" + " --set players=2" * bool(kind.levels), *own, "look", "help", "rules")
    assert saved(game) == Record.of(match).to_json()["moves"]
    assert "Not allowed" not in said and spoken(match.outcome.reason) in said
    assert not re.search(r"[\x1b♠♥♦♣{}]|\?\?", said)
    assert json.loads(cardtui("stats", "--json").out)[game]["played"] == 1


@pytest.mark.parametrize("game", games.names())
def test_the_position_names_every_card_that_matters_and_none_that_is_hidden(game):
    kind = games.find(game)
    match = Match.dealt(kind.rules(), 3)
    view = match.view(1)
    told = re.findall(r"\w+[♠♥♦♣]", " ".join(kind.narrator(match.rules).position(view)))
    assert sorted(told) == sorted(str(card) for pile in view.piles.values() for card in pile if card != UNSEEN)


def test_a_game_is_resumed_with_its_undo_history(plain, saved):
    plain("kings --deal 1", "draw", "drawn to king2", "QUIT", "draw")
    said = plain("kings", "undo", "redo", "undo")
    assert "king2: king of hearts, then 7 of spades." in said and "Undone: You put 7 of spades" in said
    assert saved("kings") == ["draw"] and "now assisted" not in said


def test_a_refusal_says_why_and_changes_nothing(plain, saved):
    said = plain("kings --deal 1", "draw", "drawn > king1", "drawn > attic", "drawn 1X > king2", "dance", "go", "redo")
    assert said.splitlines()[-6:] == [
        "Not allowed. 7 of spades is black but not a club, so it cannot go under king of clubs.",
        "Not allowed. This game has no pile called attic.",
        '"1X" is not a card: write a rank (A23456789TJQK) and a suit (SHDC).',
        '"dance" is no move and no command. Type help for both.',
        "There is no hint to play. Type hint first.",
        "There is nothing to redo.",
    ]
    assert saved("kings") == ["draw"]


def test_any_bytes_are_harmless_and_lines_may_be_untidy(plain, saved):
    noise = [b"\xff\xfe\x00", "\x1b[2J", "look \x1b]0;x\x07", "look (", "x" * 10_000 + " draw", "", "{draw}", ">"]
    said = plain("kings --deal 1", "\ufeff Draw \r", *noise, '  "drawn → king2",')
    assert "\x1b" not in said and saved("kings") == ["draw", "drawn > king2"]


def test_a_hint_is_told_with_its_moves_and_makes_the_game_assisted(plain, saved):
    said = plain("kings --deal 1", "draw", "hint", "go").splitlines()
    at = said.index("Type go to play it:")
    assert said[at - 1].startswith("Hint: ") and "now assisted" in said[at + 2]
    assert saved("kings") == ["draw", said[at + 1]]


@pytest.mark.parametrize(
    ("command", "words", "told"),
    [
        ("zodiac --deal 1", ["seek"], "You draw 4 of hearts."),
        ("zodiac --deal 1", ["look 7s"], "zodiac1: 7 of spades."),
        ("zodiac --deal 1", ["finish"], "Not allowed. Not yet."),
        ("kings --deal 1", ["draw", "moves"], "drawn > reserve4"),
        ("kings --deal 1", ["draw", "unseen"], "5, 6, 8, 9, 10, jack and queen of spades"),
        ("shithead --deal 7", ["ready", "gamble"], "You gamble and get"),
        ("machiavelli --deal 4", ["hand1 7H > new"], "In meld1, 7 of hearts needs two more cards."),
        ("machiavelli --deal 4", ["hand1 7H > new", "undo"], "Gone: meld1."),
        ("machiavelli --deal 4", ["end"], "meld1: 6, 7 and 8 of diamonds."),
        ("machiavelli --puzzle 1", ["hint", "go"], "Solved."),
        ("", ["poker", "2"], "zodiac24: "),
    ],
)
def test_words(plain, command, words, told):
    assert told in plain(command, *words)


def test_a_game_is_given_up_only_when_asked_twice(plain, saved, home):
    assert "type new again" in plain("kings --deal 1", "draw", "new", "look", "new")
    assert saved("kings") == ["draw"]
    plain("kings", "new", "new")
    with Store(home, patience=30) as store:
        assert [result.result for result in store.results("kings")] == ["lost"] and saved("kings") == []


def test_other_house_rules_do_not_end_a_game_unasked(plain):
    plain("shithead --deal 7", "ready")
    assert "To give it up, type new" in plain("shithead --set players=3")
    assert "West: " in plain("shithead --set players=3", "new", "new")


def test_an_opened_file_is_played_on(plain, file):
    said = plain(f"open {file(KINGS_TO_WIN['record'], game='kings')}", "draw", "drawn > king1")
    assert "You won." in said and "not counted" in said


def test_it_is_the_default_on_a_dumb_terminal_and_loads_no_textual(process):
    ran = process(
        "kings", "--deal", "1", python=("-X", "importtime", "-m", "cardtui"), env={"TERM": "dumb"}, stdin=b"draw"
    )
    assert ran.status == 0 and "You draw 7 of spades." in ran.out and ran.out.isascii()
    assert "cardtui.cli.plain" in ran.err and "textual" not in ran.err


def test_a_tutorial_needs_the_screen(cardtui):
    assert "needs the full screen" in cardtui("kings", "--tutorial", "--plain").complaint
