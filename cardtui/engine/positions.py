"""Positions as records write them."""

from collections import Counter
from collections.abc import Mapping

from cardtui.engine.cards import Pile, codes, parse_cards
from cardtui.engine.errors import Unreadable, quoted
from cardtui.engine.rules import Rules, S
from cardtui.engine.words import count


def write_position(rules: Rules[S], state: S) -> dict[str, object]:
    return {"piles": {name: codes(pile) for name, pile in state.piles.items() if pile}, **rules.fields(state)}


def read_position(rules: Rules[S], data: object) -> S:
    """The state that a record's `start` describes."""
    fields = read_object(data, "start")
    piles: dict[str, Pile] = dict.fromkeys(rules.pile_names(), ())
    for key, cards in read_object(fields.pop("piles", {}), "start.piles").items():
        name = _pile_name(rules, key, "start.piles")
        piles[name] = _read_pile(cards, f"start.piles.{name}")
    have, whole = Counter(card for pile in piles.values() for card in pile), Counter(rules.pack)
    for card in have - whole:
        places = ", ".join(name for name, pile in piles.items() if card in pile)
        raise Unreadable(
            f"start.piles: {card.code} stands {count(have[card], 'time')} ({places}), but the game has {whole[card]}"
        )
    rest = _pile_name(rules, fields.pop("rest", rules.rest), "start.rest")
    piles[rest] = (*(whole - have).elements(), *piles.get(rest, ()))
    return rules.judged(rules.arrange(piles, fields))


def read_object(data: object, field: str) -> dict[str, object]:
    """A JSON object with its keys in lower case. A null counts as left out."""
    if not isinstance(data, Mapping):
        raise Unreadable(f"{field}: expected names and values in {{ }}, not {quoted(data)}")
    result: dict[str, object] = {}
    for key, value in data.items():
        name = str(key).strip().lower()
        if name in result:
            raise Unreadable(f"{field}: {quoted(name)} is given twice")
        if value is not None:
            result[name] = value
    return result


def read_number(value: object, field: str, low: int, high: int) -> int:
    """A whole number in a range, also when it was typed in quotes or saved as `7.0`."""
    number = value
    if isinstance(value, str) and (text := value.strip()).isascii() and text.isdigit() and len(text) < 20:
        number = int(text)
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    if isinstance(number, bool) or not isinstance(number, int) or not low <= number <= high:
        raise Unreadable(f"{field}: expected a whole number from {low} to {high}, not {quoted(value)}")
    return number


def read_turn_and_out(fields: Mapping[str, object], seats: int) -> tuple[int, tuple[int, ...]]:
    """The `turn` and `out` of a position with several seats."""
    given = fields.get("out", [])
    if not isinstance(given, list):
        raise Unreadable(f"start.out: expected a list of seats, not {quoted(given)}")
    out = tuple(read_number(seat, "start.out", 1, seats) for seat in given)
    if len(set(out)) < len(out):
        raise Unreadable("start.out: a seat is listed twice")
    return read_number(fields.get("turn", 1), "start.turn", 1, seats), out


def _pile_name(rules: Rules[S], word: object, field: str) -> str:
    name = rules.pile_named(word.strip().lower()) if isinstance(word, str) else None
    if name is None:
        raise Unreadable(f"{field}: {rules.name} has no pile called {quoted(word)}")
    return name


def _read_pile(cards: object, field: str) -> Pile:
    if isinstance(cards, list) and all(isinstance(card, str) for card in cards):
        cards = " ".join(cards)
    if not isinstance(cards, str):
        raise Unreadable(f'{field}: expected cards in quotes, like "KC TH", not {quoted(cards)}')
    try:
        return parse_cards(cards)
    except Unreadable as error:
        raise Unreadable(f"{field}: {error}") from None
