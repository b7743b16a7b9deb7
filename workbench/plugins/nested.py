"""An option whose value is another algorithm."""

from functools import cached_property
from typing import Any, Unpack

from workbench.errors import WorkbenchError

from .options import Display, Option
from .scheme import NESTED_OPTIONS, Scheme
from .words import join_words


class SchemeOption(Option[Scheme]):
    """A plugin of the given kind, written `-F "Name -A 1"`, or with `trailing` `-W Name -- -A 1`."""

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
            raise WorkbenchError(f"The options of {earlier.title} are given both in quotes and after --.")
        base = earlier or self.default
        return self.parse(f"{base.name} {text}") if text else base

    def write(self, value: Scheme, full: bool) -> list[str]:
        name, *options = value.words(full)
        if not self.trailing:
            return [self.flag, join_words([name, *options])]
        return [self.flag, name, NESTED_OPTIONS, *options] if options else [self.flag, name]
