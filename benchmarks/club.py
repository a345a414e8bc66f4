"""A club with a long history, for the server's benchmark."""

import time
from random import Random

from cardtui.engine import Match, Record
from cardtui.games import find
from cardtui.server.club import members
from cardtui.server.club.database import ClubDatabase, club_file
from cardtui.server.club.past_games import FinishedGame, SeatResult
from cardtui.server.club.ratings import record_game

SEATS, SECONDS_BETWEEN_GAMES = 3, 3000


def a_whole_game(rng):
    game = find("shithead")
    match = Match.dealt(game.rules({"players": SEATS}), 1)
    coach = game.coach(match.rules)
    while not match.outcome:
        for move in coach.play(match.view(), "normal", rng):
            match.play(move)
    return Record.of(match).to_json()


def fill_club(home, names_by_id, games):
    """The first member has a seat in every other game. All games have the same record, which only a replay reads."""
    rng, ids = Random(1), list(names_by_id)
    record = a_whole_game(rng)

    def fill(sql):
        for id, name in names_by_id.items():
            members.take_name(id, name, sql)
        for number in range(games):
            players = [ids[0], *rng.sample(ids[1:], SEATS - 1)] if number % 2 else rng.sample(ids, SEATS)
            rng.shuffle(players)
            seats = [SeatResult(id, names_by_id[id], "", n, n == 1, "") for n, id in enumerate(players, 1)]
            ended = time.time() - (games - number) * SECONDS_BETWEEN_GAMES
            record_game(FinishedGame(str(number), "shithead", ended, 300, False, True, seats, record), games, sql)

    ClubDatabase(club_file(home)).write(fill)
