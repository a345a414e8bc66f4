"""The keys of a turn: one for each card of the hand and for each pile, and those that choose a card from a pile.

They follow from the hand and the table as the turn began, so no move, undo or restart changes them. There are too
few free keys for a crowded table. Melds then share a first key with their neighbours, and differ in a second.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from cardtui.engine import PLAYER, Card, Pile
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.gestures import RANK_KEYS
from cardtui.games.hand import HandOrder
from cardtui.games.machiavelli.grid import SETS, Melds, band_of, in_reading_order
from cardtui.games.machiavelli.state import NEW, MachiavelliState, hand_of

ALWAYS_NEW = "0"
"""The key that begins a new pile on the bench, however many are there."""
_BENCH_DIGITS, _HAND_DIGITS = "123", "456789"
_LIKE_RANKS = "AJQK"
"""Beside a meld these would read as one of its cards. Only a very large hand gets them."""
_LIKE_DIGITS = "Ol"
_SECOND_KEYS = [key for key in ascii_lowercase + ascii_uppercase if key not in _LIKE_DIGITS]
_SPARE_KEYS = 3
"""How many keys are always left for the cards and the melds that light up."""
_MELDS_IN_SIGHT = 20
"""With more melds than this, a small window may scroll."""
_LARGEST_GROUP = 12
"""The melds that share a first key are few enough to show together in the smallest window."""


class TurnKeys(NamedTuple):
    hand: Mapping[Card, str]
    """Twins are interchangeable, so they share a key."""
    piles: Mapping[str, str]
    """The key of each pile, and of the place for a new one."""
    emptied: Collection[str]
    """The keys of the piles that have lost all their cards. Nothing else gets them this turn."""
    groups: Mapping[str, str]
    """Each first key that melds share, and a name for those melds."""
    spare: str
    """The keys that are left for whatever lights up."""


def single(key: str) -> str:
    """The key, unless it is two long."""
    return key if len(key) == 1 else ""


def keys_of_turn(view: MachiavelliState, free: str) -> TurnKeys:
    """Share out the `free` keys. Without any, as in the review, nothing has a key."""
    if not free or view.outcome:
        return TurnKeys({}, {}, (), {}, "")
    hand = view[hand_of(PLAYER)] + (view.laid if view.turn == PLAYER else ())
    opening = view.melds if view.opening is None else view.opening
    keys = _as_the_turn_began(frozenset(card for card in hand if card.rank), tuple(opening.items()), free)
    bench = list(zip([*(each.name for each in view.bench), NEW], _bench_keys(keys), strict=False))
    # The bench comes last, because a pile on it may have the name of a meld that has been emptied.
    given = [*keys.piles.items(), *bench]
    piles = {name: key for name, key in given if name in view.melds or name == NEW}
    spare = "".join(key for key in keys.spare if not any(taken.startswith(key) for _, taken in bench))
    return keys._replace(piles=piles, emptied={key for _, key in given} - set(piles.values()), spare=spare)


def _bench_keys(keys: TurnKeys) -> Iterator[str]:
    """The bench has the digits that the hand leaves. As it grows beyond them, it takes spare keys."""
    yield from _BENCH_DIGITS + _HAND_DIGITS[len(keys.hand) :]
    yield from reversed(keys.spare[_SPARE_KEYS:])
    if last := keys.spare[:_SPARE_KEYS][-1:]:
        yield from _after(last)


@lru_cache(maxsize=16)
def _as_the_turn_began(hand: frozenset[Card], melds: Melds, free: str) -> TurnKeys:
    letters = [key for key in free if key.isalpha() and key not in _LIKE_RANKS + _LIKE_DIGITS]
    ordered, cards = in_reading_order(melds), HandOrder().arranged(tuple(hand))
    # The hand comes first, but leaves the melds at least their first keys.
    most = len(letters) - _SPARE_KEYS - len(_groups(ordered))
    taken = max(0, min(len(cards) - len(_HAND_DIGITS), most))
    for_hand, letters = [*_HAND_DIGITS, *letters[:taken], *(key for key in _LIKE_RANKS if key in free)], letters[taken:]
    if len(cards) > len(for_hand):
        for_hand[-1:] = _after(for_hand[-1])
    piles, groups = _meld_keys(ordered, letters[:-_SPARE_KEYS])
    used = {key[0] for key in piles.values()}
    spare = "".join(key for key in letters if key not in used)
    return TurnKeys(dict(zip(cards, for_hand, strict=False)), piles, (), groups, spare)


def _meld_keys(melds: Melds, letters: Sequence[str]) -> tuple[dict[str, str], dict[str, str]]:
    """The key of each meld, and the name of each group.

    As many melds as possible get a single key. But where they may be out of sight, all lie in groups, because a
    group's first key scrolls to it.
    """
    singles = len(melds) if len(melds) <= _MELDS_IN_SIGHT else 0
    while singles and singles + len(_groups(melds[singles:])) > len(letters):
        singles -= 1
    keys = {name: key for (name, _), key in zip(melds[:singles], letters, strict=False)}
    titles = {}
    for group, first in zip(_groups(melds[singles:]), letters[singles:], strict=False):
        keys |= {name: key for (name, _), key in zip(group, _after(first), strict=False)}
        titles[first] = _title(group)
    return keys, titles


def _groups(melds: Melds) -> list[Melds]:
    """The runs of each suit are a group, and so are the sets. Too large a group is divided."""
    bands = (tuple(band) for _, band in groupby(melds, key=lambda meld: band_of(meld[1])))
    return [band[start : start + _LARGEST_GROUP] for band in bands for start in range(0, len(band), _LARGEST_GROUP)]


def _title(group: Melds) -> str:
    """The suit of a group of runs, or the ranks of a group of sets."""
    first, last = group[0][1], group[-1][1]
    if band_of(first) != SETS:
        return first[0].suit.symbol
    return "-".join(dict.fromkeys(RANK_LABELS[pile[0].rank] for pile in (first, last)))


def _after(first: str) -> list[str]:
    return [first + second for second in _SECOND_KEYS]


def keys_within(pile: Pile, barred: Collection[str]) -> dict[Card, str]:
    """The key that chooses each card of a pile: its rank, or its suit if that rank will not do, or else a letter."""
    cards = list(dict.fromkeys(pile))
    ranks, letters = [card.rank for card in cards], _other_letters()
    keys: dict[Card, str] = {}
    for card in cards:
        rank, suit = RANK_LABELS[card.rank][-1].lower(), card.suit.letter.lower()
        if ranks.count(card.rank) == 1 and rank not in barred:
            keys[card] = rank
        else:
            keys[card] = next(letters, "") if suit in keys.values() else suit
    return keys


def _other_letters() -> Iterator[str]:
    """Letters that name no rank and no suit."""
    return (key for key in _SECOND_KEYS if key not in RANK_KEYS and key not in "shdcm")
