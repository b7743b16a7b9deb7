"""An algorithm's name with its options, which reads and prints as in Weka."""

from __future__ import annotations

from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from workbench.data import Schema
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.limits import MAX_SCHEME_DEPTH, MAX_SCHEME_FLAGS, MAX_SCHEME_LENGTH
from workbench.wording import listed, quoted

from .contracts import Plugin
from .registry import registry
from .words import join_words, split_words

MAX_LENGTH = MAX_SCHEME_LENGTH
# English on purpose: a name for debugging.
_DEPTH = ContextVar("depth of the scheme being parsed", default=0)
NESTED_OPTIONS = "--"
_HARMLESS_FLAGS = {
    "-output-debug-info": False,
    "-do-not-check-capabilities": False,
    "-batch-size": True,
    "-num-decimal-places": True,
    "-num-slots": True,
}


@dataclass(frozen=True)
class Scheme:
    """`name` is the plugin's full name, and `changed` the options that are not at their defaults.

    >>> str(Scheme.parse("J48 -M 5").with_options(confidence=0.1))
    'J48 -C 0.1 -M 5'
    """

    name: str
    changed: tuple[tuple[str, Any], ...] = ()

    @classmethod
    def of(cls, name: str, /, **options: Any) -> Scheme:
        """`Scheme.of("J48", confidence=0.1)`."""
        plugin = registry().find(name)(**options)
        values = ((key, getattr(plugin, key)) for key in plugin.options() if key in options)
        return cls(plugin.name, tuple((key, v) for key, v in values if v != plugin.options()[key].default))

    @classmethod
    def parse(cls, text: str | Scheme, kind: str | None = None) -> Scheme:
        """`Scheme.parse("J48 -C 0.1")`. With `kind`, a plugin of another kind is refused."""
        if isinstance(text, Scheme):
            registry().find(text.name, kind)
            return text
        if len(text) > MAX_LENGTH:
            raise WorkbenchError(
                tr("The scheme is longer than the limit of {limit:,} characters.", limit=MAX_LENGTH)
            )
        words = split_words(text)
        if not words:
            raise WorkbenchError(tr("The scheme is empty."), tr("Give an algorithm's name, such as J48."))
        if _DEPTH.get() > MAX_SCHEME_DEPTH or words.count(NESTED_OPTIONS) > MAX_SCHEME_DEPTH:
            raise WorkbenchError(tr("Schemes nest past the limit of {limit}.", limit=MAX_SCHEME_DEPTH))
        plugin = registry().find(words[0], kind)
        outer = _DEPTH.set(_DEPTH.get() + 1)
        try:
            return cls.of(plugin.name, **_read_flags(plugin, words[1:]))
        finally:
            _DEPTH.reset(outer)

    @property
    def plugin(self) -> type[Plugin]:
        return registry().find(self.name)

    @property
    def title(self) -> str:
        return self.name.rpartition(".")[2]

    def build(self) -> Any:
        """An instance of the plugin, with these options."""
        return self.plugin(**dict(self.changed))

    def value(self, option: str) -> Any:
        return dict(self.changed).get(option, self.plugin.options()[option].default)

    def with_options(self, **options: Any) -> Scheme:
        return Scheme.of(self.name, **{**dict(self.changed), **options})

    def as_in_weka(self, schema: Schema) -> Scheme:
        """With the options that give Weka's figures, in the schemes within it too."""

        def within(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(within, value))
            return value.as_in_weka(schema) if isinstance(value, Scheme) else value

        values = ((name, self.value(name)) for name in self.plugin.options())
        nested = {name: new for name, old in values if (new := within(old)) != old}
        changes = {**nested, **self.build().as_in_weka(schema)}
        return self.with_options(**changes) if changes else self

    def bound(self, schema: Schema) -> Scheme:
        """With each attribute that it picks given by name. Naming an absent one is an error."""
        options = self.plugin.options().items()
        return self.with_options(**{name: option.bound(self.value(name), schema) for name, option in options})

    def words(self, full: bool = False) -> list[str]:
        plugin, changed = self.build(), dict(self.changed)
        groups = [
            option.write(getattr(plugin, name), full)
            for name, option in plugin.options().items()
            if name in changed or not (option.advanced or (option.only_if and not option.only_if(plugin)))
        ]
        # Whatever follows "--" belongs to the nested scheme, so that option comes last.
        groups.sort(key=lambda group: NESTED_OPTIONS in group[2:3])
        name = self.name if full else registry().short_name(self.plugin)
        return [name, *(word for group in groups for word in group)]

    @property
    def full_text(self) -> str:
        return join_words(self.words(full=True))

    def __str__(self) -> str:
        return join_words(self.words())


def _read_flags(plugin: type[Plugin], words: list[str]) -> dict[str, Any]:
    options = {flag: option for option in plugin.options().values() for flag in option.flags}
    takes_value = _HARMLESS_FLAGS | dict(plugin.weka_ignored) | dict.fromkeys(plugin.weka_defaults, True)
    takes_value |= {flag: option.flags[flag] for flag, option in options.items()}
    values: dict[str, Any] = {}
    # Where Weka nests what are plain options here, the plugin ignores the mark between them.
    remaining = (word for word in words if word != NESTED_OPTIONS or word not in plugin.weka_ignored)
    for count, flag in enumerate(remaining):
        if count >= MAX_SCHEME_FLAGS:
            raise WorkbenchError(
                tr(
                    "{title} is given more than the limit of {limit:,} flags.",
                    title=plugin.title(),
                    limit=MAX_SCHEME_FLAGS,
                )
            )
        if flag == NESTED_OPTIONS and flag not in options and not any(remaining):
            break
        if flag not in takes_value:
            known = [known for known in options if known != NESTED_OPTIONS]
            advice = tr("It takes {known}.", known=listed(known, 30)) if known else tr("It has no options.")
            raise WorkbenchError(
                tr("{title} cannot honour the flag {flag}.", title=plugin.title(), flag=quoted(flag)), advice
            )
        text = (
            join_words(remaining)
            if flag == NESTED_OPTIONS
            else next(remaining, "" if flag in options and options[flag].may_end_bare else None)
            if takes_value[flag]
            else ""
        )
        if text is None:
            raise WorkbenchError(
                tr("The flag {flag} of {title} needs a value after it.", flag=flag, title=plugin.title())
            )
        if option := options.get(flag):
            values[option.name] = option.read(flag, text, values.get(option.name))
        elif flag in plugin.weka_defaults:
            _require_default(plugin, flag, text)
    return values


def _require_default(plugin: type[Plugin], flag: str, text: str) -> None:
    declared = plugin.weka_defaults[flag]
    allowed: Sequence[str] = [declared] if isinstance(declared, str) else declared
    if _comparable(text) not in map(_comparable, allowed):
        raise WorkbenchError(
            tr(
                "{title} cannot honour the flag {flag} with the value {text}.",
                title=plugin.title(),
                flag=flag,
                text=quoted(text),
            ),
            tr("It only works as with Weka's default, {allowed}.", allowed=allowed[0]),
        )


def _comparable(text: str) -> object:
    try:
        return float(text)
    except ValueError:
        return text.split()
