"""The games that one player can choose from, and their groups in the menu."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui import games
from cardtui.games import Game
from cardtui.store.saves import OWN_SLOTS

if TYPE_CHECKING:
    from cardtui.store.store import Store

LATELY = "Played lately"
_MOST_PLAYED_LATELY = 3


class Group(NamedTuple):
    title: str
    games: Sequence[Game[Any]]


def games_for(
    store: Store, report: Callable[[str], object] = lambda problem: None, leave_out: Container[str] = ()
) -> list[Game[Any]]:
    """Every game, and any of the player's own that is in progress though its file is gone or has a mistake."""
    loaded = games.load_all(report, leave_out)
    known = {game.name for game in loaded}
    others = [name for name in store.games_played() if name not in known]
    begun = [name for name in others if any(each.moves for slot in OWN_SLOTS if (each := store.summary(name, slot)))]
    return loaded + [game for name in begun if (game := store.carried_game(name))]


def grouped(all_games: Sequence[Game[Any]], played: Sequence[str]) -> list[Group]:
    """The first group has no title. Then come the other games that were `played` last, and then every group."""
    left = {game.name: game for game in all_games}
    first, *groups = (Group(title, [left[name] for name in names]) for title, names in games.GROUPS.items())
    lately = [left[name] for name in played if name in left and left[name] not in first.games]
    others = [game for game in all_games if not any(game.name in names for names in games.GROUPS.values())]
    listed = [first, Group(LATELY, lately[:_MOST_PLAYED_LATELY]), *groups, Group("Your own", others)]
    return [group for group in listed if group.games]


def place_of(game: Game[Any], all_games: Sequence[Game[Any]]) -> int:
    """The index of the game of that name, or 0 if there is none."""
    return next((index for index, other in enumerate(all_games) if other.name == game.name), 0)


def begins_a_name(typed: str, all_games: Sequence[Game[Any]]) -> bool:
    return any(name.lower().startswith(typed.lower()) for game in all_games for name in (game.name, game.title))
