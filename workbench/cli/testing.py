"""The flags that say how to test, as the test options declare them."""

import argparse
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from workbench.data import Note
from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import SEED, TestOption, TestSet, Way, built, ways_for
from workbench.evaluation.test_options.ways import Task
from workbench.formats.samples import open_sample
from workbench.language import tr
from workbench.models.background import open_like
from workbench.models.recipe import Prepared
from workbench.models.refitting import REFIT_CHOICES
from workbench.plugins import Switch
from workbench.wording import either

from .inputs import import_settings
from .sources import sample_in

_ALONE: dict[str, Any] = {"action": "store_true", "default": None}


def add_test_arguments(
    parser: argparse.ArgumentParser, task: Task, hints: Mapping[str, str] = {}, without: Collection[str] = ()
) -> None:
    """Call it last: a plugin's way is left out if the command has its flag. `hints` reword the help of flags."""
    ways: list[Way] = []
    added: set[str] = set(without)
    group = parser.add_argument_group(tr("how to test"))
    for way in ways_for(task):
        flags: dict[str, dict[str, Any]] = {way.flag: _ALONE}
        helps = {}
        for setting in way.settings:
            option = setting.option
            valued = {"type": setting.parse or option.parse, "metavar": setting.metavar}
            flags[option.flag] = _ALONE if isinstance(option, Switch) else valued
            helps[option.flag] = option.help or option.label
        helps |= {way.flag: way.hint, **hints}
        try:
            for flag in [flag for flag in flags if flag not in added]:
                group.add_argument(flag, dest=flag, help=helps[flag].replace("%", "%%"), **flags[flag])
                added.add(flag)
        except argparse.ArgumentError:
            continue
        ways.append(way)
    parser.set_defaults(ways=ways)


def asked_way(arguments: argparse.Namespace) -> Way | None:
    """None where no flag chooses a test. A seed alone does not."""
    asked = [way for way in arguments.ways if _given(arguments, way.flag, *way.other_flags)]
    # Beside a way that has folds of its own, --folds only says how many.
    asked = [way for way in asked if not any(way.flag in o.setting_flags for o in asked if o is not way)]
    if len(asked) > 1:
        first, second = (_given(arguments, way.flag, *way.other_flags)[0] for way in asked[:2])
        arguments.parser.error(
            tr("argument {second}: not allowed with argument {first}", second=second, first=first)
        )
    return asked[0] if asked else None


def read_test(
    arguments: argparse.Namespace, training: Prepared, usual: Way | None = None
) -> tuple[TestOption, tuple[Note, ...]]:
    """The test that was asked for or else the usual one, with the notes from reading a test set."""
    way = asked_way(arguments) or usual or arguments.ways[0]
    for flag in _given(arguments, *(flag for other in arguments.ways for flag in other.setting_flags)):
        if flag not in (*way.setting_flags, SEED.option.flag):
            owners = either([other.flag for other in arguments.ways if flag in other.setting_flags])
            raise WorkbenchError(tr("{flag} goes with {others}.", flag=flag, others=owners))
    values: dict[str, Any] = {}
    notes: tuple[Note, ...] = ()
    for setting in way.settings:
        if (value := vars(arguments).get(setting.option.flag)) is None:
            continue
        if isinstance(setting.option, Switch):
            value = not setting.option.default
        elif isinstance(value, Path):
            value, notes = _test_set(value, arguments, training)
        values[setting.name] = value
    return built(way, values), notes


def _given(arguments: argparse.Namespace, *flags: str) -> list[str]:
    return [flag for flag in flags if vars(arguments).get(flag) is not None]


def _test_set(
    path: Path, arguments: argparse.Namespace, training: Prepared
) -> tuple[TestSet, tuple[Note, ...]]:
    if (sample := sample_in(path)) is not None:
        return TestSet(open_sample(sample), sample=sample), ()
    opened = open_like(path, training.raw, training.habits.settings, import_settings(arguments))
    notes = (replace(note, text=tr("Test set: {note}", note=note.text)) for note in opened.notes)
    return TestSet(opened.data, str(path)), tuple(notes)


def add_honesty_arguments(parser: argparse.ArgumentParser, refit: bool = True) -> None:
    hint = tr("test as Weka does: no roles, a plain shuffle, and filters run once on all rows")
    parser.add_argument("--as-weka", action="store_true", help=hint)
    if refit:
        hint = tr("which filters are fitted again inside each fold (default: all that learn)")
        parser.add_argument("--refit", choices=REFIT_CHOICES, help=hint)
