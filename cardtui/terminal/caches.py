"""The size of the caches that drawing uses, which suits one player unless a server has asked for more."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")

screens = 1
"""How many different screens the caches should hold. Set it before the code that draws is imported."""


def drawing_cache(size_for_one: int) -> Callable[[Callable[..., T]], _lru_cache_wrapper[T]]:
    return lru_cache(maxsize=size_for_one * screens)
