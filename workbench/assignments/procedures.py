"""From a result to what makes it, and from that to its figures for any student."""

import json
from dataclasses import dataclass, replace
from typing import Any

from workbench.analyses.method import UsedData
from workbench.analyses.registry import analysis_of, analysis_type, load_analyses
from workbench.data import Dataset
from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import TestOption
from workbench.language import tr
from workbench.models.recipe import Prepared, Recipe
from workbench.plugins import Progress, Scheme
from workbench.plugins.contracts import Fitted
from workbench.plugins.packing import Packer, Unpacker
from workbench.project.coursework.assignment import Procedure
from workbench.project.coursework.work import AttachedResult
from workbench.project.runs import Run
from workbench.project.saved.table import part
from workbench.storage.stored import STORED_TYPES

from .figures import Figures, figures_in
from .files import digest
from .guard import guarded
from .variants import Variant, rows_digest

Settings = dict[tuple[str, ...], Any]
"""What `Analysis.job` asks a saved result for, by the names of the fields."""
_AS_WEKA, _REFIT = ("as_weka",), ("refit",)


@dataclass(frozen=True, eq=False)
class Rerun:
    """`seed` is the one that a student is to set, if there is one. `tables` has the digests of any other data
    that came with the settings. `data` is the digest of the rows that it ran on, and `procedure` of itself.
    """

    figures: Figures
    headline: str
    facts: tuple[tuple[str, str], ...]
    seed: int | None
    as_weka: bool | None
    tables: frozenset[str]
    names_rows: bool
    data: str
    procedure: str


def attached(run: Run, progress: Progress) -> AttachedResult:
    prepared = run.prepared
    # With the test and its seed, which a teacher has to name in the question.
    title = ", ".join(filter(None, (f"{run.title} ({run.reading.score})", run.how_tested)))
    procedure = _procedure(run.result, prepared, title)
    data = rows_digest(prepared.source) if prepared else ""
    return AttachedResult(procedure, data, figures_in(run.analysis))


def attached_as_own(variant: Variant, run: Run, progress: Progress) -> AttachedResult:
    """A slip that would cost the points is told now, while it can be mended."""
    result, settings, task = attached(run, progress), _settings_of(run.result), variant.assignment
    if result.data != ("" if task.data is None else rows_digest(variant.data)):
        cause = tr("That result was not made on your data for this assignment.")
        raise WorkbenchError(cause, tr("Open your data, and run the algorithm again."))
    if objection := against_rules(variant, _used_seed(settings), settings.get(_AS_WEKA)):
        raise WorkbenchError(objection, tr("Change that, and run the algorithm again."))
    return result


def against_rules(variant: Variant, seed: int | None, as_weka: bool | None) -> str:
    """What is wrong with a result that was made so, if anything is."""
    if None not in (seed, variant.seed) and seed != variant.seed:
        return tr("The result has the seed {used}, and should have {seed}.", used=seed, seed=variant.seed)
    if None not in (as_weka, variant.assignment.as_weka) and as_weka != variant.assignment.as_weka:
        return tr("As in Weka was not set as the assignment has it.")
    return ""


def procedure_digest(procedure: Procedure) -> str:
    return digest(procedure.settings, procedure.arrays)


def rerun(
    procedure: Procedure, variant: Variant, seed: int | None, as_weka: bool | None, progress: Progress
) -> Rerun:
    """On the variant's data. `seed` and `as_weka` take the place of the procedure's own, unless they are None."""
    load_analyses()
    with guarded():
        unpacker = _SettingsUnpacker([*procedure.arrays])
        result_type, class_name, recipe, settings = unpacker.unpack(json.loads(procedure.settings))
        if (kind := analysis_type(STORED_TYPES.get(result_type))) is None:
            raise WorkbenchError(tr("It needs an analysis that is not installed here."))
        if seed is not None:
            settings = _with_seed(settings, seed)
        if as_weka is not None and settings.get(_AS_WEKA) is (not as_weka):
            settings |= {_AS_WEKA: as_weka, _REFIT: None}
        prepared = None
        if recipe is not None:
            prepared = Prepared.unguessed(variant.data.with_class(class_name)).following(recipe, progress)
        result = kind.job(lambda *names: settings.get(names))(prepared, progress=progress)
        analysis = analysis_of(result)
        inputs = [UsedData(variant.assignment.data_title, prepared)] if prepared else []
        steps = [stage.scheme for stage in prepared.stages] if prepared else []
        facts = [(tr("Step"), str(step)[:500]) for step in steps[:50]]
        facts += [(title, text[:500]) for title, text in analysis.method(inputs).facts.items()]
        return Rerun(
            figures_in(analysis),
            analysis.reading.headline[:500],
            tuple(facts),
            _used_seed(settings),
            settings.get(_AS_WEKA),
            frozenset(map(rows_digest, unpacker.tables)),
            any(step.build().names_rows for step in steps),
            rows_digest(prepared.source) if prepared else "",
            procedure_digest(_procedure(result, prepared, "")),
        )


def _settings_of(result: Any) -> Settings:
    settings: Settings = {}
    type(analysis_of(result)).job(lambda *names: settings.setdefault(names, part(result, *names)))
    return settings


def _procedure(result: Any, prepared: Prepared | None, title: str) -> Procedure:
    settings, class_name, recipe = _settings_of(result), None, None
    if prepared is not None:
        steps = tuple(step for step in prepared.recipe.steps if step.enabled)
        class_name, recipe = prepared.source.schema.class_name, replace(prepared.recipe, steps=steps)
    packer = Packer()
    text = json.dumps(packer.pack((result.stored_as, class_name, recipe, settings)))
    return Procedure(title, text, tuple(packer.arrays))


class _SettingsUnpacker(Unpacker):
    """Builds nothing that was fitted, since that is all to be done again. It notes the tables that it meets."""

    def __init__(self, arrays: list[Any]) -> None:
        super().__init__(arrays)
        self.tables: list[Dataset] = []

    def _build(self, name: str, fields: dict[str, Any]) -> Any:
        if issubclass(STORED_TYPES.get(name, Recipe), Fitted):
            raise WorkbenchError(tr("It brings a model along, where only settings belong."))
        if isinstance(built := super()._build(name, fields), Dataset):
            self.tables.append(built)
        return built


def _seed_place(settings: Settings) -> tuple[str, ...] | None:
    """The test's seed, or the algorithm's where the window asks for no other, as when clustering."""
    schemes = {names: each.plugin for names, each in settings.items() if isinstance(each, Scheme)}
    tests = [names for names, each in settings.items() if isinstance(each, TestOption) and _shuffles(each)]
    if tests and all(plugin.kind != "clusterer" for plugin in schemes.values()):
        return tests[0]
    return next((names for names, plugin in schemes.items() if "seed" in plugin.options()), None)


def _shuffles(test: TestOption) -> bool:
    """Whether the window asks for its seed."""
    if not (test.is_seeded and test.ways):
        return test.is_seeded
    way, values = test.asked()
    return any(setting.name == "seed" for setting in way.applying(values))


def _used_seed(settings: Settings) -> int | None:
    if (place := _seed_place(settings)) is None:
        return None
    setting = settings[place]
    return setting.value("seed") if isinstance(setting, Scheme) else setting.random_seed


def _with_seed(settings: Settings, seed: int) -> Settings:
    if (place := _seed_place(settings)) is None:
        return settings
    old = settings[place]
    return settings | {place: old.with_options(seed=seed) if isinstance(old, Scheme) else old.with_seed(seed)}
