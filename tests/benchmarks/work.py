"""The rows of the benchmark, and the files that they run on."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from workbench import Scheme

FIGURES = {
    "open": "{:,.0f} rows",
    "classify": "{:.2f}%",
    "cluster": "SSE {:,.0f}",
    "select": "{:.0f} chosen",
    "associate": "{:.0f} rules",
}
GENERATED = {"big10k": 10_000, "big100k": 100_000, "big1m": 1_000_000}
_WARM_UP_ROWS = 300


class Work(NamedTuple):
    """`orange` names the same job in orange_side.py."""

    title: str
    job: str
    file: str | Path
    scheme: str = ""
    orange: str = ""


ROWS = {
    "arff": Work("Open 1,000,000 rows, ARFF", "open", "big1m.arff"),
    "csv": Work("Open 1,000,000 rows, CSV", "open", "big1m.csv", orange="csv"),
    "j48-big": Work("J48, 100,000 rows", "classify", "big100k.arff", "trees.J48", orange="tree"),
    "j48": Work("J48, letter", "classify", "letter.arff", "trees.J48", orange="tree"),
    "bayes": Work("NaiveBayes, 100,000 rows", "classify", "big100k.arff", "bayes.NaiveBayes", orange="bayes"),
    "ibk": Work("IBk, letter", "classify", "letter.arff", "lazy.IBk", orange="neighbours"),
    "forest": Work("RandomForest, letter", "classify", "letter.arff", "trees.RandomForest", "forest"),
    "smo": Work("SMO, letter", "classify", "letter.arff", "functions.SMO", orange="svm"),
    "perceptron": Work(
        "MultilayerPerceptron, segment-challenge", "classify", "segment-challenge.arff",
        "functions.MultilayerPerceptron", orange="network",
    ),
    "kmeans": Work("SimpleKMeans -N 10, 100,000 rows", "cluster", "big100k.arff", "SimpleKMeans -N 10", "kmeans"),
    "cfs": Work("CfsSubsetEval, leukemia-train", "select", "leukemia-train.arff", "CfsSubsetEval"),
    "apriori": Work("Apriori, supermarket", "associate", "supermarket.arff", "Apriori"),
}  # fmt: skip


class Files(NamedTuple):
    """`shared` has data/ and make-big-data. What that writes is kept in `tables` for the next run."""

    shared: Path
    tables: Path

    def path(self, name: str | Path) -> Path:
        """A full path stays as it is."""
        path = self.tables / name
        if path.stem not in GENERATED:
            return self.shared / "data" / name
        if not path.exists():
            command = [self.shared / "make-big-data", str(GENERATED[path.stem]), path.with_suffix("")]
            subprocess.run([sys.executable, *command], check=True)
        return path

    def warm_up(self, work: Work, scratch: Path) -> Path:
        """A small file of the same kind, on which each program compiles or loads its code."""
        if work.job == "open":
            return self.path(str(work.file).replace("big1m", "big100k"))
        lines = self.path(work.file).read_text().splitlines()
        start = [line.strip().lower() for line in lines].index("@data") + 1
        rows = lines[start :: max(1, (len(lines) - start) // _WARM_UP_ROWS)]
        small = scratch / Path(work.file).name
        small.write_text("\n".join(lines[:start] + rows) + "\n")
        return small


def in_full(scheme: str) -> str:
    """With the whole name of Weka's class."""
    name, space, flags = scheme.partition(" ")
    return Scheme.parse(name).plugin.name + space + flags


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|" + "---|" * len(cells))
