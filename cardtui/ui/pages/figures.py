"""Figures as pages show them."""


def clock(seconds: float) -> str:
    """`3:07`, or `1:03:07`."""
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
