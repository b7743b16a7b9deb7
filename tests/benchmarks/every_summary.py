"""The results of every_scheme.py, as the tables of docs/speed.md."""

from statistics import geometric_mean
from typing import NamedTuple

from cases import Case
from work import print_heading, print_row

OURS, WEKA = "workbench", "weka"
_WORST = 10
_KINDS = {
    "classifier": "Learners",
    "clusterer": "Clusterers",
    "associator": "Associators",
    "evaluator": "Evaluators",
    "filter": "Filters",
}


class Pair(NamedTuple):
    case: Case
    ours: dict
    theirs: dict
    clock: str

    def seconds(self, found: dict) -> float:
        # Java counts CPU time in hundredths of a second. Nothing so short waits for its turn.
        if self.clock == "cpu" and (found["seconds"] < 0.02 or not found["cpu"]):
            return min(found["seconds"], found["cpu"] or found["seconds"])
        return found[self.clock]

    @property
    def ratio(self) -> float:
        return self.seconds(self.theirs) / self.seconds(self.ours)

    @property
    def is_long(self) -> bool:
        return self.seconds(self.theirs) > 1

    @property
    def is_bound(self) -> bool:
        """Weka was stopped, so the true ratio is higher."""
        return "stopped" in self.theirs

    def cells(self) -> list[str]:
        sides = [
            f"{'over ' if 'stopped' in found else ''}{self.seconds(found):.3g} s, {found['megabytes']:,.0f} MB"
            for found in (self.ours, self.theirs)
        ]
        bound = "under " if "stopped" in self.ours else "over " if self.is_bound else ""
        return [self.case.title, *sides, f"{bound}{self.ratio:.1f}×"]


def _pairs(cases: list[Case], results: dict, clock: str) -> list[Pair]:
    """The lowest ratio first. A case that lacks one is named."""
    pairs = []
    for case in cases:
        found = {side: results.get((side, case.title), {"failed": "not run"}) for side in (OURS, WEKA)}
        if faults := [f"{side}: {each['failed']}" for side, each in found.items() if "failed" in each]:
            print(f"Left out: {case.title} ({'; '.join(faults)})\n")
        elif all("stopped" in each for each in found.values()):
            print(f"Left out: {case.title} (both were stopped)\n")
        else:
            pairs.append(Pair(case, found[OURS], found[WEKA], clock))
    return sorted(pairs, key=lambda pair: pair.ratio)


def _print_table(title: str, pairs: list[Pair]) -> None:
    print()
    print_heading(title, "Workbench", "Weka", "Ratio")
    for pair in pairs:
        print_row(*pair.cells())


def print_rows(cases: list[Case], results: dict, clock: str) -> None:
    _print_table("Scheme", _pairs(cases, results, clock))


def print_summary(cases: list[Case], results: dict, clock: str) -> None:
    pairs = _pairs(cases, results, clock)
    usual = [pair for pair in pairs if not pair.case.is_hard]
    groups = {title: [pair for pair in usual if pair.case.kind == kind] for kind, title in _KINDS.items()}
    print_heading(
        "Schemes", "Count", "Geometric mean", "Slower than Weka", "Over a second in Weka", "Of those, under 5×",
        "Or stopped before 5×",
    )  # fmt: skip
    for title, group in (groups | {"All": usual}).items():
        if group:
            counts = (
                sum(pair.ratio < 1 and not pair.is_bound for pair in group),
                sum(pair.is_long for pair in group),
                sum(pair.is_long and pair.ratio < 5 and not pair.is_bound for pair in group),
                sum(pair.ratio < 5 and pair.is_bound for pair in group),
            )
            mean = geometric_mean(pair.ratio for pair in group)
            print_row(title, str(len(group)), f"{mean:.1f}×", *map(str, counts))
    _print_table("The lowest ratios", usual[:_WORST])
    _print_table("The lowest where Weka takes over a second", [p for p in usual if p.is_long][: _WORST // 2])
    _print_table("Hard shapes", [pair for pair in pairs if pair.case.is_hard])
