"""Where a script or a command finds the rows of a result. Each way has been tried, and gives those rows."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from workbench.analyses.method import UsedData
from workbench.data import Dataset
from workbench.evaluation.test_options import TestSet
from workbench.formats import ImportSettings
from workbench.formats.samples import open_sample
from workbench.formats.settings import GUESS_ALL
from workbench.language import tr
from workbench.models.background import open_like
from workbench.plugins import Scheme

from .replay import if_same, read_again, way_to_prepare, why_not_read
from .side_files import SideFiles

_COPY_WANTED = tr("A copy of the data was asked for.")


@dataclass(frozen=True)
class Place:
    """One of `path`, `sample` and `generator`. `unsaved` says why the path is a file yet to be written."""

    path: Path | None = None
    settings: ImportSettings = GUESS_ALL
    sample: str | None = None
    generator: Scheme | None = None
    unsaved: str = ""


@dataclass(frozen=True, eq=False)
class DataPlace:
    """`class_name`, `roles` and `strict` are for `prepare`. A command finds `habits` and `usual_class` by itself."""

    source: UsedData
    place: Place
    class_name: str | None
    roles: dict[str, str]
    strict: bool
    habits: ImportSettings
    usual_class: str | None


@dataclass(frozen=True)
class TestSetPlace:
    """A `place` with settings is read with them as habits, and one `is_copy` as it stands."""

    place: Place
    is_copy: bool = False
    suits_command: bool = True


def locate(source: UsedData, beside: SideFiles, with_copy: bool) -> DataPlace:
    path = source.path and source.path.absolute()
    place, habits = (
        Place(path, source.settings, source.sample, source.generator),
        source.prepared.habits.settings,
    )
    data = read_again(source)
    if data is None or (with_copy and path):
        reason = _COPY_WANTED if data is not None else why_not_read(source.title, path)
        place, data = _copied("data", source.prepared.source, source.title, reason, beside)
        habits = GUESS_ALL
    return DataPlace(source, place, *way_to_prepare(data, source.prepared), habits, data.schema.class_name)


def locate_test(test: TestSet, training: DataPlace, beside: SideFiles, with_copy: bool) -> TestSetPlace:
    if test.sample and if_same(partial(open_sample, test.sample), test.data) is not None:
        return TestSetPlace(Place(sample=test.sample))
    path, prepared = Path(test.path).absolute() if test.path else None, training.source.prepared

    def reads_alike(settings: ImportSettings, habits: ImportSettings) -> bool:
        def read() -> Dataset:
            return open_like(path, prepared.raw, habits, settings).data  # type: ignore[arg-type]

        return path is not None and if_same(read, test.data) is not None

    habits = next((h for h in (GUESS_ALL, prepared.habits.settings) if reads_alike(GUESS_ALL, h)), None)
    if habits is not None and not with_copy:
        found = TestSetPlace(Place(path, habits))
    else:
        reason = (
            why_not_read(tr("the test set"), path)
            if habits is None
            else tr("A copy of the test set was asked for.")
        )
        found = TestSetPlace(_copied("test", test.data, tr("the test set"), reason, beside)[0], is_copy=True)
    # A command reads its test set with the training file's flags.
    flags = training.place.settings
    if found.is_copy:
        return replace(
            found, suits_command=(flags.encoding, flags.types, flags.column_missing) == (None,) * 3
        )
    return replace(found, suits_command=reads_alike(flags, training.habits))


def _copied(role: str, data: Dataset, title: str, reason: str, beside: SideFiles) -> tuple[Place, Dataset]:
    path, reopened = beside.add_data(role, data, title, reason)
    return Place(path, unsaved="" if beside.script else reason), reopened
