"""What makes a page's first opening quick: CSS that is parsed once, and code that is loaded in idle moments."""

from types import SimpleNamespace

from textual.widgets import Input

from cardtui.ui import preload
from cardtui.ui.stylesheet import SharedStylesheet
from tests.ui.virtual_time import VirtualTimeLoop


def rules_for(colour, tie_breaker=0):
    stylesheet = SharedStylesheet()
    stylesheet.set_variables({"ink": colour})
    stylesheet.add_source("Input { color: $ink; }", tie_breaker=tie_breaker)
    return stylesheet.rules


def test_apps_share_parsed_css_only_if_they_have_the_same_theme():
    [red], [same], [blue], [deeper] = rules_for("red"), rules_for("red"), rules_for("blue"), rules_for("red", -2)
    assert red is same and red.styles.color != blue.styles.color
    assert deeper.styles is red.styles and (red.tie_breaker, deeper.tie_breaker) == (0, -2)


def test_nothing_is_loaded_while_input_is_handled_and_no_timer_is_left_at_the_end():
    prepared, queue, loop = [], SimpleNamespace(is_open=False), VirtualTimeLoop()
    task = loop.create_task(preload.preload(SimpleNamespace(rules=[], prepare_for=prepared.append), queue))
    loop.run_to(5)
    assert not prepared
    queue.is_open = True
    loop.run_to(6)
    assert task.result() is None and Input in prepared and not loop.has_timers
    loop.close()
