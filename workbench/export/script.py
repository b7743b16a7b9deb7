"""A result as a short Python script on the public API."""

import math
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

import numpy as np

from workbench.analyses.method import RESULT, Call, Code, UsedData
from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import TestOption, TestSet
from workbench.formats import ImportSettings
from workbench.formats.settings import GUESS_ALL
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.other_table import OtherTable, tables_in

from .data_places import DataPlace, Place, TestSetPlace
from .python_text import Group, Source, comment, laid_out, literal, prefixed
from .replay import scheme_text, steps_of
from .shared_result import SharedResult
from .side_files import SideFiles

# Python looks for an encoding in the comments of the first two lines, so no user's text goes there.
_HEAD = '"""Repeats a result of Explorer Workbench, and prints its report."""\n'  # English on purpose: code.
_LONGEST_TEXT = 1_000


def script_text(
    shared: SharedResult,
    inputs: dict[UsedData, DataPlace],
    tests: dict[TestSet, TestSetPlace],
    beside: SideFiles,
) -> str:
    return _Writer(inputs, tests, beside).script(shared)


class _Writer:
    def __init__(
        self, inputs: dict[UsedData, DataPlace], tests: dict[TestSet, TestSetPlace], beside: SideFiles
    ) -> None:
        self._inputs, self._tests, self._beside = inputs, tests, beside
        self._names = {each: f"data_{n}" if len(inputs) > 1 else "data" for n, each in enumerate(inputs, 1)}
        self._needs_folder = False

    def script(self, shared: SharedResult) -> str:
        body = [line for located in self._inputs.values() for line in (*self._preparing(located), "")]
        body += [self._assigned("result", call) for call in shared.method.calls]
        body.append(laid_out(Group("print(", [self._source(Call("text_report", RESULT))], ")")))
        remarks = [
            tr("{task} of {data_title}.", task=shared.method.task, data_title=shared.data_title),
            tr("In the window: {headline}.", headline=shared.reading.headline),
            *(note.text for note in shared.sample_notes),
        ]
        head = [_HEAD, *(line for text in (*remarks, *self._beside.reasons) for line in comment(text)), ""]
        imports = ["import workbench as wb", ""]
        if self._needs_folder:
            # English on purpose: code.
            imports = ["from pathlib import Path", "", *imports, "here = Path(__file__).parent", ""]
        return "\n".join([*head, *imports, *body, ""])

    def _preparing(self, located: DataPlace) -> list[str]:
        name, steps = self._names[located.source], steps_of(located.source.prepared)
        lines = [self._assigned(name, self._opening(located.place))]
        if located.class_name is None:
            lines.append(f"{name} = {name}.with_class(None)")
        keywords: dict[str, Any] = {} if located.class_name is None else {"class_name": located.class_name}
        keywords |= {"roles": located.roles} if located.roles else {}
        if not located.strict:
            lines += comment(tr("With strict=False, a step skips attributes that the data does not have."))
            keywords["strict"] = False
        if steps or keywords:
            lines.append(
                self._assigned(name, Call("prepare", Code(name), *[steps] * bool(steps), **keywords))
            )
        return lines

    def _opening(self, place: Place) -> Call | Group:
        if place.sample:
            return Call("open_sample", place.sample)
        if place.generator:
            return Call("generate", place.generator)
        given = [] if place.settings == GUESS_ALL else [place.settings]
        return Group("wb.open_table(", [*map(self._source, (place.path, *given))], ").data")

    def _test_rows(self, test: TestSet) -> Call | Group:
        found = self._tests[test]
        if found.is_copy or found.place.sample:
            return self._opening(found.place)
        habits = {} if found.place.settings == GUESS_ALL else {"habits": found.place.settings}
        return Call("open_test_set", found.place.path, next(iter(self._inputs)), **habits)

    def _assigned(self, name: str, value: Any) -> str:
        return laid_out(prefixed(f"{name} = ", self._source(value)))

    def _source(self, value: Any) -> Source:
        match value:
            case Code() | Group():
                return value
            case str():
                return self._text(value)
            case np.generic() | np.ndarray():
                return self._source(value.tolist())
            case float() if not math.isfinite(value):
                return f'float("{value}")'
            case None | bool() | int() | float():
                return repr(value)
            case list() | tuple():
                return Group("[", [*map(self._source, value)], "]")
            case dict():
                pairs = [
                    prefixed(f"{self._source(key)}: ", self._source(item)) for key, item in value.items()
                ]
                return Group("{", pairs, "}")
            case Path():
                return self._path(value)
            case UsedData():
                return self._names[value]
            case Call():
                named = (prefixed(f"{key}=", self._source(item)) for key, item in value.keywords.items())
                return Group(f"wb.{value.name}(", [*map(self._source, value.arguments), *named], ")")
        return self._source(self._as_call(value))

    def _as_call(self, value: Any) -> Call | Group | Path | str:
        if isinstance(value, Scheme):
            text = None if tables_in(value) else scheme_text(value)
            return text or Call("Scheme.of", value.name, **dict(value.changed))
        if isinstance(value, OtherTable):
            reason = tr("A step of the recipe uses {title}.", title=value.title)
            return self._beside.add_data("table", value.rows, value.title, reason)[0]
        if isinstance(value, TestSet):
            return self._test_rows(value)
        if isinstance(value, TestOption):
            name, arguments, keywords = value.call()
            return Call(name, *arguments, **keywords)
        if not (is_dataclass(value) and type(value).__module__.startswith("workbench.")):
            raise WorkbenchError(
                tr("A script cannot hold an option of the kind {name}.", name=type(value).__name__)
            )
        parts = {each.name: getattr(value, each.name) for each in fields(value)}
        given = {e.name: parts[e.name] for e in fields(value) if (parts[e.name], e.default) != (None, None)}
        if isinstance(value, ImportSettings):
            given |= {name: dict(given[name]) for name in ("types", "column_missing") if name in given}
        return Call(getattr(value, "stored_as", type(value).__name__), **given)

    def _text(self, text: str) -> str:
        if len(text) <= _LONGEST_TEXT:
            return literal(text)
        content = text.encode(errors="surrogatepass")
        path = self._beside.add(
            "text.txt",
            content,
            lambda name: tr(
                "The text that starts {start}… is too long for a line, so it is saved beside the script as {name}.",
                start=text[:30],
                name=name,
            ),
        )
        return f"({self._path(path)}).read_bytes().decode()"

    def _path(self, path: Path) -> str:
        """From the script's folder where it lies in there, so that the folder can be handed on."""
        script = self._beside.script
        if script and path.is_relative_to(script.parent):
            path = path.relative_to(script.parent)
        if path.is_absolute():
            return literal(path.as_posix())
        self._needs_folder = True
        return f"here / {literal(path.as_posix())}"  # English on purpose: code.
