"""A question for the player, as data."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Answer(NamedTuple, Generic[T]):
    label: str
    result: T
    action: str = ""
    """The action whose key picks this answer. That for `cancel` closes the question, which gives None."""
    key: str = ""
    """A key of its own instead."""


class Question(NamedTuple, Generic[T]):
    title: str
    lines: Sequence[str | tuple[str, str]]
    """Text, or text and its ink."""
    choices: Sequence[Answer[T]]
    ink: str = "accent"
    note: str = ""
    chosen: int | None = 0
