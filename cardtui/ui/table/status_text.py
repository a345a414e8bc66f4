"""What the status lines say at the table: the news, and what to do or what a drop would do."""

from __future__ import annotations

from cardtui.engine.words import listed
from cardtui.ui.art.canvas import wrap
from cardtui.ui.table.controls import Controls
from cardtui.ui.table.presenter import TablePresenter
from cardtui.ui.table.status import Prompt, StatusText

_HOW_TO_RECOVER = "Mend it; or {undo} takes back one move, and {undo-turn} the whole turn."
_MOST_NUMBERS_LISTED = 6


def drop_preview(presenter: TablePresenter) -> tuple[bool | None, str]:
    """Whether the held cards can be dropped where the cursor or the pointer is, and what that would do or why not."""
    selection, pointer = presenter.selection, presenter.pointer
    aimed = pointer.over if pointer.dragging else selection.cursor
    if aimed and not pointer.dragging and selection.joins(aimed):
        return True, f"{{select}} or a click adds {aimed.card} to what you hold."
    return selection.preview_drop(aimed) if selection.held and aimed else (None, "")


def status_lines(controls: Controls, fits: bool | None, preview: str, width: int) -> list[StatusText]:
    presenter = controls.presenter
    status, selection = presenter.status, presenter.selection
    prompt, news = _prompt_line(controls, fits, preview, width), list[str]()
    if selection.next_key:
        news = [f"Holding {presenter.layout.text.name_of(selection.held)}."] if selection.held else []
    elif selection.held and not status.news:
        news = [_holding_text(presenter, width)]
    elif selection.is_ready_to_drop and status.news and status.ink == "text" and not presenter.is_behind:
        longer = presenter.keymap.fill(f"{status.news[-1]} {_how_to_drop(presenter)}")
        news = [longer] if len(longer) <= width else []
    elif prompt.text and status.ink == "bad" and any(prompt.text in text for text in status.news):
        prompt = _after_refusal(presenter, width)
    lines = status.lines(prompt, width, news)
    if trouble := presenter.trouble:
        prompt_matters = not status.pinned and (not status.news or (status.is_read and prompt.text))
        warning = [StatusText(row, "bad") for row in wrap(trouble, width)][: len(lines) - 1]
        kept = len(lines) - len(warning)
        return [*(lines[-kept:] if prompt_matters else lines[:kept]), *warning]
    return lines


def _after_refusal(presenter: TablePresenter, width: int) -> Prompt:
    """The prompt to show when the usual one would only repeat the refusal."""
    if presenter.selection.held:
        return Prompt(_holding_text(presenter, width))
    return Prompt(_HOW_TO_RECOVER if presenter.layout.long_turns else "")


def _prompt_line(controls: Controls, fits: bool | None, preview: str, width: int) -> Prompt:
    presenter = controls.presenter
    controller, selection, status = presenter.controller, presenter.selection, presenter.status
    view = presenter.shown.view
    if controls.finder.typing:
        return Prompt(controls.finder.prompt, "accent", urgent=True)
    if selection.next_key:
        return Prompt(selection.next_key.question, "accent", urgent=True)
    if presenter.is_behind or controller.is_grading:
        return Prompt()
    if controller.drill and (grade := controller.drill.grade):
        return Prompt(grade.text, "good" if grade.good else "bad", urgent=True)
    if (tutorial := controller.tutorial) and tutorial.finished:
        return Prompt("Tutorial complete. {new} starts a real game.", "good", urgent=True)
    if view.outcome:
        return Prompt(view.outcome.reason, "accent", urgent=True)
    if presenter.shared_panel and (news_of_the_others := presenter.shared_panel.prompt()):
        return news_of_the_others
    if selection.held:
        return _prompt_while_holding(presenter, fits, preview, width)
    if warning := presenter.layout.text.warning(view):
        return Prompt(warning, "bad", urgent=True)
    if status.is_read and (detail := presenter.layout.text.describe(view, selection.cursor)):
        return Prompt(detail, urgent=not controller.hints.advice)
    if controller.is_spectating and controller.seated:
        out = "You win!" if controller.has_won else "You are out."
        skip = ", or press {skip} to skip the rest" if presenter.actions.is_available("skip") else ""
        return Prompt(f"{out} Watch the others finish{skip}.", "accent", urgent=True)
    if controller.hints.advice:
        return Prompt()
    if not controller.to_move:
        return Prompt(presenter.layout.waiting_for(view))
    if selection.marked:
        return Prompt(presenter.layout.text.prompt_while_marking(view, selection.marked))
    prompt = _usual_prompt(presenter)
    # The others' moves can also be seen on the table, and a prompt longer than a line lists what must be mended.
    outweighs_news = controller.rules.seats > 1 or len(presenter.keymap.fill(prompt)) > width
    outweighs_news = outweighs_news or bool(presenter.layout.finishing_moves(view))
    return Prompt(prompt, urgent=status.ink == "text" and outweighs_news)


def _usual_prompt(presenter: TablePresenter) -> str:
    if presenter.controller.tutorial:
        return "Follow the lines at the top. {hint} shows you the move."
    return presenter.layout.text.prompt(presenter.shown.view)


def _prompt_while_holding(presenter: TablePresenter, fits: bool | None, preview: str, width: int) -> Prompt:
    status = presenter.status
    if not status.is_read and status.ink != "text":
        return Prompt(_holding_text(presenter, width))
    if fits is not None:
        return Prompt(preview, "good" if fits else "bad", urgent=True)
    if presenter.selection.doubt and not presenter.pointer.dragging:
        return Prompt(presenter.selection.doubt, "accent", urgent=True)
    if status.news or presenter.layout.gestures.forced(presenter.shown.view):
        return Prompt()
    return Prompt("Drop it here to put it back.")


def _holding_text(presenter: TablePresenter, width: int) -> str:
    selection = presenter.selection
    name = presenter.layout.text.name_of(selection.held)
    if presenter.pointer.dragging:
        return f"Carrying {name}. {'Let go on a lit place.' if selection.numbered else 'It fits nowhere now.'}"
    text = presenter.keymap.fill(f"Holding {name}. {_how_to_drop(presenter)}")
    if not presenter.layout.gestures.forced(selection.view):
        for way_back in ("{cancel}, or a click on it, puts it back.", "{cancel} puts it back."):
            if len(longer := presenter.keymap.fill(f"{text} {way_back}")) <= width:
                return longer
    return text


def _how_to_drop(presenter: TablePresenter) -> str:
    selection = presenter.selection
    if own_words := presenter.layout.text.how_to_drop(selection.view, selection.carried):
        return own_words
    numbers = sorted(filter(None, selection.numbered.values()), key=selection.keys.find)
    if not numbers:
        return "It fits nowhere now."
    keys = listed(numbers, "or") if len(numbers) <= _MOST_NUMBERS_LISTED else "a lit number"
    return f"Press {keys}, or click a place."


def result_status_lines(presenter: TablePresenter, width: int, shows_reason: bool) -> list[StatusText]:
    """Once the game is over, the status lines hold messages, and the result's reason if it has no room elsewhere."""
    assert presenter.result
    prompt = presenter.shared_panel.urgent_prompt() if presenter.shared_panel else None
    if not prompt and presenter.trouble:
        prompt = Prompt(presenter.trouble, "bad", urgent=True)
    if not prompt and not shows_reason:
        headline = f"{presenter.result.headline} " if presenter.wants_panel else ""
        prompt = Prompt(headline + presenter.result.reason, presenter.result.ink)
    return presenter.status.lines(prompt or Prompt(), width)
