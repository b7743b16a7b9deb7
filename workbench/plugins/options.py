"""An algorithm's options. Each is declared once, and forms, flags and docs come from that."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import Any, Generic, Self, TypedDict, TypeVar, Unpack, overload

from workbench.data import Schema
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import exact, joined, listed, quoted

T = TypeVar("T")


class Display(TypedDict, total=False):
    advanced: bool
    only_if: Callable[[Any], bool] | None
    weka: str


class Option(Generic[T]):
    """A class attribute of a plugin, which reads as its value on an instance.

    `flag` sets it in a scheme, in place of the `default`. Forms show its `label`, and the sentence `help`.
    An `advanced` option comes last in the form, and stays out of the scheme's text at its default.
    `only_if` takes the plugin and says whether the option has any effect with the other values.
    `weka` is its name in Weka's object editor, after "!" for a switch that means the opposite there.
    A "/" parts the names where Weka has several for the one option.
    A subclass needs `parse`, and `text` unless `str` will do; it then gets a text field in forms.

    >>> class Word(Option):
    ...     def parse(self, text):
    ...         return text.lower()
    >>> class Greeter(Plugin):
    ...     word = Word("-W", "hello", "Word", "What to say.")
    >>> Greeter().word, Greeter(word="Hi").word
    ('hello', 'hi')
    """

    may_end_bare = False
    """Weka writes its flag without a value where that is empty, as the last word."""

    def __init__(
        self,
        flag: str,
        default: T,
        label: str,
        help: str,
        *,
        advanced: bool = False,
        only_if: Callable[[Any], bool] | None = None,
        weka: str = "",
    ) -> None:
        self.name = ""
        self.flag = flag
        self.label = label
        self.help = help
        self.advanced = advanced
        self.only_if = only_if
        self.weka = weka
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, plugin: None, owner: type) -> Self: ...
    @overload
    def __get__(self, plugin: object, owner: type) -> T: ...
    def __get__(self, plugin: object, owner: type) -> Self | T:
        # A value that was given is in the instance's __dict__, which Python looks at first.
        return self if plugin is None else self.default

    @property
    def default(self) -> T:
        return self._default

    @property
    def flags(self) -> dict[str, bool]:
        """Each flag that sets this option, and whether a value follows it."""
        return {self.flag: True}

    def parse(self, text: str) -> T:
        raise NotImplementedError

    def text(self, value: T) -> str:
        return str(value)

    def checked(self, value: Any) -> T:
        """The value in its proper type, or an error that says what is allowed."""
        return self.parse(value) if isinstance(value, str) else value

    def read(self, flag: str, text: str, earlier: T | None) -> T:
        """The value after meeting `flag` in a scheme. `earlier` is set where a flag repeats."""
        if earlier is not None:
            raise WorkbenchError(tr("The flag {flag} is given twice.", flag=flag))
        return self.parse(text)

    def write(self, value: T, full: bool) -> list[str]:
        """The words for a scheme's text. `full` asks for the full names of nested schemes."""
        return [self.flag, self.text(value)]

    def bound(self, value: T, schema: Schema) -> T:
        """The value with attribute positions turned into names."""
        return value

    def refusal(self, value: object, allowed: str) -> WorkbenchError:
        return WorkbenchError(
            tr(
                "{label} ({flag}) must be {allowed}, not {value}.",
                label=self.label,
                flag=self.flag,
                allowed=allowed,
                value=quoted(str(value)),
            )
        )


class Switch(Option[bool]):
    """On or off. Its flag turns it away from its default.

    >>> Switch("-U", True, "Prune", "Cuts back branches that do not help.").write(False, full=False)
    ['-U']
    """

    @property
    def flags(self) -> dict[str, bool]:
        return {self.flag: False}

    def checked(self, value: Any) -> bool:
        if value not in (True, False):
            raise self.refusal(value, tr("on or off"))
        return bool(value)

    def text(self, value: bool) -> str:
        return "on" if value else "off"

    def read(self, flag: str, text: str, earlier: bool | None) -> bool:
        return not self.default

    def write(self, value: bool, full: bool) -> list[str]:
        return [] if value == self.default else [self.flag]


class _Bounded(Option[T]):
    """`low` and `high` are allowed themselves. `above` is a lower bound that is not.

    `low_means` is what forms show for `low` where that stands for something, as -1 for no limit.
    """

    noun = tr("a number")

    def __init__(
        self,
        flag: str,
        default: T,
        label: str,
        help: str,
        *,
        low: float = -math.inf,
        high: float = math.inf,
        above: float | None = None,
        low_means: str = "",
        **display: Unpack[Display],
    ) -> None:
        super().__init__(flag, default, label, help, **display)
        self.low, self.high, self.above = low, high, above
        self.low_means = low_means

    @property
    def allowed(self) -> str:
        limits = [tr("above {limit}", limit=exact(self.above))] if self.above is not None else []
        limits += [tr("at least {limit}", limit=exact(self.low))] if math.isfinite(self.low) else []
        limits += [tr("at most {limit}", limit=exact(self.high))] if math.isfinite(self.high) else []
        return tr("{number}, {limits}", number=self.noun, limits=joined(limits)) if limits else self.noun

    def parse(self, text: str) -> T:
        return self.checked(text)

    def _number(self, value: Any) -> float:
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        too_low = self.above is not None and number <= self.above
        if too_low or not (math.isfinite(number) and self.low <= number <= self.high):
            raise self.refusal(value, self.allowed)
        return number


class Number(_Bounded[float]):
    """A finite number.

    >>> Number("-R", 0.1, "Rate", "How far each step goes.", above=0, high=1).parse("0.5")
    0.5
    """

    def checked(self, value: Any) -> float:
        return self._number(value)

    def text(self, value: float) -> str:
        return exact(value)


class Integer(_Bounded[int]):
    """A whole number of 32 bits, as in Weka.

    >>> Integer("-I", 100, "Trees", "More trees are steadier.", low=1).parse("20")
    20
    """

    noun = tr("a whole number")

    def checked(self, value: Any) -> int:
        number = self._number(value)
        if not number.is_integer():
            raise self.refusal(value, self.allowed)
        if abs(number) >= 2**31:
            raise self.refusal(value, tr("within {limit:,} of 0", limit=2**31 - 1))
        return int(number)


class Choice(Option[str]):
    """One of a few named values.

    `choices` maps each value, which the form shows `translated`, to the word that follows `flag`. With no
    `flag`, it maps each value to a flag of its own, and the default to "".

    >>> Choice("-R", "mean", "Rule", "How to combine.", {"mean": "AVG", "median": "MED"}).parse("MED")
    'median'
    """

    def __init__(
        self,
        flag: str,
        default: str,
        label: str,
        help: str,
        choices: Mapping[str, str],
        **display: Unpack[Display],
    ) -> None:
        super().__init__(flag, default, label, help, **display)
        self.choices = dict(choices)

    @property
    def flags(self) -> dict[str, bool]:
        return {self.flag: True} if self.flag else {word: False for word in self.choices.values() if word}

    def parse(self, text: str) -> str:
        for value, word in self.choices.items():
            if text.lower() in (word.lower(), value.lower()):
                return value
        words = [word or value for value, word in self.choices.items()]
        raise self.refusal(text, tr("one of {choices}", choices=listed(words, 12)))

    def checked(self, value: Any) -> str:
        return value if value in self.choices else self.parse(str(value))

    def read(self, flag: str, text: str, earlier: str | None) -> str:
        if self.flag:
            return super().read(flag, text, earlier)
        if earlier is not None and self.choices[earlier] != flag:
            raise WorkbenchError(
                tr(
                    "The flags {choice} and {flag} cannot be used together.",
                    choice=self.choices[earlier],
                    flag=flag,
                )
            )
        return next(value for value, word in self.choices.items() if word == flag)

    def write(self, value: str, full: bool) -> list[str]:
        return [word for word in (self.flag, self.choices[value]) if word]


class Text(Option[str]):
    """Free text.

    >>> Text("-N", "ID", "Name", "What to call the new attribute.").parse("row")
    'row'
    """

    def parse(self, text: str) -> str:
        return text

    def checked(self, value: Any) -> str:
        return self.parse(str(value))
