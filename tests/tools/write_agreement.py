"""Write the tables of agreement into docs/beside-weka.md:  write_agreement.py OUTPUT...

Each file holds what `../shared/check-course` or `../shared/check` printed. Where several have the same
group of cases, the last counts, so a few groups can be run again alone.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

PAGE = Path(__file__).resolve().parents[2] / "docs" / "beside-weka.md"
START, END = "<!-- tests/tools/write_agreement.py writes from here -->", "<!-- to here -->"
KINDS = {
    "classify": "Learners, for labels",
    "regress": "Learners, for numbers",
    "cluster": "Clusterers",
    "groups": "Clusterers",
    "select": "Evaluators",
    "associate": "Associators",
    "filter": "Filters",
    "cuts": "Filters",
}
GROUP = re.compile(
    r"^(?P<verdict>same|other|WORSE|FAILS|holds|SHORT) +(?P<job>\w+) ?(?P<scheme>.*): (?P<same>\d+) of (?P<cases>\d+)"
    r"(?P<counts_same> the same)?(?:, (?P<figure>.*))?(?:\n +(?P<file>[^:\n]+)\.\w+:)?",
    re.MULTILINE,
)


class Group(NamedTuple):
    kind: str
    scheme: str
    same: int
    cases: int
    figure: str
    first_other: str

    @property
    def title(self):
        return self.scheme.split()[0]


def groups_in(outputs):
    found = {}
    for line in (line for output in outputs for line in GROUP.finditer(output)):
        if line["verdict"] in ("WORSE", "FAILS", "SHORT"):
            sys.exit(f"Mend this first: {line[0]}")
        # Where `check` gives an average, it counts the cases that ran, and not those that are the same.
        if line["job"] in KINDS and (line["counts_same"] or not line["figure"]):
            scheme = re.sub(r"\b([a-z]+\.)+(?=[A-Z])", "", line["scheme"] or "Discretize")
            figure = (line["figure"] or "").replace("-0.00", "0.00").replace("+0.00", "0.00")
            found[line["job"], line["scheme"], line["counts_same"]] = Group(
                KINDS[line["job"]], scheme, int(line["same"]), int(line["cases"]), figure, line["file"] or ""
            )
    return list(found.values())


def share(groups):
    return f"{sum(group.same for group in groups)} of {sum(group.cases for group in groups)}"


def tables(groups):
    by_kind, others = defaultdict(list), [group for group in groups if group.same < group.cases]
    for group in groups:
        by_kind[group.kind].append(group)
    lines = ["| Kind | The same | Algorithms that are the same in every case |", "|---|---|---|"]
    for kind in filter(by_kind.__contains__, dict.fromkeys(KINDS.values())):
        titles = {g.title for g in by_kind[kind]} - {g.title for g in others if g.kind == kind}
        lines.append(f"| {kind} | {share(by_kind[kind])} | {', '.join(sorted(titles, key=str.lower))} |")
    lines += [f"| All | {share(groups)} | |", ""]
    lines += [
        "| Scheme that differs | The same | On average, beside Weka | First differs on |",
        "|---|---|---|---|",
    ]
    lines += [f"| `{g.scheme}` | {share([g])} | {g.figure} | {g.first_other} |" for g in others]
    return "\n".join(lines)


if __name__ == "__main__":
    groups = groups_in(Path(name).read_text("utf-8") for name in sys.argv[1:])
    if not groups:
        sys.exit(__doc__)
    before, rest = PAGE.read_text("utf-8").split(START)
    after = rest.split(END)[1]
    PAGE.write_text(f"{before}{START}\n\n{tables(groups)}\n\n{END}{after}", "utf-8", newline="\n")
    reasons = after.split("\n## ")[0]
    for title in sorted({g.title for g in groups if g.same < g.cases and g.title not in reasons}):
        print(f"Say below the tables why {title} differs.")
