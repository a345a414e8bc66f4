"""A table at which any seat is a person, a bot or a watcher, with no interface."""

import pytest

from cardtui.engine import UNSEEN, Match
from cardtui.games import find, read_record
from cardtui.games.layout import Play
from cardtui.play.controller import Controller
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table
from cardtui.store.store import Store
from tests.play.contexts import controller_of, dealer_for
from tests.play.manual_scheduler import ManualScheduler
from tests.ui.table.positions import machiavelli, shithead

ANN, BEN, BOT = Seat("Ann"), Seat("Ben"), Seat("Robo", bot=True, level="normal")
RUMMY = machiavelli("8H 2S", "5H 6H 7H", hand2="9H 4D", reserve="KD QD 3S")
SHEDDING = shithead("4C 9H QS", pile="3S", hand2="7H 8H TS", deck="2S 2H 2D")


class Person:
    def __init__(self, table, seat):
        self.controller, self.news = controller_of(table, seat), []
        self.controller.listener = self.news.append
        self.controller.resume()

    def play(self, move):
        refusal = self.controller.play(Play((self.controller.rules.parse(move),)))
        return refusal and refusal.reason

    @property
    def told(self):
        return " ".join(event.text for event in (*self.news[-1].own_events, *self.news[-1].other_events) if event.text)

    def pile(self, name):
        return " ".join("??" if card == UNSEEN else card.code for card in self.controller.view()[name])


def table_of(position, *seats, **options):
    match = read_record({"game": position["game"], **position["record"]}).replay()[0]
    return Table(find(position["game"]), match, seats=seats, scheduler=ManualScheduler(), **options)


def gather(table):
    return [Person(table, seat) for seat in (*table.people, WATCHER)]


def test_each_has_their_own_hand_as_the_first_and_a_watcher_has_none():
    ann, ben, watcher = gather(table_of(RUMMY, ANN, BEN))
    assert (ann.pile("hand1"), ann.pile("hand2")) == ("8H 2S", "?? ??")
    assert (ben.pile("hand1"), ben.pile("hand2")) == ("9H 4D", "?? ??")
    assert watcher.pile("hand1") == watcher.pile("hand2") == "?? ??"
    assert watcher.pile("meld1") == "5H 6H 7H"


def test_the_match_itself_shows_a_watcher_no_hand():
    match = table_of(RUMMY, ANN, BEN).match
    assert set(match.view(WATCHER)["hand1"]) == {UNSEEN} and UNSEEN not in match.view()["hand1"]


def test_each_hears_the_news_in_their_own_words():
    ann, ben, watcher = gather(table_of(RUMMY, ANN, BEN))
    assert ann.play("hand1 8H > meld1") is None and ann.play("end") is None
    assert ann.told == "You lay 8♥."
    assert ben.told == "Ann lays 8♥. You draw 3♠."
    assert watcher.told == "Ann lays 8♥."
    assert [logged.own for logged in ann.controller.log()] == [True, True]
    assert [logged.own for logged in ben.controller.log()] == [False, False]


def test_a_move_is_recorded_with_the_true_seat():
    table = table_of(RUMMY, ANN, BEN)
    ann, ben, _ = gather(table)
    ann.play("hand1 8H > meld1")
    ann.play("end")
    assert ben.play("hand1 9H > meld1") is None
    assert str(table.match.moves[-1]) == "hand2 9H > meld1"


def test_a_move_out_of_turn_is_refused_and_nobody_hears_of_it():
    table = table_of(RUMMY, ANN, BEN)
    ann, ben, watcher = gather(table)
    assert ben.play("end") == "It is not your turn."
    assert watcher.play("end") == "You are only watching."
    assert ann.play("hand2 9H > meld1")
    assert table.match.at == 0 and not (ann.news or ben.news or watcher.news)


def test_moves_in_a_row_cannot_run_on_into_anothers_turn():
    table = table_of(RUMMY, ANN, BEN)
    end = table.match.rules.parse("end")
    assert controller_of(table, 1).play(Play((end, end))) and table.match.at == 0


def test_nobody_moves_for_a_bot():
    table = table_of(RUMMY, BOT, BEN)
    assert Person(table, 1).play("end") == "It is not your turn."


def test_a_bot_in_the_first_seat_plays_at_its_pace_against_a_person_in_the_second():
    table = table_of(SHEDDING, BOT, BEN, pace=lambda: 2)
    ben = Person(table, 2)
    table.scheduler.wait(1.9)
    assert not ben.news
    table.scheduler.wait(0.2)
    assert ben.told.startswith("Robo plays 4♣") and ben.controller.to_move and table.owner == 2


def test_bots_and_the_clock_rest_while_nobody_looks():
    table = table_of(SHEDDING, BOT, BEN, pace=lambda: 2)
    ben = Person(table, 2)
    table.scheduler.wait(2)
    assert not ben.controller.play(Play((ben.controller.rules.parse("take"),)))
    table.scheduler.wait(1)
    ben.controller.pause()
    table.scheduler.wait(100)
    assert (table.match.at, table.info.seconds) == (2, 1)


def test_a_watcher_sees_bots_play_a_whole_game():
    game = find("shithead")
    table = Table(game, Match.dealt(game.rules(), 4), seats=[BOT, BOT._replace(name="")], scheduler=ManualScheduler())
    watcher = Person(table, WATCHER)
    table.scheduler.wait(3600)
    assert watcher.controller.over and "You" not in watcher.controller.view().outcome.reason
    assert not [logged for logged in watcher.controller.log() if "You" in logged.text or "your" in logged.text]


def test_the_end_is_worded_for_each():
    ann, ben, watcher = gather(table_of(machiavelli("8H", "5H 6H 7H"), ANN, BEN))
    ann.play("hand1 8H > meld1")
    ann.play("end")
    assert ann.controller.has_won and not ben.controller.has_won
    assert (ann.controller.view().outcome.winners, ben.controller.view().outcome.winners) == ((1,), (2,))
    reasons = [person.controller.view().outcome.reason for person in (ann, ben, watcher)]
    assert "Ann" not in reasons[0] and "Ben" not in reasons[1] and "You" not in reasons[2]
    assert len(set(reasons)) == 3


def test_among_people_only_ones_own_unfinished_turn_can_be_taken_back():
    table = table_of(RUMMY, ANN, BEN)
    ann, ben, _ = gather(table)
    ann.play("hand1 8H > meld1")
    assert table.go_to(2, 0) and table.go_to(WATCHER, 0) and table.match.at == 1
    assert table.go_to(1, 0) is None and ben.news[-1].kind == "jumped"
    ann.play("end")
    assert table.go_to(1, 0) and table.go_to(2, 0) and table.match.at == 1


def test_undoing_past_a_card_seen_or_asking_for_a_hint_is_assistance():
    for help_oneself in (Controller.undo, Controller.hint):
        game = find("kings")
        table = Table(game, Match.dealt(game.rules(), 1), scheduler=ManualScheduler())
        player = Person(table, 1)
        player.play("draw")
        assert not table.info.assisted
        help_oneself(player.controller)
        assert table.info.assisted


def test_a_game_between_people_is_saved_with_its_seats_and_counts_for_nothing(home):
    with Store(home, timeout=30) as store:
        ann, *_ = gather(table_of(RUMMY, ANN, BEN, store=store))
        ann.play("end")
        assert store.flush(30)
    with Store(home, timeout=30) as store:
        table = dealer_for(store).resume_people(find("machiavelli"))
    assert table.seats == (ANN, BEN) and not table.info.counted and controller_of(table, 2).to_move


def test_a_name_stays_text():
    ann, ben, _ = gather(table_of(RUMMY, Seat("\x1b[2J"), BEN))
    ann.play("end")
    assert ben.told.isprintable() and "[2J" in ben.told


@pytest.mark.parametrize("seats", [[ANN], [ANN, BEN, BOT]], ids=["too few", "too many"])
def test_the_seats_must_be_those_of_the_game(seats):
    with pytest.raises(ValueError, match="has 2 seats"):
        table_of(RUMMY, *seats)
