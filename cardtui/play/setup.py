"""What is chosen before a deal: the house rules, the seats, the number of rounds and the difficulty."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine import Options, Rules
from cardtui.games.difficulty import ANY
from cardtui.play.seats import Seat, Seats

if TYPE_CHECKING:
    from cardtui.games import Game
    from cardtui.settings.settings import Settings


class Setup(NamedTuple):
    options: Options
    level: str = ""
    levels: tuple[str, ...] = ()
    """The levels of the first opponents, in playing order. Any others have `level`."""
    names: tuple[str, ...] = ()
    rounds: int = 1
    people: tuple[str, ...] = ()
    """The names of the people at this keyboard, seat by seat. An opponent's seat has an empty name."""
    difficulty: str = ANY

    @classmethod
    def preferred(cls, game: Game[Any], settings: Settings) -> Setup:
        opponents = settings.level(game), settings.levels(game), settings.names(game)
        return cls(settings.house_rules(game), *opponents, settings.rounds(game), (), settings.difficulty(game))

    def prefer(self, game: Game[Any], settings: Settings) -> None:
        """Make this setup the player's choice for later games. Only what differs is written to the settings."""
        kept = Setup.preferred(game, settings)
        for name, value in self.options.items():
            if value != kept.options[name]:
                settings.set_for(game, name, value)
        # The level is set first, because a level for all opponents clears those of single seats.
        for name in ("level", "levels", "names", "rounds", "difficulty"):
            if getattr(self, name) != getattr(Setup.preferred(game, settings), name):
                settings.set_for(game, name, getattr(self, name))

    def opponent(self, number: int) -> Seat:
        """The seat of an opponent, counted from 0 in playing order."""
        name = self.names[number] if number < len(self.names) else ""
        return Seat(name, bot=True, level=self.levels[number] if number < len(self.levels) else self.level)

    def seats(self, rules: Rules[Any]) -> Seats:
        opponents = map(self.opponent, range(rules.seats))
        first, *others = (*self.people, *[""] * rules.seats)[: rules.seats]
        return (Seat(first if any(others) else ""), *(Seat(name) if name else next(opponents) for name in others))

    def is_among_people(self, game: Game[Any]) -> bool:
        return any(self.people[1 : game.rules(self.options).seats])

    def with_seats(self, seats: Seats) -> Setup:
        people = tuple("" if seat.bot else seat.name for seat in seats)
        setup = self.with_opponents(tuple(seat for seat in seats if seat.bot))
        return setup._replace(people=people if any(people[1:]) else ())

    def with_opponents(self, opponents: Seats) -> Setup:
        """Set the opponents in the shortest form: one level if they share it, and no empty names at the end."""
        levels, names = tuple(seat.level for seat in opponents), [seat.name for seat in opponents]
        names += self.names[len(names) :]
        while names and not names[-1]:
            names.pop()
        if len(set(levels)) == 1:
            return self._replace(level=levels[0], levels=(), names=tuple(names))
        return self._replace(levels=levels, names=tuple(names))


def weakest(game: Game[Any], seats: Seats) -> str:
    """The weakest opponent's level, by which a game counts in the statistics and for achievements."""
    return next((level for level in game.levels if any(seat.level == level for seat in seats)), "")
