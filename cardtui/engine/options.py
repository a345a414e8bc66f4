"""House rules: what may be chosen, and reading what was."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardtui.engine.errors import Unreadable, quoted
from cardtui.engine.words import listed

Value = bool | int | str
Options = Mapping[str, Value]

_SYNONYMS = {"yes": "true", "on": "true", "no": "false", "off": "false", "1": "true", "0": "false"}


def show(value: object) -> str:
    """A value as it is typed after `--set`."""
    return str(value).lower()


def spelled(name: str) -> str:
    """Normalise an option's name: lower case, with hyphens in place of spaces and underscores."""
    return "-".join(name.lower().replace("_", " ").split())


def in_words(value: Value) -> str:
    """A value as a screen shows it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value).replace("-", " ")


class Option(NamedTuple):
    name: str
    default: Value
    choices: tuple[Value, ...]
    help: str

    @property
    def valid(self) -> str:
        """The choices, in words."""
        if len(self.choices) > 5 and all(isinstance(choice, int) for choice in self.choices):
            return f"{self.choices[0]} to {self.choices[-1]}"
        return listed(map(show, self.choices), "or")

    def parse(self, raw: object) -> Value:
        """The choice that a typed or stored value means."""
        text = show(raw).strip().removesuffix(".0")
        for choice in self.choices:
            if raw is not None and show(choice) in (text, _SYNONYMS.get(text)):
                return choice
        raise Unreadable(f"{self.name} cannot be {quoted(raw)}: choose {self.valid}")


def preset_in(presets: Mapping[str, Options], options: Options) -> str:
    """The name of the first preset whose rules are all in force, or ""."""
    return next((name for name, values in presets.items() if values.items() <= options.items()), "")


def resolve(known: Sequence[Option], presets: Mapping[str, Options], raw: Mapping[str, object]) -> dict[str, Value]:
    """The value of every option. A given value overrides a preset's, and a preset's overrides the default."""
    return {option.name: option.default for option in known} | chosen(known, presets, raw)


def chosen(known: Sequence[Option], presets: Mapping[str, Options], raw: Mapping[str, object]) -> dict[str, Value]:
    """The values of only those options that are given, or that a given preset stands for."""
    by_name = {option.name: option for option in known}
    given = {spelled(name): value for name, value in raw.items()}
    values: dict[str, Value] = {}
    if presets and "preset" in given:
        values.update(presets[str(Option("preset", "", tuple(presets), "").parse(given.pop("preset")))])
    for name, value in given.items():
        if name not in by_name:
            names = [*by_name, *(["preset"] if presets else [])]
            valid = f"the options are {listed(names)}" if names else "this game has none"
            raise Unreadable(f"there is no option {quoted(name)}: {valid}")
        values[name] = by_name[name].parse(value)
    return values
