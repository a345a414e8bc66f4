"""Several people at one keyboard. The hand-over screen is tested in tests/ui/table/test_people.py."""

from cardtui.games import find
from tests.ui.table.positions import PEOPLE, RUMMY, resume_among_people


def show_cards(client):
    """The next person takes the keyboard."""
    return client.run(lambda opening: opening, client.prompt.opening)


def test_only_ones_own_turn_can_be_undone_and_no_deal_restarted(start):
    client = show_cards(resume_among_people(start, RUMMY))
    for _ in PEOPLE:
        show_cards(client.play("end"))
    assert not client.actions.is_available("undo")
    assert "played only once" in client.do("restart").said
    assert len(client.play("hand1 8H > new").moves) == 3
    assert "own unfinished turn" in client.do("undo undo").said and client.moves == ["end", "end"]


def test_their_game_is_resumed_counts_for_nothing_and_leaves_the_own_game_alone(start):
    start("shithead", deal=4).play("ready").leave()
    show_cards(start("shithead", people=PEOPLE, deal=6)).play("ready").leave()
    for asked in ({}, {"people": PEOPLE}):
        client = start("shithead", **asked)
        assert "deal 6" in client.prompt.caption and client.prompt.name == "Ben"
        assert "Ann is ready." in client.prompt.news
    question = client.run(client.new_games.resume, find("shithead")).prompt
    assert question.answers[0].label == "The game of Ann and Ben"
    assert "deal 4" in client.answer("Your own game").caption and client.results("shithead") == []
