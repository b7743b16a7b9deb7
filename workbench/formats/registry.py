"""Finds the formats, built in or from plugins, and answers every question that depends on which there are."""

import importlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.extensions import extensions, named_classes, not_loaded
from workbench.language import tr
from workbench.wording import joined

from .content import NotATableError, format_suffix
from .contract import Format
from .files import PACKED_SUFFIX
from .source import TableSource


class Formats:
    """`all` has the built-in ones first. `faults` has a sentence for each plugin whose format was refused."""

    def __init__(self) -> None:
        self.all: list[Format] = []
        self.faults: list[str] = []

    def add_from(self, loaded: object) -> None:
        """A format's class, or those in a module."""
        for kind in named_classes(loaded, Format):
            if kind not in map(type, self.all):
                self.all.append(self._checked(kind()))

    def reader_of(self, source: TableSource) -> Format:
        """There always is one, since any folder is tried as one of texts and any file as a text table."""
        asked = sorted(self.all, key=lambda each: -each.precedence)
        return next(
            each for each in asked if each.reads_folders == source.is_folder and each.recognises(source)
        )

    def writer_of(self, suffix: str) -> Format:
        return next(each for each in self.all if suffix in each.saves)

    def can_review(self, path: Path) -> bool:
        """Whether import settings may mend this file. It goes by the name, so that the window need not read."""
        return all(each.can_review for each in self.all if format_suffix(path) in each.suffixes)

    def companions_of(self, path: Path) -> list[Path]:
        """The files that may be read with this one, going by its name."""
        owners = (each for each in self.all if format_suffix(path) in each.suffixes)
        return [other for each in owners for other in each.companions(path)]

    def open_suffixes(self) -> tuple[str, ...]:
        """For a file dialog's filter. A file of any other name is opened by its content."""
        return (*dict.fromkeys(suffix for each in self.all for suffix in each.suffixes), PACKED_SUFFIX)

    def save_suffixes(self) -> tuple[str, ...]:
        plain = [suffix for each in self.all for suffix in each.saves if not suffix.endswith(PACKED_SUFFIX)]
        return (*plain, *(suffix + PACKED_SUFFIX for suffix in plain if self.writer_of(suffix).can_be_packed))

    def row_suffixes(self) -> tuple[str, ...]:
        return tuple(suffix for each in self.all if each.saves_rows for suffix in each.saves)

    def save_kinds(self, rows: bool = False) -> dict[str, str]:
        """Endings and their descriptions for a Save dialog: each format's usual one, then the others."""
        kinds = [
            (suffix.endswith(PACKED_SUFFIX), place, suffix, description)
            for each in self.all
            if each.saves_rows or not rows
            for place, (suffix, description) in enumerate(each.saves.items())
        ]
        return {suffix: description for *_, suffix, description in sorted(kinds, key=lambda kind: kind[:2])}

    def first_title(self, fits: Callable[[Format], bool]) -> str:
        return next(each.title for each in self.all if fits(each))

    def advice_on(self, fault: WorkbenchError) -> str:
        """The fault's own, after a list of what does open if the file is something else altogether."""
        if not isinstance(fault, NotATableError):
            return fault.advice
        titles = joined([each.title for each in self.all if each.title])
        offer = tr("The formats that open are {formats}. Export the data as one of those.", formats=titles)
        return f"{offer} {fault.advice}".strip()

    def _checked(self, new: Format) -> Format:
        if any(each.name == new.name for each in self.all):
            raise ValueError(tr("the name {name} is taken", name=new.name))
        if taken := [suffix for each in self.all for suffix in each.saves if suffix in new.saves]:
            raise ValueError(tr("another format saves files that end in {ending}", ending=taken[0]))
        # A lone string would pass for a list of its letters.
        for suffix in (*new.suffixes, *new.saves):
            if not suffix or format_suffix(Path(f"a{suffix}")) != suffix.removesuffix(PACKED_SUFFIX):
                raise ValueError(tr("a format's endings are a list of words in lower case, such as .csv"))
        if (new.saves and type(new).write is Format.write) or (
            new.saves_rows and type(new).write_rows is Format.write_rows
        ):
            raise ValueError(tr("a format that offers to save must be able to write"))
        return new


@cache
def formats() -> Formats:
    """Plugins are loaded at the first question, so each worker finds them as the window does."""
    found = Formats()
    for path in sorted(Path(__file__).parent.glob("*/format.py")):
        found.add_from(importlib.import_module(f"{__package__}.{path.parent.name}.format"))
    for source, importer in extensions():
        loaded = None
        # The registry of algorithms reports a plugin that cannot be imported.
        with suppress(Exception, SystemExit):
            loaded = importer()
        try:
            found.add_from(loaded)
        except Exception as fault:
            found.faults.append(not_loaded(source, fault))
    return found
