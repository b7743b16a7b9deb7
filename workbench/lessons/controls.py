"""A lesson's controls, declared as its fields and methods."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeVar

from workbench.language import translated
from workbench.language.figures import with_local_figures

Value = TypeVar("Value")
Method = TypeVar("Method", bound=Callable[..., Any])
Condition = Callable[[Any], bool]


@dataclass(frozen=True)
class Control:
    """`options` gives the text of each value, for the lesson as it is set. `when` says whether it is shown."""

    kind: Literal["slider", "player", "choice", "switch", "words", "action"]
    label: str
    hint: str
    options: Callable[[Any], Mapping[Any, str]] = lambda lesson: {}
    when: Condition | None = None

    def is_shown(self, lesson: object) -> bool:
        return self.when is None or self.when(lesson)


def slider(
    label: str,
    default: Value,
    values: Iterable[Value],
    hint: str,
    text: Callable[[Any], str] = "{:,g}".format,
    play: bool = False,
    when: Condition | None = None,
) -> Value:
    """Stops at each of `values`. With `play` it has a button that steps through them."""
    options = {value: with_local_figures(text(value)) for value in values}
    return _field(Control("player" if play else "slider", label, hint, lambda _: options, when), default)


def choice(
    label: str,
    default: Value,
    options: Mapping[Value, str] | Callable[[Any], Mapping[Value, str]],
    hint: str,
    when: Condition | None = None,
) -> Value:
    return _field(
        Control("choice", label, hint, options if callable(options) else lambda _: options, when), default
    )


def by_name(names: Iterable[str]) -> dict[str, str]:
    """The options of a choice among `translatable` names."""
    return {name: translated(name) for name in names}


def switch(label: str, default: bool, hint: str, when: Condition | None = None) -> bool:
    return _field(Control("switch", label, hint, when=when), default)


def words(label: str, default: str, hint: str, when: Condition | None = None) -> str:
    """A line of text to type."""
    return _field(Control("words", label, hint, when=when), default)


def action(label: str, hint: str, when: Condition | None = None) -> Callable[[Method], Method]:
    """A button for a method that returns the changed lesson. It runs on the window's thread."""

    def mark(method: Method) -> Method:
        method.control = Control("action", label, hint, when=when)  # type: ignore[attr-defined]
        return method

    return mark


def controls_of(lesson: Any) -> dict[str, Control]:
    """By the name of the field or method, in the order declared."""
    settings = {each.name: each.metadata["control"] for each in fields(lesson) if each.metadata}
    members = vars(type(lesson)).items()
    return settings | {name: member.control for name, member in members if hasattr(member, "control")}


def _field(control: Control, default: Value) -> Value:
    return field(default=default, metadata={"control": control})
