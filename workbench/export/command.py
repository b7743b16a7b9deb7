"""A result as the words of a command."""

from dataclasses import fields

from workbench.analyses.method import Flag, UsedData
from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import TestSet
from workbench.formats import SEPARATORS, ImportSettings
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.wording import exact

from .data_places import DataPlace, Place, TestSetPlace
from .replay import scheme_text, steps_of
from .shared_result import SharedResult

SAMPLE, GENERATED = "sample:", "generated:"
"""What a command takes in place of a file."""
USE_SCRIPT = tr("Use the script.")


def command_words(
    shared: SharedResult, inputs: dict[UsedData, DataPlace], tests: dict[TestSet, TestSetPlace]
) -> list[str]:
    """Those after the program's name. The error says why there are none."""
    if shared.method.no_command:
        raise WorkbenchError(shared.method.no_command, USE_SCRIPT)
    if not all(test.suits_command for test in tests.values()):
        raise WorkbenchError(
            tr(
                "A command would read the test set with the training file's import settings, which do not suit it."
            ),
            USE_SCRIPT,
        )
    # Several data sets share their flags, so each is left to the guesses where those are all that it has.
    with_roles = len(inputs) == 1 or not all(map(_is_as_guessed, inputs.values()))
    flags = {tuple(_data_flags(located, with_roles)) for located in inputs.values()}
    if len(flags) > 1:
        raise WorkbenchError(
            tr("A command reads and prepares all its data sets alike, and these differ."), USE_SCRIPT
        )
    places: dict[object, Place] = {each: found.place for each, found in inputs.items()}
    places |= {each: found.place for each, found in tests.items()}

    def word(value: object) -> str:
        if isinstance(value, UsedData | TestSet):
            return _place_word(places[value])
        if isinstance(value, Scheme):
            return _scheme_word(value)
        return exact(value) if isinstance(value, float) else str(value)

    words = []
    for part in (*shared.method.command, *next(iter(flags), ())):
        if not isinstance(part, Flag):
            words.append(word(part))
        elif (text := word(part.value)) and not text.startswith("-"):
            words += [part.name, text]
        else:
            # Alone, it would be taken for a flag, or be dropped by the shell.
            words.append(f"{part.name}={text}")
    return words


def _is_as_guessed(located: DataPlace) -> bool:
    return located.roles == dict(located.source.prepared.guesses or ())


def _place_word(place: Place) -> str:
    if place.unsaved:
        raise WorkbenchError(
            tr("{reason} A command needs a file.", reason=place.unsaved),
            tr("Save the script: the data is saved beside it, and the command then reads that file."),
        )
    if place.generator:
        return GENERATED + _scheme_word(place.generator)
    return SAMPLE + place.sample if place.sample else str(place.path)


def _scheme_word(scheme: Scheme) -> str:
    if (text := scheme_text(scheme)) is None:
        raise WorkbenchError(
            tr("The options of {title} cannot all be written as flags.", title=scheme.title), USE_SCRIPT
        )
    return text


def _data_flags(located: DataPlace, with_roles: bool) -> list[str | Flag]:
    prepared = located.source.prepared
    if not located.strict:
        raise WorkbenchError(
            tr(
                "A step of the recipe names an attribute that the data does not have, which a command refuses."
            ),
            tr("Use the script, or edit that step and run the algorithm again."),
        )
    flags: list[str | Flag] = [Flag("--filter", step) for step in steps_of(prepared)]
    if located.class_name is None:
        flags.append("--no-class")
    elif flags or located.class_name != located.usual_class:
        flags.append(Flag("--class", located.class_name))
    flags += (Flag("--role", f"{name}={role}") for name, role in located.roles.items() if with_roles)
    return flags + _import_flags(located.place.settings)


def _import_flags(settings: ImportSettings) -> list[str | Flag]:
    flags: list[str | Flag] = []
    for name in (each.name for each in fields(settings)):
        value, flag = getattr(settings, name), name.replace("_", "-")
        if value is None:
            continue
        if isinstance(value, bool):
            flags.append(f"--{flag}" if value else f"--no-{flag}")
        elif name == "types":
            flags += (Flag("--type", f"{column}={kind}") for column, kind in value)
        elif name == "missing":
            flags += (Flag("--missing", word) for word in value or [""])
        elif name == "column_missing":
            if any("," in word or "=" in word for _, words in value for word in words):
                raise WorkbenchError(
                    tr("A command cannot take a missing value that has , or = in it."), USE_SCRIPT
                )
            flags += (Flag("--column-missing", f"{column}={','.join(words)}") for column, words in value)
        else:
            flags.append(Flag(f"--{flag}", SEPARATORS.get(value, value) if name == "separator" else value))
    return flags
