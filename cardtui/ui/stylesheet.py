"""A stylesheet that parses each piece of CSS once for each theme, however many apps the process runs."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.css.types import CSSLocation
from textual.widget import Widget

from cardtui.ui.theme import PAGE_STYLES

_Parsed = dict[tuple[str, bool, int, str], list[RuleSet]]


@lru_cache(maxsize=16)
def _parsed_with(variables: tuple[tuple[str, str], ...]) -> _Parsed:
    return {}


def read_page_styles(stylesheet: Stylesheet) -> None:
    """If a screen found them missing, Textual would read them after styling it, and then parse every source anew."""
    for path in PAGE_STYLES:
        if not stylesheet.has_source(str(path)):
            stylesheet.read(path)


class SharedStylesheet(Stylesheet):
    def __init__(self) -> None:
        super().__init__()
        self._parsed: _Parsed = {}

    def set_variables(self, variables: dict[str, str]) -> None:
        super().set_variables(variables)
        self._parsed = _parsed_with(tuple(variables.items()))

    @property
    def rules_map(self) -> dict[str, list[RuleSet]]:
        # Asking for the rules first parses a file that has just been read. Textual would style one widget without it.
        return super().rules_map if self.rules else {}

    def reparse(self) -> None:
        # Textual would parse into a new stylesheet of its own class.
        self.parse()

    def prepare_for(self, widget: type[Widget]) -> None:
        """Parse a widget's default CSS before the first such widget is mounted."""
        for base in widget.__mro__:
            if css := vars(base).get("DEFAULT_CSS"):
                scope = base.__name__ if vars(base).get("SCOPED_CSS", True) else ""
                self._parse_rules(css, ("", base.__name__), is_default_rules=True, scope=scope)

    def _parse_rules(
        self, css: str, read_from: CSSLocation, is_default_rules: bool = False, tie_breaker: int = 0, scope: str = ""
    ) -> list[RuleSet]:
        key = css, is_default_rules, tie_breaker, scope
        if key not in self._parsed:
            if tie_breaker:
                # The tie breaker changes with each deeper subclass of a widget, and Textual would parse it all again.
                rules = self._parse_rules(css, read_from, is_default_rules, 0, scope)
                self._parsed[key] = [replace(rule, tie_breaker=tie_breaker) for rule in rules]
            else:
                self._parsed[key] = super()._parse_rules(css, read_from, is_default_rules, 0, scope)
        return self._parsed[key]
