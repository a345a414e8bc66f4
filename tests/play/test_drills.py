"""Retrying the marked moves, from the review and across recent games."""

import pytest

from cardtui.games import find
from cardtui.games.coach import Coach, Grade, Note
from cardtui.games.layout import Play
from cardtui.play.replies import OpenMenu, OpenReview, ResumeReview
from cardtui.play.seats import Seat
from cardtui.play.table import Table
from tests.play.contexts import request_for
from tests.ui.table.positions import machiavelli

TAKE = "You could have taken a card."


class DrawsAreMistakes(Coach):
    """It marks each of the first two draws at which a card could have been played."""

    def review(self, match):
        notes = []
        for at, move in enumerate(match.moves):
            plays = [other for other in self.rules.legal_moves(match.states[at]) if not other.action]
            if move.action and plays:
                notes.append(Note(at, TAKE, (plays[0],), "Play a card."))
        yield from reversed(notes[:2])
        yield Note(0, "With every card known it could be won.", tuple(match.moves), task="")

    def grade(self, attempt, note):
        return Grade(False, "That is a draw.") if attempt.moves[-1].action else Grade(True, "That takes a card.")


@pytest.fixture(autouse=True)
def simple_coach(monkeypatch):
    monkeypatch.setattr(type(find("golf")), "coach", lambda _, rules: DrawsAreMistakes(rules))


def lose_golf(start, deal=2):
    """Draw through the stock, and give the game up."""
    client = start("golf", deal=deal, wait_seconds=1).play(*["draw"] * 6)
    client.run(client.new_games.dealer.give_up, find("golf"), client.controller.table)
    return client


def in_review(client):
    client.run(lambda: OpenReview(client.controller.table, 1, "table"))
    return client


def better(client):
    return client.controller.drill.setup.note.better[0]


def test_a_drill_begins_before_the_marked_move_and_cannot_be_taken_back_past_it(start):
    client = in_review(lose_golf(start))
    first, second = (note.at for note in sorted(client.review.notes, key=lambda note: note.at) if note.task)
    played = client.match
    client.run(client.review.retry)
    assert client.match.state == played.states[first] and "drill 1 of 2" in client.caption
    assert client.controller.instruction == "Play a card." and "In the game: You draw" in client.said
    assert "nothing to undo" in client.do("undo").said and "nothing to redo" in client.do("redo").said
    assert client.do("new").match.state == played.states[second] and "drill 2 of 2" in client.caption
    assert client.do("new").prompt == ResumeReview(played.at)


def test_an_attempt_is_graded_at_once_and_a_poor_one_must_be_taken_back(start):
    client = in_review(lose_golf(start))
    client.run(client.review.retry).play("draw")
    drill, at = client.controller.drill, client.match.at
    assert drill.grade == Grade(False, "That is a draw.") and "Not yet" in drill.instruction
    assert "take your move back" in client.run(client.controller.play, Play((client.match.moves[-1],))).said
    assert client.match.at == at and client.do("undo").controller.instruction == "Play a card."
    assert client.play(better(client)).controller.drill.grade.good and "Solved" in drill.instruction
    assert "You have solved 1 of 2 drills" in client.review.prompt()


def test_an_answer_that_was_shown_solves_nothing(start):
    client = in_review(lose_golf(start))
    client.run(client.review.retry).play("draw").do("hint")
    drill = client.controller.drill
    assert client.match.at == drill.start and client.controller.hints.advice.reason == TAKE
    assert client.do("hint").controller.drill.grade.good and "coach's way" in drill.instruction
    assert "Solved" not in client.do("undo").play(better(client)).controller.instruction
    assert "solved" not in client.review.prompt()


def test_a_drill_counts_for_nothing_and_leaves_the_game_in_progress_alone(start):
    client = lose_golf(start)
    client.run(client.new_games.resume, find("golf")).play("draw")
    own, results = client.store.summary("golf"), client.store.results("golf")
    client.do("mistakes").play("draw").do("hint hint")
    for action in ("peek", "rewind", "deal"):
        assert "not part of a drill" in client.do(action).said
    assert client.actions.help_for("new") == "go to the next drill"
    assert (client.store.summary("golf"), client.store.results("golf")) == (own, results)
    assert not client.store.current("golf").assisted


def test_recent_games_come_latest_first_and_only_unsolved_drills_come_again(start):
    lose_golf(start, deal=2).leave()
    client, seen = lose_golf(start, deal=5), []
    client.do("mistakes")
    while not client.prompt:
        seen.append(client.caption)
        if len(seen) != 3:
            client.play(better(client))
        client.do("new")
    assert seen == [f"deal {deal} · drill {number} of 2" for deal in (5, 2) for number in (1, 2)]
    assert client.prompt == OpenMenu("You solved 3 of 4 drills. The rest will come again.")
    client.leave()

    client = start("zodiac", deal=1).do("mistakes")
    assert client.caption == "deal 2 · drill 1 of 2"
    assert client.play(better(client)).do("new").prompt == OpenMenu("You solved 1 of 1 drill.")
    assert "No mistakes to retry" in client.run(client.new_games.retry_mistakes).prompt.news


def test_the_review_of_a_drill_from_a_recent_game_opens_at_its_mark(start):
    client = lose_golf(start).do("mistakes new")
    at = client.match.at
    assert at and client.do("review").review.at == at


def test_no_opponent_moves_in_a_drill_and_a_later_seat_sees_only_its_own_hand(start):
    game, client = find("machiavelli"), start("golf", deal=1)
    position = machiavelli("2S 9C", "5H 6H 7H", hand2="8H KD", reserve="3C 4C 5D 6D")
    match = request_for(**position).record.replay()[0]
    for move in ("end", "end", "end"):
        assert not match.play(match.rules.parse(move))
    table = Table(game, match, seats=[Seat("Ann"), Seat("Ben")], scheduler=client.scheduler)
    client.run(lambda: OpenReview(table, 2, "table")).run(client.review.retry)
    view = client.controller.view()
    assert {"8H", "KD"} <= {card.code for card in view["hand1"]} and not any(card.rank for card in view["hand2"])
    assert client.controller.rules.seat_name(2) == "Ann"
    client.play("hand1 8H > meld1")
    assert not client.controller.drill.grade
    assert client.play("end").controller.drill.grade.good and client.moves[-1] == "end"
    assert client.match.at == client.controller.drill.start + 2


def test_a_drill_with_explained_steps_gives_the_idea_first_and_then_every_step(start):
    client = start("golf", deal=1)
    match = request_for(**machiavelli("5H KC", "3H 4H 5H 6H 7H")).record.replay()[0]
    assert not match.play(match.rules.parse("end"))
    table = Table(find("machiavelli"), match, seats=[Seat("Ann"), Seat("Ben")], scheduler=client.scheduler)
    client.run(lambda: OpenReview(table, 1, "table")).run(client.review.retry)
    hints = client.do("hint").controller.hints
    assert "split the run 3♥-7♥" in hints.text(str) and not hints.move
    assert client.do("hint").moves == [] and hints.text(str).startswith("Step 1 of 2. Split a run: drop 5♥")
    assert client.do("hint hint").controller.drill.grade.good
