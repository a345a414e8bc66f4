"""Retrying a marked position, for the tests of a coach's grades."""


def graded(coach, match, note, *moves):
    """Play the moves at the note's position, as a drill would, until the coach gives a grade."""
    attempt = match.copy()
    attempt.go_to(note.at)
    for move in moves:
        assert attempt.play(match.rules.parse(str(move))) is None
        if grade := coach.grade(attempt, note):
            return grade
    return None
