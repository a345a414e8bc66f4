"""What every game shares: cards, moves, states, rules, matches and records. No I/O and no Textual."""

from cardtui.engine.cards import ACE, JACK, KING, QUEEN, UNSEEN, Card, Colour, Pile, Suit, pack, parse_card, parse_cards
from cardtui.engine.errors import Unreadable
from cardtui.engine.match import Match
from cardtui.engine.moves import Move, parse_move
from cardtui.engine.options import Option, Options, Value
from cardtui.engine.records import Record, Refused
from cardtui.engine.rules import Rules
from cardtui.engine.state import PLAYER, Event, Outcome, Refusal, State

__all__ = [
    "ACE",
    "JACK",
    "KING",
    "PLAYER",
    "QUEEN",
    "UNSEEN",
    "Card",
    "Colour",
    "Event",
    "Match",
    "Move",
    "Option",
    "Options",
    "Outcome",
    "Pile",
    "Record",
    "Refusal",
    "Refused",
    "Rules",
    "State",
    "Suit",
    "Unreadable",
    "Value",
    "pack",
    "parse_card",
    "parse_cards",
    "parse_move",
]
