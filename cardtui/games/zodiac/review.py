"""The review: the one move that lost the game, if there was one. And the grade for a second try at it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from cardtui.engine import Card, Match, Move, Rules, State, Suit
from cardtui.engine.words import capitalised
from cardtui.games.coach import AdviceStep, Grade, Note
from cardtui.games.contrast import LONGEST_NOTE
from cardtui.games.scene import fitting
from cardtui.games.zodiac.explanations import benefit, cells_needed, fault, placing, what_changed
from cardtui.games.zodiac.rules import DRAW, RING, second_phase
from cardtui.games.zodiac.solver import verdict
from cardtui.games.zodiac.suit_cards import plural

_ANY_SUIT = "Place a card. Not every card that fits should be built, and you may draw first."
"""The task where the only cure is to leave the spoilt suit alone."""


def review(match: Match[State]) -> Iterator[Note]:
    states = match.states[: match.at + 1]
    if (start := verdict(states[0])).winnable is False:
        yield Note(None, f"This game was hopeless from the start: {fault(states[0], start)}.")
        return
    lost = _first_lost(states)
    if lost < len(states) and verdict(states[lost - 1]).winnable:
        yield _note_on(match, lost - 1)
    elif not (last := verdict(states[-1])).winnable:
        yield Note(None, "Piles of mixed suits make this game too hard to work out.")
    elif states[-1].outcome:
        yield Note(None, "No move went wrong: every card found a pile or a cell, and you won.")
    elif second_phase(states[-1]):
        yield Note(None, "No move has gone wrong so far: all the rest can go home.")
    else:
        yield Note(None, f"No move has gone wrong so far. {cells_needed(last)}")


def grade(attempt: Match[State], note: Note) -> Grade | None:
    """The first card of the task's suit that is placed decides, unless another card loses the game before that."""
    assert note.at is not None
    suit = _suit_placed(attempt.rules, attempt.states[note.at], note.better)
    for at in range(note.at, attempt.at):
        before, move, after = attempt.states[at], attempt.entries[at].move, attempt.states[at + 1]
        if move == DRAW:
            continue
        winnable = verdict(after).winnable
        if winnable is None:
            return Grade(False, "Piles of mixed suits make that too hard to work out, and there is a sure move.")
        if not winnable:
            return Grade(False, _why_it_loses(before, move, after, "loses"))
        if note.task == _ANY_SUIT or before[move.source][-1].suit is suit:
            return Grade(True, f"{capitalised(benefit(before, move))}.")
    return None


def _note_on(match: Match[State], at: int) -> Note:
    """The note on the move that lost."""
    rules, before, move = match.rules, match.states[at], match.entries[at].move
    card, text = before[move.source][-1], _why_it_loses(before, move, match.states[at + 1], "lost")
    if better := _better(rules, before, card, {card.suit}):
        return Note(at, text, better, _task(before, card.suit), _steps(rules, before, better))
    better = _better(rules, before, card, set(Suit))
    steps = _steps(rules, before, better, f"Leave the {plural(card.suit)} as they are. ")
    return Note(at, text, better, _ANY_SUIT, steps)


def _first_lost(states: Sequence[State]) -> int:
    """No move brings a lost game back, so the first lost position can be found by halving."""
    return bisect_left(states, True, key=lambda state: verdict(state).winnable is False)


def _why_it_loses(before: State, move: Move, after: State, loses: str) -> str:
    """The cause matters most. If the text is too long, it leaves out the sum, and then no longer tells twins apart."""
    whys = what_changed(before, after)
    texts = [f"Putting {placing(before, move)} {loses} the game: {whys[0]}."]
    short = f"{before.top(move.source)} on {before.top(move.target)}" if move.target in RING else "that card home"
    texts += (f"Putting {placing(before, move)} {loses}: {why}." for why in whys)
    texts.append(f"Putting {short} {loses}: {whys[-1]}.")
    return fitting(LONGEST_NOTE, *texts)


def _task(state: State, suit: Suit) -> str:
    if second_phase(state):
        return f"Send a {suit.singular} home, so that no foundation is left waiting for a card that it cannot get."
    return f"Place a {suit.singular}, so that the rest can still be built and unwound. You may draw first."


def _better(rules: Rules[State], state: State, card: Card, suits: set[Suit]) -> tuple[Move, ...]:
    """A better place for the same card, or else another card of these suits to place, after the fewest draws."""
    # Two passes show every card, wherever the first begins.
    for draws in range(2 * len(state["stock"] + state["waste"]) + 2):
        cards = {move: state[move.source][-1] for move in rules.legal_moves(state) if move != DRAW}
        for move in sorted(cards, key=lambda move: cards[move] != card):
            if cards[move].suit in suits and verdict(state.with_top_moved(move.source, move.target)).winnable:
                return (*[DRAW] * draws, move)
        if second_phase(state):
            break
        state, _ = rules.perform(state, DRAW)
    return ()


def _before_last(rules: Rules[State], state: State, moves: Sequence[Move]) -> State:
    for move in moves[:-1]:
        state, _ = rules.perform(state, move)
    return state


def _suit_placed(rules: Rules[State], state: State, better: Sequence[Move]) -> Suit:
    return _before_last(rules, state, better)[better[-1].source][-1].suit


def _steps(rules: Rules[State], state: State, better: tuple[Move, ...], preface: str = "") -> tuple[AdviceStep, ...]:
    """The draws are one step, and the placing of the card is another."""
    if not better:
        return ()
    state, draws, move = _before_last(rules, state, better), better[:-1], better[-1]
    put = f"Put {placing(state, move)}: {benefit(state, move)}."
    if not draws:
        return (AdviceStep((move,), preface + put, move),)
    return AdviceStep(draws, f"{preface}Draw until {state.top('waste')} turns up.", DRAW), AdviceStep(
        (move,), put, move
    )
