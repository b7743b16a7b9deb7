"""An option whose value says which options of another algorithm to vary, and over what."""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Unpack

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import exact, listed, quoted

from .nested import SchemeOption
from .options import Choice, Display, Integer, Number, Option, Switch
from .scheme import Scheme
from .weka_names import with_both_names

MAX_SETTINGS = 10_000
_EXAMPLE = tr(
    'Write "C 0.1 0.5 5" for five values of -C from 0.1 to 0.5, or list them as in "C 0.1,0.25,0.5".'
)


@dataclass(frozen=True)
class ValueRange:
    """`steps` evenly spaced values. `high` may be "A" or "I", the count of attributes or instances."""

    key: str
    low: float
    high: float | str
    steps: int
    rounded: bool = False

    def __str__(self) -> str:
        high = self.high if isinstance(self.high, str) else exact(self.high)
        return f"{self.key} {exact(self.low)} {high} {self.steps}" + " R" * self.rounded


@dataclass(frozen=True)
class ValueList:
    """Values as the varied option's `text` writes them."""

    key: str
    values: tuple[str, ...]

    def __str__(self) -> str:
        # The comma after a lone value keeps one of several words from being read as a range.
        return f"{self.key} {','.join(self.values)}" + "," * (len(self.values) == 1)


Search = ValueRange | ValueList


class SearchList(Option[tuple[Search, ...]]):
    """Any number of searches, each after the same flag, over the scheme in the option named `over`.

    A search's `key` is one of `searchable(scheme)`.
    """

    def __init__(self, flag: str, label: str, help: str, over: str, **display: Unpack[Display]) -> None:
        super().__init__(flag, (), label, help, **display)
        self.over = over

    def parse(self, text: str) -> tuple[Search, ...]:
        return tuple(_search(part) for part in text.split(";") if part.strip())

    def text(self, value: tuple[Search, ...]) -> str:
        return "; ".join(map(str, value))

    def checked(self, value: Any) -> tuple[Search, ...]:
        items = [value] if isinstance(value, str | Search) else value
        return tuple(search for item in items for search in self.parse(str(item)))

    def read(self, flag: str, text: str, earlier: tuple[Search, ...] | None) -> tuple[Search, ...]:
        return (*(earlier or ()), *self.parse(text))

    def write(self, value: tuple[Search, ...], full: bool) -> list[str]:
        return [word for search in value for word in (self.flag, str(search))]


def searchable(scheme: Scheme) -> dict[str, Option[Any]]:
    """The numbers, choices and switches of a scheme, by key.

    A key is the flag without its dash, or the option's name where it has no one flag. `W.C` is
    the option `C` of the scheme that is nested under `W`.
    """
    found: dict[str, Option[Any]] = {}
    for option in scheme.plugin.options().values():
        if isinstance(option, Number | Integer | Choice | Switch):
            found[_key(option)] = option
        elif isinstance(option, SchemeOption):
            inner = searchable(scheme.value(option.name))
            found |= {f"{_key(option)}.{key}": nested for key, nested in inner.items()}
    return found


def key_of(scheme: Scheme, path: str) -> str:
    """The key for a dotted path of keys or names, ours or Weka's, as in `kernel.gamma`. An unknown part stays."""
    head, _, rest = path.partition(".")
    options = scheme.plugin.options()
    by_name = {name.replace("_", ""): option for name, option in options.items()}
    by_name |= {scheme.plugin.weka_name(name).lower(): option for name, option in options.items()}
    by_key = {_key(option): option for option in options.values()}
    option = by_key.get(head) or options.get(head) or by_name.get(head.lower())
    if head and isinstance(option, SchemeOption) and rest:
        return f"{_key(option)}.{key_of(scheme.value(option.name), rest)}"
    return _key(option) if head and option and not rest else path


def label_of(scheme: Scheme, key: str) -> str:
    """What to call one of `searchable(scheme)`: our label, Weka's name, and whose it is if it is nested."""
    holder = holder_of(scheme, key)
    label = with_both_names(holder.plugin, searchable(scheme)[key].name)
    return f"{holder.title}: {label}" if "." in key else label


def suggested_values(option: Option[Any]) -> str:
    """A list to start from: every choice, or numbers on both sides of the default."""
    if isinstance(option, Choice):
        return ",".join(word or value for value, word in option.choices.items())
    if isinstance(option, Switch):
        return "off,on"
    values = []
    for factor in (0.2, 0.5, 1, 2, 5, 10):
        number = float(f"{(option.default if option.default > 0 else 1) * factor:.6g}")
        with suppress(WorkbenchError):
            values.append(
                option.text(option.checked(round(number) if isinstance(option, Integer) else number))
            )
    return ",".join(dict.fromkeys(values))


def values_of(search: Search, scheme: Scheme, attributes: int, instances: int) -> list[Any]:
    """The distinct values to try, each checked by the option that it is for."""
    options = searchable(scheme)
    if (option := options.get(search.key)) is None:
        advice = (
            tr("It has {options}.", options=listed(list(options), 20))
            if options
            else tr("Choose a classifier that has some.")
        )
        raise WorkbenchError(
            tr("{title} has no number or choice {key} to vary.", title=scheme.title, key=quoted(search.key)),
            advice,
        )
    values: list[Any]
    if isinstance(search, ValueList):
        states = {"on": True, "off": False} if isinstance(option, Switch) else {}
        values = [states.get(text.lower(), text) for text in search.values]
    else:
        high = {"A": attributes, "I": instances}[search.high] if isinstance(search.high, str) else search.high
        step = (max(high, search.low) - search.low) / max(search.steps - 1, 1)
        # Twelve digits drop the noise of adding steps, which makes 0.30000000000000004.
        values = [float(f"{search.low + step * number:.12g}") for number in range(search.steps)]
        if search.rounded or isinstance(option, Integer):
            values = [math.floor(value + 0.5) for value in values]
    return list(dict.fromkeys(map(option.checked, values)))


def with_value(scheme: Scheme, key: str, value: Any) -> Scheme:
    """The scheme with the option of this key set."""
    head, _, rest = key.partition(".")
    name = _name(scheme, head)
    return scheme.with_options(**{name: with_value(scheme.value(name), rest, value) if rest else value})


def holder_of(scheme: Scheme, key: str) -> Scheme:
    """The scheme, perhaps a nested one, that the option of this key belongs to."""
    head, _, rest = key.partition(".")
    return holder_of(scheme.value(_name(scheme, head)), rest) if rest else scheme


def _name(scheme: Scheme, key: str) -> str:
    return next(name for name, option in scheme.plugin.options().items() if _key(option) == key)


def _key(option: Option[Any]) -> str:
    return option.flag.lstrip("-") or option.name


def _search(text: str) -> Search:
    key, *words = text.split()
    key = key.lstrip("-")
    if len(words) == 1 or "," in text:
        values = tuple(value.strip() for value in " ".join(words).split(",") if value.strip())
        if key and values:
            return ValueList(key, values)
    rounded = words[3:] == ["R"]
    try:
        first, last, count = words[:3] if rounded else words
        low, high, steps = float(first), last if last in ("A", "I") else float(last), float(count)
    except ValueError:
        raise WorkbenchError(
            tr("The search {text} cannot be read.", text=quoted(text.strip())), _EXAMPLE
        ) from None
    if not math.isfinite(low) or not (isinstance(high, str) or low <= high < math.inf):
        raise WorkbenchError(
            tr("The search {text} must go from a lower to a higher number.", text=quoted(text.strip())),
            _EXAMPLE,
        )
    if not (steps.is_integer() and 1 <= steps <= MAX_SETTINGS):
        raise WorkbenchError(
            tr(
                "The search {text} must end in a count of values from 1 to {limit:,}.",
                text=quoted(text.strip()),
                limit=MAX_SETTINGS,
            ),
            _EXAMPLE,
        )
    return ValueRange(key, low, high, int(steps), rounded)
