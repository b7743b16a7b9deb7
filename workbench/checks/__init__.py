"""What every plugin promises, as checks that its author can run. English on purpose: programmers read it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from workbench.plugins import Plugin, Scheme
from workbench.plugins.registry import registry

from . import declarations, filters, learners, new_rows, selectors, units
from .odd_data import ODD_CASES, runs_or_refuses
from .promises import PROMISES

__all__ = ["Check", "check_plugin", "checks_for"]

_MODULES_OF_PROMISES = (declarations, filters, learners, new_rows, selectors)


@dataclass(frozen=True)
class Check:
    """One `promise` of one `scheme`. Calling it calls `run`, which raises an error if the promise is broken.

    >>> str(checks_for("ZeroR")[0])
    'ZeroR: it explains itself'
    """

    scheme: Scheme
    promise: str
    run: Callable[[Scheme], None]

    def __call__(self) -> None:
        self.run(self.scheme)

    def __str__(self) -> str:
        return f"{self.scheme}: {self.promise}"


def checks_for(
    *plugins: type[Plugin] | Scheme | str, may_refuse: Mapping[str, str] | None = None, needs_units: str = ""
) -> list[Check]:
    """The checks that apply to `plugins`, for `pytest.mark.parametrize`.

    `may_refuse` and `needs_units` are as in `check_plugin`.

    >>> for check in checks_for("ZeroR"):
    ...     check()
    """
    reasons = may_refuse or {}
    if unknown := set(reasons) - set(ODD_CASES):
        raise ValueError(f"may_refuse names {sorted(unknown)}, and the cases are {list(ODD_CASES)}")
    return [check for plugin in plugins for check in _checks(_scheme_of(plugin), reasons, needs_units)]


def check_plugin(
    plugin: type[Plugin] | Scheme | str, may_refuse: Mapping[str, str] | None = None, needs_units: str = ""
) -> None:
    """Run every check on `plugin`, a class or a scheme, and raise the failures as one `ExceptionGroup`.

    `may_refuse` names the cases of odd data that it refuses, each with the reason. `needs_units` is the
    reason why its results depend on the unit of a column, where that is the very point of it.

    >>> check_plugin("OneR", may_refuse={"only the class": "A rule tests one attribute."})
    """
    checks, failures = checks_for(plugin, may_refuse=may_refuse, needs_units=needs_units), []
    for check in checks:
        try:
            check()
        except Exception as failure:
            failure.add_note(f"In the check that {check.promise}.")
            failures.append(failure)
    if failures:
        raise ExceptionGroup(f"{checks[0].scheme} fails {len(failures)} of {len(checks)} checks", failures)


def _checks(scheme: Scheme, reasons: Mapping[str, str], needs_units: str) -> Iterator[Check]:
    kind = scheme.plugin.kind
    for promise, kinds in PROMISES.items():
        if not kinds or kind in kinds:
            yield Check(scheme, promise.__name__.replace("_", " "), promise)
    if kind in units.KINDS:
        yield Check(scheme, "units change nothing", partial(units.units_change_nothing, reason=needs_units))
    for name, case in ODD_CASES.items():
        if kind in case.kinds:
            run = partial(runs_or_refuses, case=name, reason=reasons.get(name, ""))
            yield Check(scheme, f"it copes with {name}", run)


def _scheme_of(plugin: type[Plugin] | Scheme | str) -> Scheme:
    if not isinstance(plugin, type):
        return Scheme.parse(plugin)
    known = registry()
    known.load(plugin.__name__, lambda: plugin)
    if plugin not in known.plugins():
        raise ValueError(
            f"{plugin.__name__} needs a contract, and a `name` of one word that no other plugin has"
        )
    return Scheme(plugin.name)
