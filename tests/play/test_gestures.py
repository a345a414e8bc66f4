"""What the table offers is possible and plainly safe, and the same key again plays it. No app is started."""

import json
from random import Random

import pytest

from cardtui.engine import PLAYER, Match, Refusal
from cardtui.engine.chance import pick
from cardtui.games import find, read_record
from cardtui.games.layout import Hold, Offer, Play, cards_of
from cardtui.games.scene import Box
from cardtui.plain.typed_move import MoveReader
from cardtui.play.keymap import Keymap
from cardtui.play.selection import Selection
from cardtui.play.table import Table
from cardtui.ui.table.position import ShownPosition
from tests.games.patience.positions import CLASSICS, play, position, up_to
from tests.games.zodiac.positions import blockers, small_position
from tests.games.zodiac.positions import table as zodiac_table
from tests.play.contexts import controller_of
from tests.ui.table.positions import FAULTS, kings, shithead


class Keys:
    """Presses keys, or gives named actions, on a position. A move is noted but not made."""

    def __init__(self, match):
        self.rules, self.view = match.rules, match.view(PLAYER)
        self.layout = find(match.rules.name).layout(match.rules)
        self.layout.free_keys = Keymap({}).numbers
        board = ShownPosition(self.layout, self.view, Box(0, 0, 120, 36)).board
        self.selection = Selection(self.layout, self.layout.free_keys, self.view, board)
        self.selection.reset(self.view, board, active=True)

    def press(self, keys):
        for key in keys.split():
            command = next((each for each in self.layout.commands(self.view) if key in (each.key, each.action)), None)
            if key == "a":
                self.reply = self.selection.obvious(self.selection.cursor)
            else:
                self.reply = self.selection.run_command(command) if command else self.selection.by_key(key)
            if isinstance(self.reply, Hold):
                self.selection.hold(self.reply.slots)
        return self

    @property
    def played(self):
        return str(self.reply.moves[0]) if isinstance(self.reply, Play) else None

    @property
    def offered(self):
        """The play that the status line previews."""
        if not self.selection.preview_drop(self.selection.cursor)[0]:
            return None
        reply = self.layout.gestures.drop(self.view, self.selection.held, self.selection.cursor)
        return reply.choices[0][1] if isinstance(reply, Offer) else reply

    @property
    def refusal(self):
        return (
            self.reply
            if isinstance(self.reply, Refusal)
            else self.layout.rules.check_moves(self.view, self.reply.moves)
        ).reason

    @property
    def prompt(self):
        return self.layout.text.prompt(self.view)


def typed(opened):
    return read_record({"game": opened["game"], **opened["record"]}).replay()[0]


def dealt(game, deal):
    return Match.dealt(find(game).rules(), deal)


def random_positions(game, deals, moves):
    for deal in range(1, deals + 1):
        match, rng = dealt(game, deal), Random(deal)
        while not match.outcome and match.at < moves:
            if match.state.turn == PLAYER:
                yield match
            match.play(pick(match.rules.legal_moves(match.state), rng))


# The same key twice.


def four_threes():
    return Keys(read_record(json.loads((FAULTS / "four-threes.json").read_text())).replay()[0])


@pytest.mark.parametrize(
    ("keys", "cards"),
    [
        ("3 3", "3S 3H 3D 3C"),
        ("3 - 3", "3S 3H 3D"),
        ("3 2", "3S 3H"),
        ("2 2", "2S"),
        ("2 + 2", "2S 2H"),
        ("2 - 2", "2S"),
        ("2 3", "2S 2H 2D"),
        ("4 4", "4S 4H 4D"),
    ],
)
def test_a_ranks_own_digit_plays_the_held_cards_and_is_no_count(keys, cards):
    assert four_threes().press(keys).played == f"hand1 {cards} > pile"


def test_the_count_of_marked_cards_can_be_changed_too():
    table = four_threes()
    table.selection.toggle_mark(next(table.selection.board.scene.slots("hand1")))
    assert table.press("+ 2").played == "hand1 2S 2H > pile"


def test_the_status_line_never_gives_a_ranks_own_digit_as_a_count():
    keys = four_threes().press("3")
    assert (
        keys.layout.text.how_to_drop(keys.view, keys.selection.held) == "{select} or 3 plays them; - takes one fewer."
    )


@pytest.mark.parametrize(("keys", "why"), [("+", "Pick up such a card first"), ("3 +", "no other three")])
def test_a_count_that_cannot_change_says_why(keys, why):
    assert why in four_threes().press(keys).refusal


@pytest.mark.parametrize(("keys", "cards"), [("1 1", "AS"), ("A 1", "AS"), ("A A", "AS AH")])
def test_the_digit_for_the_ace_takes_up_only_one(keys, cards):
    first, second = keys.split()
    table = Keys(typed(shithead("AS AH 4C", hand2="7H"))).press(first)
    assert len(table.selection.held) == (1 if first == "1" else 2)
    assert table.press(second).played == f"hand1 {cards} > pile"


def test_the_same_rank_twice_makes_the_swap_that_is_offered():
    assert Keys(typed(shithead("4C 9H KS", fields={"swapping": 1}))).press("K K").played == "swap KS QD"


def positions_of(game):
    if game == "zodiac":
        return (small_position(seed) for seed in range(250))
    return random_positions(game, 8, 12) if game == "machiavelli" else random_positions(game, 2, 40)


@pytest.mark.parametrize("game", ["shithead", "zodiac", "machiavelli", "klondike", "freecell", "spider", "yukon"])
def test_the_same_key_twice_plays_what_is_offered_and_nothing_else(game):
    offers = 0
    for match in positions_of(game):
        table = Keys(match)
        pile_keys = getattr(table.layout.gestures, "keys", None)
        keys = {*table.selection.numbered.values(), *(pile_keys.of.values() if pile_keys else ())}
        # Zodiac's 9 is also the lit key of a free cell.
        for key in sorted(keys - {"9" if game == "zodiac" else "", ""}):
            table.selection.put_back()
            if not match.outcome and isinstance(table.press(key).reply, Hold):
                offered, reply = table.offered, table.press(key).reply
                assert (reply if isinstance(reply, Play) else None) == offered, (match.moves, key)
                offers += bool(offered)
    assert offers > 5


def test_a_reserve_key_that_is_no_kings_makes_the_obvious_move():
    match = typed(kings(king1="KC 9C 9H 9S", king2="KH 8H 8S", reserve5="8D"))
    assert Keys(match).press("5 5").played == "reserve5 > king2"


# Prompts ask only for what can be done.


def test_golf_asks_for_a_draw_when_no_card_is_free():
    table = Keys(dealt("golf", 8827))
    assert table.prompt == "No seven or nine is free: press {draw}, or click the stock."
    assert table.press("1").refusal == "J♠ cannot go on 8♦: play one rank up or down. No seven or nine is free."


def test_golf_names_only_the_rank_that_is_free():
    assert Keys(position("golf", "9S 7S", "KS", waste="8D")).prompt.startswith("Play a seven:")


@pytest.mark.parametrize(("columns", "must_draw"), [(("KS", "5H"), True), (("6S", "5H"), False)])
def test_a_patience_says_when_only_a_draw_is_left(columns, must_draw):
    match = position("klondike", *columns)
    assert Keys(match).prompt.startswith("No card can move") == must_draw
    said = list(find("klondike").narrator(match.rules).prompt(match.view()))
    assert (said == ["No card can move: type draw."]) == must_draw


def test_zodiac_offers_to_seek_only_if_that_finds_a_card():
    offers = set()
    for seed in range(60):
        table = Keys(small_position(seed))
        if seek := next((each for each in table.layout.commands(table.view) if each.action == "seek"), None):
            assert ("{seek}" in table.prompt) != seek.empty
            offers.add(seek.empty)
    assert offers == {True, False}


# Refusals name the card that was meant.


@pytest.mark.parametrize("game", ["freecell", "spider", "yukon"])
def test_a_refused_pair_of_keys_names_the_top_card(game):
    assert Keys(position(game, "JS KS", "QS")).press("1 2").refusal.startswith("K♠ cannot go on Q♠")


def refusal_of_typed(match, line):
    controller = controller_of(Table(find(match.rules.name), match), PLAYER)
    [move] = MoveReader().read(line, controller, controller.table.game.narrator(match.rules))
    return match.rules.check(match.state, move).reason


def test_a_typed_card_is_the_twin_that_can_be_picked_up():
    spider = position("spider", "KS", "9S 4S", "QS", "9S")
    assert refusal_of_typed(spider, "9S > column3").startswith("9♠ cannot go on Q♠")
    zodiac = zodiac_table(zodiac1="9C 8C", zodiac2="4C", waste="9C")
    assert "4♣ takes 3♣ or 5♣, not 9♣" in refusal_of_typed(zodiac, "9C > zodiac2")


def test_a_run_that_fits_is_refused_for_its_length():
    cells = {f"cell{number}": card for number, card in enumerate(("KS", "KH", "KD", "KC"), 1)}
    match = position("freecell", "9S 8H", "TH", "QS TS", "QH JH", "QD JD", "QC JC", "9H JS", "TD TC", **cells)
    assert "9♠ to 8♥ is 2 cards" in Keys(match).press("1 2").refusal


@pytest.mark.parametrize("game", [game for game in CLASSICS if game != "golf"])
def test_no_pair_of_column_keys_is_refused_for_a_buried_card(game):
    match = dealt(game, 3)
    table, columns = Keys(match), match.rules.piles.columns
    pairs = [(source, target) for source in columns for target in columns if source != target]
    for source, target in pairs:
        table.selection.put_back()
        table.press(f"{table.layout.gestures.keys.of[source]} {table.layout.gestures.keys.of[target]}")
        if isinstance(table.reply, Play) and table.layout.rules.check_moves(table.view, table.reply.moves):
            assert table.refusal.startswith(f"{match.state.top(source)} cannot go on")


# The obvious move is plainly safe.


def test_a_queen_goes_under_a_bare_king_and_not_into_the_last_cell():
    match = dealt("kings", 835325)
    for _ in range(4):
        play(match, Keys(play(match, "draw")).press("a").played)
    assert str(match.moves[-1]) == "drawn > king4" and not match.state["reserve4"]


def test_the_last_reserve_cell_is_the_players_choice():
    table = Keys(typed(kings(drawn="7S", reserve1="3S", reserve2="4S", reserve3="5S"))).press("a")
    assert not table.played and "last free cell" in table.selection.doubt
    assert table.press("5").played == "drawn > reserve4"


def test_the_last_cell_in_freecell_is_the_players_choice():
    table = Keys(position("freecell", "JS KS", "QS JH", cell1="KH", cell2="KD", cell3="QH")).press("1 1")
    assert not table.played and "last free cell" in table.selection.doubt
    assert table.press("9").played == "column1 KS > cell4"


@pytest.mark.parametrize(("full", "move"), [(6, "waste > equator1"), (7, None)])
def test_the_last_equator_cell_is_the_players_choice(full, move):
    assert Keys(zodiac_table(zodiac1="4H", waste="9S", **blockers(full))).press("waste waste").played == move


def test_yukon_asks_when_several_cards_of_a_column_have_a_place():
    rest = "KS QS JS 9S 8S 7S 6S 5S 4S 3S 2S AS KC"
    match = position(
        "yukon", "TS", "TC", "QC", "6C", "KH|9H 2D JH 5D 3C", rest, **up_to("A", "HDC"), fields={"rest": "down7"}
    )
    table = Keys(match).press("5 5")
    assert not table.played and table.selection.doubt == "9♥, J♥ and 5♦ each have a place. You choose."
    assert table.press("3").played == "column5 JH 5D 3C > column3"


def test_yukon_moves_a_card_only_if_no_other_has_a_place():
    assert Keys(position("yukon", "QS", "KH|JH KS", "KD QH")).press("2 2").played is None
    assert Keys(position("yukon", "QS", "KS|JH QH", "KH")).press("2 2").played == "column2 JH QH > column1"


@pytest.mark.parametrize(("target", "move"), [("8H", None), ("8S", "column1 7S 6S > column2")])
def test_spider_breaks_a_run_only_for_its_own_suit(target, move):
    others = ["KS", "KS", "KH", "KH", "QS", "QS", "QH", "QH"]
    assert Keys(position("spider", "8S 7S 6S", target, *others, options={"suits": 2})).press("1 1").played == move


def test_no_card_is_offered_back_from_home():
    table = Keys(position("klondike", "5H", **up_to("4", "S"))).press("0")
    assert cards_of(table.selection.held) and not table.offered and not table.press("a").played
