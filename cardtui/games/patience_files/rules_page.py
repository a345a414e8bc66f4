"""The rules for players, in Markdown, written from a patience's parts."""

from collections.abc import Iterator

from cardtui.engine.words import count, listed
from cardtui.games.patience.geometry import marks_next_cards
from cardtui.games.patience.parts import RESERVE, UNDER_THE_RESERVE, Build, Empty, Goal, Lift, Start
from cardtui.games.patience.piles import Piles
from cardtui.games.patience_files.definition import DECK, Definition

_BUILDS = {
    Build.DOWN_IN_ALTERNATE_COLOURS: "and of the other colour: `9♥ 8♠ 7♦`",
    Build.DOWN_IN_SUIT: "and of the same suit: `9♥ 8♥ 7♥`",
    Build.DOWN_IN_ANY_SUIT: "in any suit: `9♥ 8♦ 7♠`",
}
_EMPTIES = {
    Empty.ANYTHING: "takes any card",
    Empty.KINGS_ONLY: "takes only a king",
    Empty.NOTHING: "stays empty",
}
_RUN = "Cards that lie on one another by that rule form a **run**."
_LIFTS = {
    Lift.TOP_CARD: "Only the top card of a column can move.",
    Lift.RUN: f"{_RUN} A run at the end of a column may move as one, and so may any tail of it.",
    Lift.RUN_THROUGH_CELLS: f"{_RUN} A run may move as one if there is room to move it card by card.",
    Lift.RUN_IN_SUIT: "Cards that go down in one suit form a **run**. Only a run may move as one.",
    Lift.ANY_FACE_UP: "Any face-up card can move, and takes along all that lies on it, in whatever order.",
}
_MARKDOWN_SIGNS = str.maketrans("[]<>_", "()() ", "*`#\\")
"""A title and a blurb are a player's text, so the signs that Markdown would act on are replaced or dropped."""


def rules_page(definition: Definition) -> str:
    piles = Piles(definition.patience)
    title, blurb = (text.translate(_MARKDOWN_SIGNS) for text in (definition.title, definition.blurb))
    decks = "one deck" if piles.patience.decks == 1 else "two decks"
    opening = f"{title} is a patience (a solitaire game) for {decks}. {blurb}".strip()
    sections = {"The table": _table(piles), "Play": _play(piles), "Advice": _advice(piles)}
    table, play, advice = (
        f"## {heading}\n\n" + "\n".join(f"- {line}" for line in lines) for heading, lines in sections.items()
    )
    return (
        "\n\n".join([f"# {title}", opening, table, play, f"## Winning and losing\n\n{_ending(piles)}", advice]) + "\n"
    )


def _table(piles: Piles) -> Iterator[str]:
    patience, deal = piles.patience, piles.patience.deal
    ups, downs = ([deal.count(name) for name in kind] for kind in (piles.columns, piles.downs))
    hidden = f" Beneath them, face down: {_per_column(downs)}." if downs else ""
    kings = " Each king is dealt to the bottom of his column." if patience.kings_under else ""
    yield f"{count(len(ups), '**column**', '**columns**')}. Face up: {_per_column(ups)}.{hidden}{kings}"
    if piles.cells:
        filled = sum(name in deal for name in piles.cells)
        start = f" The deal fills {filled}." if filled else ""
        yield f"{count(patience.cells, '**cell**', '**cells**')}. A cell holds any one card.{start}"
    if piles.reserve:
        cards = deal.count(RESERVE) + deal.count(UNDER_THE_RESERVE)
        yield f"A **reserve** of {count(cards, 'card')}, with its top card face up."
    if piles.foundations:
        yield f"{len(piles.foundations)} **foundations**. {_foundations(patience.start)} A card on one is **home**."
    if piles.stock:
        at_home = {Start.ACES: len(piles.foundations), Start.DEALT: 1}.get(patience.start, 0)
        yield f"The **stock** holds the other {count(patience.decks * DECK - len(deal) - at_home, 'card')}, face down."


def _per_column(numbers: list[int]) -> str:
    return f"{count(numbers[0], 'card')} in each" if len(set(numbers)) == 1 else f"{listed(numbers)} cards"


def _foundations(start: Start) -> str:
    if start is Start.DEALT:
        rises = "Each rises in one suit from the base, and the ace follows the king."
        return f"The first card goes on one, and its rank is the **base**. {rises}"
    return f"Each rises in one suit, from ace to king{', and starts with its ace' if start is Start.ACES else ''}."


def _play(piles: Piles) -> Iterator[str]:
    patience, (_, build, lift, empty) = piles.patience, piles.patience.columns
    assert build
    corner = " A king goes on an ace." if patience.wraps else ""
    yield f"A column takes a card that is one rank lower {_BUILDS[build]}.{corner}"
    yield _LIFTS[lift] + (f" {_limit(piles)}" if lift is Lift.RUN_THROUGH_CELLS else "")
    if piles.reserve:
        yield f"The reserve fills an empty column by itself. Once it is gone, an empty column {_EMPTIES[empty]}."
    else:
        yield f"An empty column {_EMPTIES[empty]}."
    if piles.downs:
        yield "A face-down card turns up by itself once it is uncovered."
    if piles.stock:
        yield _draw(piles)
    others = {
        "a card in a cell": piles.cells,
        "the top of the waste": piles.waste,
        "the top of the reserve": piles.reserve,
    }
    places = {"a column": piles.columns, "a free cell": piles.cells, "a foundation": piles.foundations}
    sources = listed(["The top card of a column", *(words for words, kind in others.items() if kind)], "or")
    if len(piles.sources) > len(piles.columns) or piles.foundations:
        yield f"{sources} may go to {listed((words for words, kind in places.items() if kind), 'or')}."
    if piles.foundations:
        yield "A card cannot come back from a foundation."
    else:
        yield "A run from king to ace in one suit, at the end of a column, goes **home** by itself."
    if marks_next_cards(piles):
        yield "A `↑` marks each card that is the next for its foundation."


def _limit(piles: Piles) -> str:
    length = "the number of free cells plus one" if piles.cells else "one"
    doubled = ", doubled for each empty column other than the one that it goes to"
    return f"So its length may be {length}{doubled if piles.patience.columns.empty is Empty.ANYTHING else ''}."


def _draw(piles: Piles) -> str:
    stock = piles.patience.stock
    assert stock
    if stock.onto_columns:
        return "A **draw** puts a card on each column, from the first, while the stock lasts. Columns may be empty."
    turns = f"A **draw** turns {count(stock.draw, 'card')} from the stock onto the **waste**."
    if stock.passes == 1:
        return f"{turns} You go through the stock only once."
    often = f"You have {stock.passes} passes" if stock.passes else "You may do that as often as you like"
    return f"{turns} Once the stock is empty, a draw turns the waste over. {often}."


def _ending(piles: Piles) -> str:
    text = f"You **win** when all {piles.patience.decks * DECK} cards are home, and **lose** when no move is left."
    if not piles.hides_cards:
        text += ' The title bar says "still winnable" or "not winnable", or "not sure" if cardtui cannot tell.'
    return text


def _advice(piles: Piles) -> Iterator[str]:
    patience, (_, build, lift, empty) = piles.patience, piles.patience.columns
    if piles.downs:
        yield "Turn up the face-down cards as early as you can."
    if piles.reserve:
        yield "Play from the reserve before you play from the waste."
    if patience.goal is Goal.UP_IN_SUIT:
        yield "Look for the cards that the foundations need next, and do not bury them."
    if patience.goal is Goal.WHOLE_RUNS and build is Build.DOWN_IN_ANY_SUIT:
        yield "Build in suit where you can, and on high cards first."
    if lift is Lift.ANY_FACE_UP:
        yield "Before you move a pile, see that no card comes to lie in one column with the card that it must go on."
    if piles.cells:
        yield "Fill a cell only if you can see how it will be emptied."
    if empty is Empty.ANYTHING:
        yield "An empty column gives you room: fill it only for a gain."
    if empty is Empty.NOTHING:
        yield "The last card of a column is a place to build on, and once it has gone, that place is lost."
    if piles.stock and patience.stock and patience.stock.passes:
        yield "Make the moves that help before you draw, because a draw covers cards."
    yield "When two moves look alike, choose the one that leaves you more moves."
