"""How to reach each dialog and each page at which a player waits, with the longest texts that they can have."""

from cardtui.engine import parse_cards
from cardtui.games import find
from cardtui.games.card_list import unordered
from cardtui.play.replies import CANCEL, Answer, Question, Wait
from cardtui.ui.dialogs.unseen import UnseenDialog
from tests.server.lobby.fake_server import FakeServer

NAMES = ("Maximilian", "Wilhelmina", "Bernadette", "Evangelina", "Montgomery")
EVERYBODY = "Maximilian, Wilhelmina, Bernadette, Evangelina and Montgomery"
LONGEST_CHAT = "Is anybody else coming tonight, or shall we just begin as we are??"
_HOUSE_RULES = {
    rule.name: next(value for value in rule.choices if value != rule.default)
    for rule in find("shithead").rules.house_rules
    if rule.name != "players"
}


def _menu(keys):
    return lambda start_app, **options: start_app(**options).press(keys)


def _game_left(game, move, keys):
    """The keys are pressed in the menu, which is quicker to draw in every size than a table."""

    def open(start_app, size=(80, 24), **options):
        return start_app(game, deal=4, **options).press(f"{move} q").resize(*size).wait(0.1).press(keys)

    return open


def _reply(reply):
    def open(start_app, **options):
        player = start_app(**options)
        return player.call(lambda: player.app.navigator.open(reply)).wait(0.1)

    return open


def _unseen(cards):
    def open(start_app, **options):
        player = start_app(**options)
        dialog = UnseenDialog(player.app.context, [unordered("Still in stock and waste", parse_cards(cards))])
        return player.call(lambda: player.app.push_screen(dialog)).wait(1)

    return open


def _hand_over(start_app, size=(80, 24), **options):
    player = start_app("machiavelli", people=NAMES[:2], deal=4, **options).press("enter")
    news = ["Maximilian lays 10♠ 10♥ 10♦ 10♣, 4♥ 5♥ 6♥ 7♥ 8♥ and J♣ Q♣ K♣, and rearranges the table."] * 7
    hand_over = player.app.context.new_games.hand_over(player.controller.table)._replace(news=news)
    return player.call(lambda: player.app.navigator.open(hand_over)).resize(*size).wait(1)


def _visitor(keys):
    def open(start_app, **options):
        return start_app(visit=FakeServer(start_app.folder / "tables").visit("Ann"), **options).press(keys)

    return open


def _waiting_room(keys, crowded=True):
    def open(start_app, **options):
        server = FakeServer(start_app.folder / "tables")
        if not crowded:
            return start_app(visit=server.table(names=["Ann"], players=3)[0], **options).press(keys)
        server.lobby.ssh_command = "ssh -t -p 2222 NAME@cards.some-long-name.example.org"
        owner, *_ = server.table(names=NAMES[:4], players=5, rounds=99, turn_limit=300, options=_HOUSE_RULES)
        owner.say(LONGEST_CHAT)
        return start_app(visit=owner, **options).press(keys)

    return open


_WHICH_GAME = Question("Machiavelli", ["Which game? The other is kept."], [Answer(f"The game of {EVERYBODY}"), CANCEL])
_WHICH_CARDS = Question("", ["Which cards go to column 10?"], [Answer(f"{n} cards", key="x") for n in range(14)])
_LOCKED = "Waiting for your saved games: another program has locked the file in which they are kept."

OPENINGS = {
    "give up": _game_left("kings", "d", "n"),
    "which game": _reply(_WHICH_GAME),
    "which cards": _reply(_WHICH_CARDS),
    "new shithead": _game_left("shithead", "r", "n"),
    "new klondike": _menu("down down down down n"),
    "seats": _menu("down down down n tab right down down enter down enter"),
    "deal": _game_left("kings", "d", "#"),
    "puzzles": _menu("p up"),
    "calendar": _menu("down down down D pageup"),
    "new golf": _menu("down down down down down down down down n"),
    "which key": _menu("o shift+tab enter"),
    "three of a card": _unseen("TS TS TS AH KC KC"),
    "many of a card": _unseen("TS TS TS TS TS TS TS TS AS KS KS"),
    "hand-over": _hand_over,
    "waiting": _reply(Wait(_LOCKED, lambda: False, print, Answer("Play without saving", key="y"))),
    "table for shithead": _visitor("down down t"),
    "table for machiavelli": _visitor("down down down t"),
    "wrong code": _visitor("c x x x x x x enter"),
    "a table in the menu": _waiting_room("q"),
    "new table": _waiting_room("", crowded=False),
    "waiting room": _waiting_room(""),
    "club menu": _waiting_room("ctrl+t"),
    "closing a table": _waiting_room("x"),
}
