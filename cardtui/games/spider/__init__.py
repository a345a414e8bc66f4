"""Spider."""

from cardtui.games.patience.game import PatienceGame
from cardtui.games.spider.rules import SpiderRules


class Spider(PatienceGame):
    title = "Spider"
    blurb = "Two decks in ten columns: build whole suits from king to ace."
    rules = SpiderRules


GAME = Spider()
