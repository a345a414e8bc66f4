"""What the two status lines say at the table: the news, and what to do or what a drop would do."""

from __future__ import annotations

from cardtui.engine.words import listed
from cardtui.ui.play.controls import Controls
from cardtui.ui.play.sitting import Sitting
from cardtui.ui.play.status import Guide, StatusText

_WAYS_BACK = "Mend it; or {undo} takes back one move, and {undo-turn} the whole turn."
_MOST_NUMBERS_LISTED = 6


def outlook(sitting: Sitting) -> tuple[bool | None, str]:
    """The validator's word on dropping the held cards where the cursor or the pointer is."""
    grip, pointer = sitting.grip, sitting.pointer
    aimed = pointer.over if pointer.dragging else grip.cursor
    if aimed and not pointer.dragging and grip.joins(aimed):
        return True, f"{{select}} or a click adds {aimed.card} to what you hold."
    return grip.outlook(aimed) if grip.held and aimed else (None, "")


def status_lines(controls: Controls, suits: bool | None, preview: str, width: int) -> list[StatusText]:
    sitting = controls.sitting
    status, grip = sitting.status, sitting.grip
    guide, news = _guide(controls, suits, preview, width), list[str]()
    if grip.held and not status.news:
        news = [_holding(sitting, width)]
    elif grip.carried and status.news and status.ink == "text" and not sitting.is_behind:
        longer = sitting.keymap.fill(f"{status.news[-1]} {_where(sitting)}")
        news = [longer] if len(longer) <= width else []
    elif guide.text and status.ink == "bad" and any(guide.text in text for text in status.news):
        guide = _after_refusal(sitting, width)
    lines = status.lines(guide, width, news)
    if trouble := sitting.trouble:
        guide_matters = not status.pinned and (not status.news or (status.read and guide.text))
        return [lines[-1] if guide_matters else lines[0], StatusText(trouble, "bad")]
    return lines


def _after_refusal(sitting: Sitting, width: int) -> Guide:
    """In place of a guide that would repeat it."""
    if sitting.grip.held:
        return Guide(_holding(sitting, width))
    return Guide(_WAYS_BACK if sitting.layout.long_turns else "")


def _guide(controls: Controls, suits: bool | None, preview: str, width: int) -> Guide:
    sitting = controls.sitting
    chair, grip, view, status = sitting.chair, sitting.grip, sitting.tableau.view, sitting.status
    if controls.finder.typing:
        return Guide(controls.finder.words, "accent", urgent=True)
    if sitting.is_behind or controls.aids.warned:
        return Guide()
    if (lesson := chair.table.lesson) and lesson.finished:
        return Guide("Tutorial complete. {new} starts a real game.", "good", urgent=True)
    if view.outcome:
        return Guide(view.outcome.reason, "accent", urgent=True)
    if sitting.company and (news_of_the_others := sitting.company.guide()):
        return news_of_the_others
    if grip.held:
        return _while_holding(sitting, suits, preview, width)
    if warning := sitting.layout.warning(view):
        return Guide(warning, "bad", urgent=True)
    if status.read and (detail := sitting.layout.describe(view, grip.cursor)):
        return Guide(detail, urgent=not sitting.hints.showing)
    if chair.sitting_out and chair.seated:
        out = "You win!" if chair.result == "won" else "You are out."
        skip = ", or press {skip} to skip the rest" if chair.table.people_are_out else ""
        return Guide(f"{out} Watch the others finish{skip}.", "accent", urgent=True)
    if sitting.hints.showing:
        return Guide()
    if not chair.to_move:
        return Guide(sitting.layout.waiting_for(view))
    if grip.marked:
        return Guide("{select} or a left click on a marked card moves them all.")
    prompt = _prompt(sitting)
    # What the others did is on the table too. A prompt longer than a line is a list of faults.
    outweighs_news = chair.rules.seats > 1 or len(sitting.keymap.fill(prompt)) > width
    outweighs_news = outweighs_news or bool(sitting.layout.finishing_moves(view))
    return Guide(prompt, urgent=status.ink == "text" and outweighs_news)


def _prompt(sitting: Sitting) -> str:
    if sitting.chair.table.lesson:
        return "Follow the two lines at the top. {hint} shows you the move."
    return sitting.layout.prompt(sitting.tableau.view)


def _while_holding(sitting: Sitting, suits: bool | None, preview: str, width: int) -> Guide:
    status = sitting.status
    if not status.read and status.ink != "text":
        return Guide(_holding(sitting, width))
    if suits is not None:
        return Guide(preview, "good" if suits else "bad", urgent=True)
    if sitting.grip.doubt and not sitting.pointer.dragging:
        return Guide(sitting.grip.doubt, "accent", urgent=True)
    if status.news or sitting.layout.forced(sitting.tableau.view):
        return Guide()
    return Guide("Drop it here to put it back.")


def _holding(sitting: Sitting, width: int) -> str:
    grip = sitting.grip
    name = sitting.layout.name_of(grip.held)
    if sitting.pointer.dragging:
        return f"Carrying {name}. {'Let go on a lit place.' if grip.numbered else 'It fits nowhere now.'}"
    said = sitting.keymap.fill(f"Holding {name}. {_where(sitting)}")
    if not sitting.layout.forced(grip.view):
        for way_back in ("{cancel}, or a click on it, puts it back.", "{cancel} puts it back."):
            if len(longer := sitting.keymap.fill(f"{said} {way_back}")) <= width:
                return longer
    return said


def _where(sitting: Sitting) -> str:
    grip = sitting.grip
    if own_words := sitting.layout.how_to_drop(grip.view, grip.carried):
        return own_words
    numbers = sorted(filter(None, grip.numbered.values()), key=grip.keys.find)
    if not numbers:
        return "It fits nowhere now."
    keys = listed(numbers, "or") if len(numbers) <= _MOST_NUMBERS_LISTED else "a lit number"
    return f"Press {keys}, or click a place."
