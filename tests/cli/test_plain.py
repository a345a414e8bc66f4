"""Playing line by line."""

import io
import json
import re
import signal
import sqlite3
import sys
from random import Random

import pytest

from cardtui import games
from cardtui.engine import UNSEEN, Match, Record
from cardtui.games.simulation import HINT, simulate
from cardtui.plain.lines import Lines
from cardtui.plain.spoken import spoken
from cardtui.store import database
from cardtui.store.store import Store
from tests.games.patience.positions import GAME_SAMPLE
from tests.ui.table.positions import KINGS_TO_WIN, MISSED_WIN, REBUILT, machiavelli


@pytest.fixture
def plain(cardtui, monkeypatch):
    """Runs a command line with `--plain`, and gives what it prints."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setenv("CARDTUI_DEBUG", "1")

    def run(command, *typed, warning=""):
        data = b"\n".join(line if isinstance(line, bytes) else str(line).encode() for line in typed)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        ran = cardtui(*command.split(), "--plain")
        assert ran.status == 0 and (warning in ran.err if warning else not ran.err), ran.err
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


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("kings --deal 1", "draw | drawn to reserve 2.", "drawn > reserve2"),
        ("kings --deal 1", "draw | put the 7 of spades under king of hearts", "drawn 7S > king2"),
        ("kings --deal 1", "draw | reserve", "drawn > reserve1"),
        ("kings --deal 1", "draw | King3", "drawn > king3"),
        ("zodiac --deal 1", "4h", "equator2 4H > zodiac24"),
        ("zodiac --deal 1", "4h | waste to equator", "waste > equator2"),
        ("zodiac --deal 1", "ten of clubs on jack of clubs", "equator7 TC > zodiac22"),
        ("shithead --deal 7 --set players=3", "swap 8 of spades for 4 of spades", "swap 8S 4S"),
        ("machiavelli --deal 4", "3 and king of spades; 2 of diamonds to new", "hand1 3S KS 2D > new"),
        ("machiavelli --deal 4", "end | 8 of diamonds from meld 1 to a new meld", "meld1 8D > new"),
        ("machiavelli --deal 4", "end | hand 2d to meld1", "hand1 2D > meld1"),
    ],
)
def test_a_move_may_be_typed_as_it_was_heard(plain, saved, game, typed, meant):
    plain(game, *typed.split(" | "))
    assert saved(game.split()[0])[-1] == meant


def test_a_card_alone_is_played_in_shithead_or_refused_for_its_own_reason(plain):
    said = plain("shithead --deal 7 --set players=3", "ready", "4h", "play 7d")
    assert "Not allowed. 4 of hearts" in said and "You play 7 of diamonds." in said and "New in your hand: " in said


def test_a_line_that_could_mean_two_moves_makes_neither(plain, saved):
    assert "Which do you mean: equator7 TC > zodiac20 or equator7 TC > zodiac22?" in plain("zodiac --deal 1", "10c")
    assert saved("zodiac") == []


@pytest.mark.parametrize("game", GAME_SAMPLE)
def test_no_jumble_of_words_stops_play(plain, game):
    words = [
        ">",
        "to",
        "#1",
        "#",
        "#x",
        "7h",
        "2s",
        "king",
        "ace",
        "of",
        "hearts",
        "and",
        "hand",
        "hand1",
        "meld",
        "1",
        "new",
        "pile",
        "reserve",
        "swap",
        "draw",
        "look",
        ",",
        ".",
        "s",
        "ready",
    ]
    rng = Random(3)
    lines = [" ".join(rng.choices(words, k=rng.randint(1, 4))) for _ in range(200)]
    assert plain(f"{game} --deal 1", *lines, "help").endswith("quit: leaves; every move is saved.\n")


def test_the_move_that_beats_the_player_is_told(plain, file):
    piles = {"hand1": "3S 4S", "down2": "6S"}
    said = plain(f"open {file({'game': 'shithead', 'start': {'piles': piles, 'rest': 'burned'}})}", "3s")
    assert said.index("6 of spades") < said.index("You lost.")


@pytest.fixture
def locked(plain, home, monkeypatch):
    """A game of Kings is saved, and the store is then locked until the first line is read."""
    plain("kings --deal 1", "draw")
    other, read = sqlite3.connect(home / "games.sqlite", isolation_level=None), Lines.read
    other.execute("BEGIN EXCLUSIVE")
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)
    monkeypatch.setattr(Lines, "read", lambda *args, **options: other.close() or read(*args, **options))


@pytest.mark.parametrize("waiting", [["wait"], []])
def test_a_locked_store_is_waited_for_and_what_is_typed_meanwhile_is_played(plain, saved, locked, waiting):
    said = plain("kings", *waiting, "king2")
    assert "Waiting for your saved games: another program has locked" in said and "is no move" not in said
    assert saved("kings") == ["draw", "drawn > king2"]


def test_in_place_of_waiting_one_can_play_unsaved(plain, saved, locked):
    said = plain("kings", "y", "draw", "reserve", warning="you chose to play without saving")
    assert "Not being saved" in said and "reserve" in said.partition("You draw")[2] and saved("kings") == ["draw"]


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
    said = plain("kings --deal 1", "draw", "drawn > king1", "drawn > attic", "drawn 1X > king2", "jump", "go", "redo")
    assert said.splitlines()[-6:] == [
        "Not allowed. 7 of spades is black but not a club, so it cannot go under king of clubs.",
        'There is no pile called "attic": the kinds are deck, drawn, king and reserve.',
        '"1x" is not a card: write a rank (A23456789TJQK) and a suit (SHDC).',
        '"jump" is no move and no command. Type help for both.',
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
    at = said.index("Typing go plays this:")
    assert said[at - 1].startswith("Hint: ") and "now assisted" in said[at + 2]
    assert saved("kings") == ["draw", said[at + 1]]


@pytest.mark.parametrize(
    ("typed", "moves"),
    [
        (["b q f"], ["meld1 QC > meld2"]),
        (["b", "q", "f"], ["meld1 QC > meld2"]),
        (["f", "h", "1"], ["meld2 QH > new"]),
        (["b", "group", "1"], ["meld1 9C TC JC QC > new"]),
        (["4 1", "b", "cancel", "q", "5 1"], ["hand1 5H > new"]),
    ],
)
def test_a_melds_key_and_a_rank_or_suit_take_a_card_and_only_then_q_does_not_quit(plain, file, saved, typed, moves):
    record = machiavelli("5H KC", "9C TC JC QC", "QS QH QD")["record"]
    plain(f"open {file(record, game='machiavelli')}", *typed)
    assert saved("machiavelli") == moves


@pytest.mark.parametrize("typed", [["5h into meld1"], ["meld1 6H 7H > new", "hand1 5H > meld2"]])
def test_a_hinted_split_may_be_typed_as_one_drop_and_go_plays_the_rest(plain, file, typed):
    record = machiavelli("5H KC", "3H 4H 5H 6H 7H")["record"]
    said = plain(f"open {file(record, game='machiavelli')}", "hint", *typed, "go")
    assert "Split a run: drop 5 of hearts" in said and "You lay 5 of hearts, rebuilding 1 meld." in said


@pytest.mark.parametrize(
    ("command", "words", "told"),
    [
        ("zodiac --deal 1", ["seek"], "You draw 4 of hearts."),
        ("zodiac --deal 1", ["look 7s"], "zodiac1: 7 of spades."),
        ("zodiac --deal 4", ["hearts"], "In the Equator: 5, 7, jack and king of hearts."),
        ("zodiac --deal 4", ["hearts", "draw"], "The diamonds, with each pile's top card last"),
        ("zodiac --deal 4", ["hint"], "Equator cells needed to the end: spades 1"),
        ("zodiac --deal 1", ["finish"], "Not allowed. Cards go home only in the second phase"),
        ("kings --deal 1", ["draw", "moves"], "drawn > reserve4"),
        ("kings --deal 1", ["draw", "unseen"], "5, 6, 8, 9, 10, jack and queen of spades"),
        ("shithead --deal 7", ["c"], "You, 3 in hand, none known to the others."),
        ("klondike --deal 1 --set draw=3", ["draw", "c"], "Draw 1: 4 of diamonds on top, over ace of clubs, over 4 of"),
        ("shithead --deal 7", ["ready", "gamble"], "You gamble and get"),
        ("machiavelli --deal 4", ["hand1 7H > new"], "In meld1, 7 of hearts needs two more cards."),
        ("machiavelli --deal 4", ["hand1 7H > new", "undo"], "Gone: meld1."),
        ("machiavelli --deal 4", ["end"], "meld1: 6, 7 and 8 of diamonds."),
        ("machiavelli --deal 4", ["7h > new", "3s > new", "undo turn"], "Gone: meld1 and meld2."),
        ("shithead --deal 7", ["ready", "deck"], "Say where it goes, or type look deck."),
        ("kings --deal 1", ["drwa"], "Did you mean draw?"),
        ("kings --deal 1", ["draw", "look sevens"], "drawn: 7 of spades."),
        ("", ["Kill the Kings"], "king4: "),
        ("machiavelli --puzzle 1", ["hint", "go"], "Solved."),
        ("", ["poker", "2."], "zodiac24: "),
    ],
)
def test_words(plain, command, words, told):
    assert told in plain(command, *words)


def test_a_game_is_given_up_only_when_asked_twice(plain, saved, home):
    assert "type new again" in plain("kings --deal 1", "draw", "new", "look", "new")
    assert saved("kings") == ["draw"]
    plain("kings", "new", "new")
    with Store(home, timeout=30) as store:
        assert [result.result for result in store.results("kings")] == ["lost"] and saved("kings") == []


@pytest.mark.parametrize("lines", ["new | n | n | n", "n | n", "n | no", "R | r", "R | R", "deal 7", "deal 7 | n"])
def test_no_refusal_and_no_key_gives_a_game_up(plain, saved, lines):
    assert "counts as a loss" in plain("kings --deal 1", "draw", *lines.split(" | "))
    assert saved("kings") == ["draw"]


@pytest.mark.parametrize("lines", ["n | y", "R | yes", "deal 7 | y", "deal 7 | deal 7"])
def test_agreeing_gives_a_game_up(plain, saved, lines):
    plain("kings --deal 1", "draw", *lines.split(" | "))
    assert saved("kings") == []


def test_asking_for_a_deal_says_what_that_costs(plain):
    plain("kings --deal 1", "draw")
    assert "counts as a loss" in plain("kings --deal 2") and "loss" not in plain("kings --deal 3")


def test_other_house_rules_do_not_end_a_game_unasked(plain):
    plain("shithead --deal 7", "ready")
    assert "To give it up for a new game, type y." in plain("shithead --set players=3")
    assert "West: " not in plain("shithead --set players=3", "new")
    assert "West: " in plain("shithead --set players=3", "new", "new")


def test_an_opened_file_is_played_on(plain, file):
    said = plain(f"open {file(KINGS_TO_WIN['record'], game='kings')}", "draw", "drawn > king1")
    assert "You won." in said and "not counted" in said


def test_it_is_the_default_on_a_dumb_terminal_and_loads_no_textual(process):
    ran = process(
        "kings", "--deal", "1", python=("-X", "importtime", "-m", "cardtui"), env={"TERM": "dumb"}, stdin=b"draw"
    )
    assert ran.status == 0 and "You draw 7 of spades." in ran.out and ran.out.isascii()
    assert "cardtui.plain" in ran.err and "textual" not in ran.err


def test_closing_an_opened_game_asks_and_brings_the_players_own_back(plain, saved, file):
    plain("kings --deal 1", "draw")
    said = plain(f"open {file({'game': 'kings', 'deal': 2})}", "draw", "new", "new")
    assert "counts for nothing" in said and "deal 1." in said and saved("kings") == ["draw"]


def test_a_match_goes_from_round_to_round_with_its_tally(plain):
    play = ["hint", "go"] * 150
    said = plain("shithead --deal 4 --rounds 2 --names Fox --level easy", *play)
    assert re.search(r"After round 1 of 2: (You|Fox) 1, (You|Fox) 0", said) and "--deal 4 --level easy" in said
    assert "round 2 of 2" in plain("shithead", "new")


def test_restarting_asks_twice_and_a_losing_move_is_explained(plain, tmp_path):
    said = plain("kings --deal 4", "draw", "restart", "restart")
    assert "type restart again" in said and "deal 4, assisted" in said
    (tmp_path / "z.json").write_text(json.dumps(games.find("zodiac").tutorial().record))
    assert "the only way out for 10 of spades and jack of spades" in plain("open z.json", "equator4 > zodiac7")


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("2c to column1", "column6 2C QS 2H > column1"),
        ("column 6 to column 1", "column6 2C QS 2H > column1"),
        ("two of clubs on three of diamonds", "column6 2C QS 2H > column1"),
    ],
)
def test_in_a_column_a_card_stands_for_all_that_lies_on_it(plain, saved, line, move):
    plain("yukon --deal 1", line)
    assert saved("yukon") == [move]


def test_home_and_a_cell_need_no_number(plain, saved):
    said = plain("freecell --deal 1", "3d to cell", "column6 > cell", "column6 > home", "column1 > column2")
    assert saved("freecell") == ["column6 3D > cell1", "column6 2C > cell2", "column6 AC > homeC"]
    assert "Not allowed. 6 of spades cannot go on 9 of clubs" in said


def test_a_peek_tells_the_way_and_go_follows_it(plain, cardtui):
    said = plain("klondike --deal 3", "peek", "go")
    assert "It can still be won, in" in said and "now assisted" in said and "You won." in said
    [best] = json.loads(cardtui("stats", "klondike", "--json").out)["klondike"]["best_scores"]
    assert best["assisted"] and f"The score is {best['score']}." in said
    assert f" {best['score']}\nUnassisted" in cardtui("stats", "klondike").out


@pytest.mark.parametrize(
    ("game", "line", "answer"),
    [
        ("klondike", "column5 > home", "3 of clubs cannot go home yet"),
        ("klondike", "column5 > homeS", "that foundation is for spades"),
        ("golf", "4H", "play one rank up or down"),
        ("golf", "column6", "10 of diamonds cannot go on 10 of hearts"),
    ],
)
def test_a_classic_refuses_the_move_that_was_likeliest_meant(plain, game, line, answer):
    assert answer in plain(f"{game} --deal 1", line)


@pytest.mark.parametrize(
    ("game", "keys", "moves"),
    [
        ("kings --deal 1", "d | 2", ["draw", "drawn > king2"]),
        ("kings --deal 1", "d 5 1 3", ["draw", "drawn > reserve1", "reserve1 > king3"]),
        ("kings --deal 1", "d 2 u u U", ["draw"]),
        ("klondike --deal 1", "7 0 | 7 | 1", ["column7 AS > homeS", "column7 JS > column1"]),
        ("klondike --deal 1", "1 2 7 0 | 6 6", ["column6 AH > homeH"]),
        ("freecell --deal 1", "6 9", ["column6 3D > cell1"]),
    ],
)
def test_the_tables_own_keys_play_until_one_is_refused(plain, saved, game, keys, moves):
    plain(game, *keys.split(" | "))
    assert saved(game.split()[0]) == moves


def test_a_card_that_is_picked_up_by_its_key_is_told_with_the_keys_of_its_places(plain):
    assert "Holding 4 of hearts. Key 3: column3." in plain("klondike --deal 1", "d w")
    assert "Key 7: 7 of diamonds in hand1." in plain("shithead --deal 7 --set players=3", "r", "keys")


def test_the_keys_of_the_columns_are_listed_beside_the_wastes(plain):
    said = plain("klondike --deal 1", "d", "keys")
    assert "Key 8: 4 of hearts in waste." in said and "Keys: 1-7 columns" in said


@pytest.mark.parametrize("word", ["a", "select"])
def test_the_cursor_that_cannot_be_seen_moves_no_card(plain, saved, word):
    assert "Pick a card up first." in plain("klondike --deal 1", word) and saved("klondike") == []


def test_another_games_command_is_refused_as_such(plain):
    assert 'There is no command "rewind" here.' in plain("kings --deal 1", "rewind")


def test_a_capital_q_is_a_queen_and_does_not_quit(plain):
    assert "You draw" in plain("kings --deal 1", "Q", "draw") and "You draw" not in plain("kings --deal 1", "q", "draw")


@pytest.mark.parametrize("game", [name for name in games.names() if games.find(name).tutorial()])
def test_every_tutorial_can_be_followed_to_its_end_and_counts_for_nothing(plain, cardtui, game):
    steps = games.find(game).tutorial().steps
    said = plain(f"{game} --tutorial", *(step.moves[0] for step in steps), "new")
    assert f"tutorial, step 1 of {len(steps)}." in said and "Type new for a real game." in said
    assert "Not allowed" not in said and "{" not in said and ", deal " in said.partition("a real game.")[2]
    assert json.loads(cardtui("stats", "--json").out)[game]["all_games"] == 0


def test_a_tutorial_names_keys_and_refuses_another_move(plain):
    said = plain("kings --tutorial", "d", "5", "hint")
    assert "or press d." in said and "but this time put 10 of clubs" in said and "drawn > king1" in said


def test_the_review_shows_the_coachs_better_move_and_plays_on_from_it(plain, saved, file):
    command = f"open {file(games.find('zodiac').tutorial().record)}"
    words = ["look", "earlier", "better", "what", "help", "play"]
    review = plain(command, "equator4 > zodiac7", "review", *words).partition("Review. ")[2]
    assert "Move 1 of 1. You put" in review and "zodiac24: " in review and "better shows" in review
    assert '"what" is no command of the review' in review
    assert "The coach's way. Draw until " in review and "earlier: go to the coach's" in review
    assert "Playing on from move 3." in review and saved("zodiac") not in ([], ["equator4 > zodiac7"])


def test_the_reviews_question_is_confirmed_by_its_own_command(plain):
    game = games.find("golf")
    moves = game.coach(game.rules()).solve(game.rules().deal(5)).moves
    said = plain("golf --deal 5", *moves, "review", "start", "play", "play")
    assert "type play again, or y" in said and "Playing on from move 0." in said


def test_a_drill_is_graded_and_leads_back_to_the_review(plain, file):
    typed = ["review", "retry", "end", "undo", "8H > meld1", "end", "new", "retry", "back", "leave"]
    said = plain(f"open {file(MISSED_WIN['record'], game='machiavelli')}", *typed)
    steps = "drill 1 of 1", "Not yet", "Solved", "You have solved 1 of 1 drill", "drill 1 of 1", "review is closed"
    assert re.search(".*".join(steps), said, re.DOTALL), said


def test_an_opponents_turn_is_replayed(plain, file):
    said = plain(f"open {file(REBUILT['record'], game='machiavelli')}", "replay", "next", "leave", "look")
    assert "North, step 1 of 3. North moves 8 of hearts" in said
    assert "Your turn" in said.partition("The replay is closed.")[2]


def test_leaving_the_review_goes_back_to_the_table(plain, file):
    said = plain(f"open {file(KINGS_TO_WIN['record'], game='kings')}", "d 1", "v", "play", "later", "leave", "look")
    assert "The coach has marked no move." in said
    assert "Go back a move to play on" in said and "You won." in said.partition("The review is closed.")[2]


def test_people_take_turns_and_no_hand_is_told_before_its_owner_asks(plain, saved):
    start = games.find("machiavelli").rules({"players": 2}).deal(4)
    first, second = ("Ann", "Ben") if start.turn == 1 else ("Ben", "Ann")
    command = "machiavelli --deal 4 --set players=2 --people Ann,Ben"
    waiting = plain(command, "look", "end")
    assert waiting.count(f"{first}'s turn.") == 3 and " of " not in waiting and saved("machiavelli") == []
    own_turn, _, next_turn = plain("machiavelli", "show", "end", "show").partition(f"{second}'s turn.")
    hands = [spoken(str(min(start[f"hand{seat}"]))).partition(" of ")[0] for seat in (start.turn, 3 - start.turn)]
    assert f"Machiavelli, {first}" in own_turn and f"Machiavelli, {second}" in next_turn
    assert hands[0] in own_turn.partition("hand1")[2] and hands[1] in next_turn.partition("hand1")[2]
    assert saved("machiavelli") == ["end"]


def test_a_deal_is_chosen_by_number_and_anything_else_cancels(plain, saved):
    assert "deal 7." in plain("kings --deal 1", "deal", "7") and "deal 8." in plain("kings", "deal 8")
    assert "No game was dealt" in plain("kings", "#", "9" * 30, "deal", "draw") and saved("kings") == ["draw"]


def test_the_help_lists_the_actions_that_this_game_has_with_the_players_keys(plain, home):
    (home / "settings.toml").write_text('[keys]\nundo = "b"')
    zodiac, kings = plain("zodiac --deal 1", "help"), plain("kings --deal 1", "?")
    assert "undo, or b: undo." in zodiac and "rewind, or W: " in zodiac and "seek, or f: " in zodiac
    assert "rewind" not in kings and "review, or v: " in kings


def test_a_streak_is_asked_about_before_a_hint_and_before_a_deal_is_played_again(plain, cardtui):
    golf = games.find("golf")
    first, second, third = golf.listed_deals(golf.rules())[:3]
    for deal in (first, second):
        plain(f"golf --deal {deal}", *map(str, golf.coach(golf.rules()).solve(golf.rules().deal(deal)).moves))
    assert "Hint:" not in plain(f"golf --deal {third}", "hint", "n")
    said = plain(f"golf --deal {first}", "draw", "n")
    assert said.count("your streak of 2") == 2 and "You draw" not in said
    assert cardtui("stats", "golf", "--json").lines[0]["golf"]["streak"] == 2
    assert "Hint:" in plain("golf", "hint", "y")


def test_the_calendar_tells_the_last_days_and_opens_one(plain):
    said = plain("golf", "calendar", "2099-01-01", "calendar", "2026-12-25")
    assert said.count(": not done.") == 14 and "has not come yet" in said
    assert "Golf, deal of 2026-12-25" in said and re.search(r"Par \d+\.", said)


def test_a_move_of_pyramid_can_be_typed_as_it_was_offered(plain):
    said = plain("pyramid --deal 1", "pair queen of hearts with ace of spades", "3c to 10s")
    assert "You can pair queen of hearts with ace of spades" in said
    assert "You pair queen of hearts with ace of spades." in said and "You pair 3 of clubs with 10 of spades." in said


def test_hearts_is_played_by_naming_the_cards(plain):
    told = plain("hearts --deal 7", "pass QS AH AD", "2c", "4d", "K c", "t", "unseen", "look")
    assert "East passed you queen of diamonds, king of hearts." in told
    assert "You get king of clubs, queen of diamonds, king of hearts from East." in told
    assert "There is no 2 of clubs in your hand." in told and "Follow suit: a club was led" in told
    assert "You king of clubs, West 9 of clubs. East took it." in told
    assert "West, 12 cards. From your pass: ace of diamonds, queen of spades, ace of hearts." in told


def test_an_earlier_days_deal_is_chosen_by_its_date(plain, cardtui):
    said = plain("golf --daily --date 2026-01-01", *["hint", "go"] * 40, "share")
    assert said.count("cardtui golf --daily --date 2026-01-01") == 2
    assert "--date" in cardtui("golf", "--daily", "--date", "tomorrow", "--plain").complaint
