"""Positions as records write them."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from cardtui.engine.cards import Pile, codes, parse_cards
from cardtui.engine.errors import Unreadable, quoted
from cardtui.engine.rules import Rules, S
from cardtui.engine.words import count, is_typo_for


def write_position(rules: Rules[S], state: S) -> dict[str, object]:
    return {"piles": {name: codes(pile) for name, pile in state.piles.items() if pile}, **rules.fields(state)}


def read_position(rules: Rules[S], data: object) -> S:
    """The state that a record's `start` describes."""
    fields = read_object(data, "start")
    refuse_typos(fields, ("piles", "rest"), "start")
    piles: dict[str, Pile] = dict.fromkeys(rules.pile_names(), ())
    named = set()
    for key, cards in read_object(fields.pop("piles", {}), "start.piles").items():
        name = _pile_name(rules, key, "start.piles")
        if name in named:
            raise Unreadable(f"start.piles: {quoted(name)} is given twice")
        named.add(name)
        piles[name] = read_cards(cards, f"start.piles.{name}")
    have, whole = Counter(card for pile in piles.values() for card in pile), Counter(rules.pack)
    for card in have - whole:
        places = ", ".join(name for name, pile in piles.items() if card in pile)
        raise Unreadable(
            f"start.piles: {card.code} stands {count(have[card], 'time')} ({places}), but the game has {whole[card]}"
        )
    rest = _pile_name(rules, fields.pop("rest", rules.rest), "start.rest")
    piles[rest] = (*(whole - have).elements(), *piles.get(rest, ()))
    tracked = _TrackedFields(fields)
    state = rules.arrange(piles, tracked)
    refuse_typos(fields, tracked.asked, "start")
    for name in fields:
        if name not in tracked.asked and rules.pile_named(name):
            raise Unreadable(f'start: {quoted(name)} belongs inside "piles"')
        if name in ("moves", "options"):
            raise Unreadable(f'start: {quoted(name)} belongs beside "start", not inside it')
    return rules.judged(state)


def position_fields(rules: Rules[S]) -> list[str]:
    """Every field that a position of this game may have."""
    dealt = rules.deal(1)
    tracked = _TrackedFields(rules.fields(dealt))
    # A game need not accept its own deal as a typed position.
    with suppress(Unreadable):
        rules.arrange(dict(dealt.piles), tracked)
    return ["piles", "rest", *tracked.asked, *tracked.fields]


def refuse_typos(fields: Mapping[str, object], known: Collection[str], field: str) -> None:
    """Refuse an unknown field that looks like a typo for a missing one, as its value would be lost unnoticed."""
    for meant in known:
        if meant not in fields:
            for name in fields:
                if name not in known and is_typo_for(name, meant):
                    raise Unreadable(f'{field}: there is no field {quoted(name)}: did you mean "{meant}"?')


def read_object(data: object, field: str) -> dict[str, object]:
    """Read a JSON object, with its keys in lower case. A null value counts as left out."""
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
    """Read a whole number in a range. It may have been typed in quotes, or saved as `7.0`."""
    number = value
    if isinstance(value, str) and (text := value.strip()).isascii() and text.isdigit() and len(text) < 20:
        number = int(text)
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    if isinstance(number, bool) or not isinstance(number, int) or not low <= number <= high:
        raise Unreadable(f"{field}: expected a whole number from {low} to {high}, not {quoted(value)}")
    return number


def read_turn_and_out(fields: Mapping[str, object], seats: int) -> tuple[int, tuple[int, ...]]:
    """Read the `turn` and `out` fields of a position with several seats."""
    given = fields.get("out", [])
    if not isinstance(given, list):
        raise Unreadable(f"start.out: expected a list of seats, not {quoted(given)}")
    out = tuple(read_number(seat, "start.out", 1, seats) for seat in given)
    if len(set(out)) < len(out):
        raise Unreadable("start.out: a seat is listed twice")
    return read_number(fields.get("turn", 1), "start.turn", 1, seats), out


class _TrackedFields(Mapping[str, object]):
    """A position's fields. It notes which names the game asks for, since those are the ones that the game knows."""

    def __init__(self, fields: Mapping[str, object]) -> None:
        self.fields = fields
        self.asked: list[str] = []

    def __getitem__(self, name: str) -> object:
        self.asked.append(name)
        return self.fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.fields)

    def __len__(self) -> int:
        return len(self.fields)


def _pile_name(rules: Rules[S], word: object, field: str) -> str:
    name = rules.pile_named(word.strip().lower()) if isinstance(word, str) else None
    if name is None:
        raise Unreadable(f"{field}: {rules.name} has no pile called {quoted(word)}")
    return name


def read_cards(cards: object, field: str) -> Pile:
    if isinstance(cards, list) and all(isinstance(card, str) for card in cards):
        cards = " ".join(cards)
    if not isinstance(cards, str):
        raise Unreadable(f'{field}: expected cards in quotes, like "KC TH", not {quoted(cards)}')
    try:
        return parse_cards(cards)
    except Unreadable as error:
        raise Unreadable(f"{field}: {error}") from None
