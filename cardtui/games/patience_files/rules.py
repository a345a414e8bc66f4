"""The rules of a patience that is defined by a file."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import ClassVar

from cardtui.games.game import CUSTOM
from cardtui.games.patience.parts import Goal, Patience
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience_files.definition import Definition


class FileRules(PatienceRules):
    """Each file has a subclass of its own."""

    definition: ClassVar[Definition]
    is_own: ClassVar[bool]
    """Whether a player wrote the file. Their records must then carry the rules, since the file may change."""

    def parts(self) -> Patience:
        return self.definition.patience

    def game_fields(self) -> dict[str, object]:
        return {"game": CUSTOM, "rules": json.loads(self.definition.as_json)} if self.is_own else super().game_fields()

    def __reduce__(self) -> tuple[Callable[..., FileRules], tuple[object, ...]]:
        """A server's worker has no class of this name to look up."""
        return _rules_of, (self.name, self.definition, self.is_own)


def rules_class(name: str, definition: Definition, is_own: bool) -> type[FileRules]:
    patience = definition.patience
    rest = "stock" if patience.stock else "home" if patience.goal is Goal.WHOLE_RUNS else "homeS"
    actions = {"draw": 0} if patience.stock else {}
    attributes = {"name": name, "definition": definition, "is_own": is_own, "rest": rest, "actions": actions}
    return type(FileRules.__name__, (FileRules,), attributes)


def _rules_of(name: str, definition: Definition, is_own: bool) -> FileRules:
    return rules_class(name, definition, is_own)()
