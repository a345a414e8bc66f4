"""The ways in which one choice can be worse than another. Each is a fact that the player could have counted.

A weight is roughly the percentage points of the chance of winning that such a difference costs in an even game.
The weights choose only which fact is told, and never which move is better.
"""

from cardtui.engine import Pile
from cardtui.engine.cards import spell
from cardtui.engine.words import count, listed
from cardtui.games.contrast import Contrast, ranked
from cardtui.games.kings.choice import Choice
from cardtui.games.kings.kills import can_finish_run, cards_short
from cardtui.games.kings.rules import fits, link, run

_MOST_NAMED = 3
_ENOUGH_FOLLOWERS = 8
_KEEP_ROOM = "Keep a place for as many of the cards to come as you can."
_MIND_RESERVE = "Look at what the cards in your reserve will need."
_SMALL_STEPS = "A column only goes down, so spend its ranks slowly."
_NEAR_KILL = "Look for the kings that are nearest to being killed."


def contrasts(worse: Choice, better: Choice) -> list[Contrast]:
    """What speaks against the worse choice, weightiest first."""
    return ranked(compare(worse, better) for compare in COMPARISONS)


def _named(cards: Pile, kind: str) -> str:
    """A few cards by name, or else their number."""
    return listed(cards) if 0 < len(cards) <= _MOST_NAMED else count(len(cards), f"{kind} card")


def _that(verb: str, cards: Pile, better: Choice) -> str:
    """The better choice's own count. If it places no card, that says nothing."""
    return f"that {verb} {len(cards) or 'none'}" if better.card else ""


def _leaves(choice: Choice) -> str:
    return f"kills {choice.view[choice.target][0]} but leaves" if choice.kills else "leaves"


def _risky_draw(worse: Choice, better: Choice) -> Contrast | None:
    if not (worse.draws and worse.is_full) or better.draws:
        return None
    busts = worse.without_place(worse.unseen)
    merit = "" if better.is_full else "that frees a cell first"
    task = "The reserve is full. Think what the next card could do to you."
    if not busts:
        return Contrast(4, "forces the next card under a king, however bad", merit, task)
    fault = f"risks a bust: {len(busts)} of {count(len(worse.unseen), 'card')} would fit nowhere"
    return Contrast(8 + 100 * len(busts) / len(worse.unseen), fault, merit, task)


def _king_out_of_reach(worse: Choice, better: Choice) -> Contrast | None:
    if not worse.out_of_reach or better.out_of_reach:
        return None
    name = worse.out_of_reach[0]
    king = worse.view[name][0]
    why = f"no cards that can follow it kill {king}" if name == worse.target else f"{king} cannot be killed without it"
    return Contrast(
        1000, f"loses the game: {why}", f"{king} can then still be killed", "Leave every king a way to be killed."
    )


def _kill_given_up(worse: Choice, better: Choice) -> Contrast | None:
    lost = [name for name in better.kills_in_hand if name not in worse.kills_in_hand]
    if len(better.kills_in_hand) <= len(worse.kills_in_hand):
        return None
    king, cards = worse.view[lost[0]][0], better.kills_in_hand[lost[0]]
    if worse.target == lost[0]:
        fault = f"blocks a kill of {king} that you hold the cards for"
    else:
        fault = f"uses up a card that you need to kill {king}"
    merit = f"{spell(cards)} can then kill him" if cards else "that kills him"
    return Contrast(14, fault, merit, "You hold the cards for a kill. Do not spoil it.")


def _fewer_killers(worse: Choice, better: Choice) -> Contrast | None:
    shared = [name for name in better.killers if name in worse.killers]
    gains = {name: len(better.killers[name]) - len(worse.killers[name]) for name in shared}
    if sum(gains.values()) <= 0 or len(worse.kills_in_hand) > len(better.kills_in_hand):
        return None
    name = max(gains, key=lambda name: gains[name])
    king, many = worse.view[name][0], better.killers[name]
    if worse.target == name:
        fault = f"leaves fewer ways to kill {king}"
    elif better.target == name or not worse.card:
        fault = f"does less towards killing {king}"
    else:
        fault = f"uses a card that could help to kill {king}"
    cards = listed(many, "or") if len(many) <= _MOST_NAMED else f"any of {len(many)} cards"
    weight = 15 * sum(gains.values()) / len(worse.unseen)
    return Contrast(weight, fault, f"{cards} would then complete a kill", _NEAR_KILL)


def _run_broken(worse: Choice, better: Choice) -> Contrast | None:
    if not _breaks_run(worse) or _breaks_run(better):
        return None
    column = worse.view[worse.target]
    plan, length = run(column)
    fault = f"breaks the run {spell(column[-length:])}, {cards_short(column)} short of {plan}"
    if better.target != worse.target:
        merit = "that keeps the run"
    else:
        merit = "that carries it on" if better.card and link(column[-1], better.card) is plan else ""
    return Contrast(2 * (length - 1) + 4 / cards_short(column), fault, merit, _NEAR_KILL)


def _breaks_run(choice: Choice) -> bool:
    """Whether the card changes the plan of a column whose run could have been finished."""
    if not choice.card:
        return False
    column = choice.view[choice.target]
    goes_on = link(column[-1], choice.card) is run(column)[0]
    return not goes_on and can_finish_run(column, choice.cards_left)


def _run_not_built(worse: Choice, better: Choice) -> Contrast | None:
    if not worse.card or not better.card or worse.kills or better.kills:
        return None
    weak, strong = worse.after[worse.target], better.after[better.target]
    if not can_finish_run(strong, better.cards_left):
        return None
    plan, length = run(strong)
    merit = f"that makes {length} towards {plan}"
    weak_plan = run(weak)[0]
    if not weak_plan:
        return Contrast(6 / cards_short(strong), "adds to no run", merit, _NEAR_KILL)
    if not can_finish_run(weak, worse.cards_left):
        fault = f"goes for {weak_plan} with too few cards left to finish it"
        return Contrast(4 + 6 / cards_short(strong), fault, merit, _NEAR_KILL)
    fault = f"is still {count(cards_short(weak), 'card')} short of {weak_plan}"
    return Contrast(3 * (cards_short(weak) - cards_short(strong)), fault, merit, _NEAR_KILL)


def _reserve_stuck(worse: Choice, better: Choice) -> Contrast | None:
    stuck, anyway = worse.too_high(worse.reserve), better.too_high(better.reserve)
    cards = tuple(card for card in stuck if card not in anyway)
    fault = f"{_leaves(worse)} {_named(cards, 'high')} stuck in the reserve for good"
    return Contrast(10 * (len(stuck) - len(anyway)), fault, _still_placed(cards, better), _MIND_RESERVE)


def _reserve_shut_out(worse: Choice, better: Choice) -> Contrast | None:
    if not worse.card or worse.kills:
        return None
    lost, anyway = (_reserve_passed_over(choice) for choice in (worse, better))
    cards = tuple(card for card in lost if card not in anyway)
    fault = f"shuts {_named(cards, 'reserve')} out of that column"
    return Contrast(5 * (len(lost) - len(anyway)), fault, _still_placed(cards, better), _MIND_RESERVE)


def _reserve_passed_over(choice: Choice) -> Pile:
    return tuple(card for card in choice.shut_out(choice.reserve) if fits(card, choice.view[choice.target]))


def _reserve_blocked(worse: Choice, better: Choice) -> Contrast | None:
    blocked, anyway = worse.without_place(worse.reserve), better.without_place(better.reserve)
    cards = tuple(card for card in blocked if card not in anyway)
    fault = f"{_leaves(worse)} {_named(cards, 'more')} in the reserve with nowhere to go"
    return Contrast(4 * (len(blocked) - len(anyway)), fault, _still_placed(cards, better), _MIND_RESERVE)


def _still_placed(cards: Pile, better: Choice) -> str:
    if better.card in cards:
        return "place the awkward card while you can"
    if better.without_place(cards):
        return ""
    return f"{cards[0]} then still has a place" if len(cards) == 1 else "they then still have a place"


def _unseen_too_high(worse: Choice, better: Choice) -> Contrast | None:
    many, few = worse.too_high(worse.unseen), better.too_high(better.unseen)
    fault = f"{_leaves(worse)} {_named(many, 'unseen')} too high for every column"
    return Contrast(2.5 * (len(many) - len(few)), fault, _that("leaves", few, better), _KEEP_ROOM)


def _unseen_without_place(worse: Choice, better: Choice) -> Contrast | None:
    many, few = worse.without_place(worse.unseen), better.without_place(better.unseen)
    fault = f"{_leaves(worse)} {_named(many, 'unseen')} with no place under a king"
    return Contrast(2 * (len(many) - len(few)), fault, _that("leaves", few, better), _KEEP_ROOM)


def _big_step(worse: Choice, better: Choice) -> Contrast | None:
    if not worse.card or worse.kills:
        return None
    many, few = worse.shut_out(worse.unseen), () if better.kills else better.shut_out(better.unseen)
    ranks = worse.view[worse.target][-1].rank - worse.card.rank
    fault = f"drops {count(ranks, 'rank')}, shutting out {_named(many, 'unseen')}"
    merit = "" if better.kills else _that("shuts out", few, better)
    return Contrast(0.65 * (len(many) - len(few)), fault, merit, _SMALL_STEPS)


def _early_kill(worse: Choice, better: Choice) -> Contrast | None:
    if not worse.kills or worse.target not in better.living:
        return None
    takes = tuple(card for card in better.unseen if fits(card, better.living[worse.target]))
    fault = f"kills {worse.view[worse.target][0]} early, closing a column that {_named(takes, 'unseen')} could use"
    merit = "the kill can wait" if worse.target in better.kills_in_hand else "it stays open"
    return Contrast(0.25 * len(takes), fault, merit, _KEEP_ROOM)


def _few_followers(worse: Choice, better: Choice) -> Contrast | None:
    if not worse.card or worse.kills or worse.target not in better.living:
        return None
    few, many = (each.followers(worse.target) for each in (worse, better))
    if not few or len(many) <= len(few):
        return None
    fault = f"nearly blocks that column: only {_named(few, 'more')} can follow it"
    weight = 4 * (_ENOUGH_FOLLOWERS - len(few)) * (1 - len(few) / len(many))
    return Contrast(weight, fault, f"then {len(many)} can go there", _KEEP_ROOM)


def _too_soon(worse: Choice, better: Choice) -> Contrast | None:
    if not worse.card or better.card or not better.draws or better.is_full:
        return None
    task = "Think whether you have to decide yet."
    return Contrast(4, "decides too soon, while a free cell makes a draw safe", "", task)


COMPARISONS = (
    _risky_draw,
    _king_out_of_reach,
    _kill_given_up,
    _fewer_killers,
    _run_broken,
    _run_not_built,
    _reserve_stuck,
    _reserve_shut_out,
    _reserve_blocked,
    _unseen_too_high,
    _unseen_without_place,
    _big_step,
    _early_kill,
    _few_followers,
    _too_soon,
)
