"""An option whose value is another algorithm."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Unpack

from workbench.errors import WorkbenchError
from workbench.language import tr, translated

from .options import Display, Option
from .scheme import NESTED_OPTIONS, Scheme
from .words import join_words


class SchemeOption(Option[Scheme]):
    """A plugin of the given `kind`, written `-F "Name -A 1"`, or with `trailing` `-W Name -- -A 1`.

    >>> SchemeOption("-W", "J48", "Base", "The learner to wrap.").parse("IBk -K 3").title
    'IBk'
    """

    def __init__(
        self,
        flag: str,
        default: str,
        label: str,
        help: str,
        kind: str = "classifier",
        trailing: bool = False,
        **display: Unpack[Display],
    ) -> None:
        # The registry is still loading when a plugin declares this, so the default is read later.
        super().__init__(flag, Scheme(""), label, help, **display)
        self.kind = kind
        self.trailing = trailing
        self._default_text = default

    @cached_property
    def default(self) -> Scheme:
        return self.parse(self._default_text)

    @property
    def flags(self) -> dict[str, bool]:
        return {self.flag: True, NESTED_OPTIONS: True} if self.trailing else {self.flag: True}

    def parse(self, text: str) -> Scheme:
        return Scheme.parse(text, self.kind)

    def checked(self, value: Any) -> Scheme:
        return Scheme.parse(value, self.kind)

    def read(self, flag: str, text: str, earlier: Scheme | None) -> Scheme:
        if flag != NESTED_OPTIONS:
            return super().read(flag, text, earlier)
        if earlier is not None and earlier.changed and text:
            raise WorkbenchError(
                tr("The options of {title} are given both in quotes and after --.", title=earlier.title)
            )
        base = earlier or self.default
        return self.parse(f"{base.name} {text}") if text else base

    def write(self, value: Scheme, full: bool) -> list[str]:
        name, *options = value.words(full)
        if not self.trailing:
            return [self.flag, join_words([name, *options])]
        return [self.flag, name, NESTED_OPTIONS, *options] if options else [self.flag, name]


class SchemeList(Option[tuple[Scheme, ...]]):
    """One or more plugins of the given `kind`, each written after the same flag.

    >>> [member.title for member in SchemeList("-B", ["J48", "IBk"], "Members", "Who votes.").default]
    ['J48', 'IBk']
    """

    def __init__(
        self,
        flag: str,
        default: Sequence[str],
        label: str,
        help: str,
        kind: str = "classifier",
        **display: Unpack[Display],
    ) -> None:
        super().__init__(flag, (), label, help, **display)
        self.kind = kind
        self._default_texts = default

    @cached_property
    def default(self) -> tuple[Scheme, ...]:
        return self.checked(self._default_texts)

    def parse(self, text: str) -> tuple[Scheme, ...]:
        return (Scheme.parse(text, self.kind),)

    def text(self, value: tuple[Scheme, ...]) -> str:
        return ", ".join(map(str, value))

    def checked(self, value: Any) -> tuple[Scheme, ...]:
        if not value:
            raise WorkbenchError(
                tr(
                    "{label} ({flag}) needs at least one {kind}.",
                    label=self.label,
                    flag=self.flag,
                    kind=translated(self.kind),
                )
            )
        return (
            self.parse(value)
            if isinstance(value, str)
            else tuple(Scheme.parse(item, self.kind) for item in value)
        )

    def read(self, flag: str, text: str, earlier: tuple[Scheme, ...] | None) -> tuple[Scheme, ...]:
        return (*(earlier or ()), *self.parse(text))

    def write(self, value: tuple[Scheme, ...], full: bool) -> list[str]:
        return [word for scheme in value for word in (self.flag, join_words(scheme.words(full)))]
