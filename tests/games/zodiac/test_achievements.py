from cardtui.engine import Match
from cardtui.games.zodiac import GAME
from tests.games.zodiac.positions import COACH, RULES, blockers, ending, play, won

BY_KEY = {achievement.key: achievement for achievement in GAME.achievements()}


def earns(key, match, *moves):
    """Return whether these moves, followed by the solver's, earn the achievement."""
    play(match, *moves)
    assert won(play(match, *COACH.solve(match.state).moves))
    return BY_KEY[key].feat(match, "")


def test_those_that_only_count_wins():
    counted = {key: (each.wins, each.streak) for key, each in BY_KEY.items() if each.feat is None}
    assert counted == {"stargazer": (1, False), "stars-aligned": (5, True)}


def test_swift_orbit():
    a_pass = ("draw", "draw")
    assert earns("swift-orbit", ending(zodiac1="KS", waste="QS"), *a_pass * 2)
    assert not earns("swift-orbit", ending(zodiac1="KS", waste="QS"), *a_pass * 3)


def test_clear_skies():
    assert earns("clear-skies", ending(zodiac1="KS", waste="QS", **blockers(2)), "waste > zodiac1")
    assert not earns("clear-skies", ending(zodiac1="KS", waste="QS", **blockers(2)), "waste > equator1")
    assert earns("clear-skies", Match.dealt(RULES, 3))


def test_narrow_passage():
    assert earns("narrow-passage", ending(zodiac1="KS", waste="QS", **blockers(7)))
    assert not earns("narrow-passage", ending(zodiac1="KS", waste="QS", **blockers(6)), "waste > equator1")
