"""Spider, a classic patience."""

from typing import ClassVar

from cardtui.games.patience import PatienceGame
from cardtui.games.spider.rules import SpiderRules


class Spider(PatienceGame):
    title = "Spider"
    blurb = "Two decks in ten columns: build whole suits from king to ace."
    rules = SpiderRules
    has_difficulty = True
    option_words: ClassVar = {
        "suits": "Suits",
        "suits=1": "1 suit",
        "suits=2": "2 suits",
        "suits=4": "4 suits",
    }
    variant_words: ClassVar = {"suits=1": "1 suit"}


GAME = Spider()
