"""Results as the window makes them, from every origin and with every kind of step."""

import re
from functools import partial

from tests.baskets import FILES
from tests.runs import (
    keep_threshold,
    run_associator,
    run_classifier,
    run_clusterer,
    run_selection,
    run_sequences,
)
from workbench import (
    Baskets,
    ClassesToClusters,
    CrossValidation,
    ImportSettings,
    PercentageSplit,
    Scheme,
    SequenceLayout,
    SuppliedTest,
    TrainingSet,
    associate,
    open_sample,
    save_table,
)
from workbench.analyses.sequences.request import Request
from workbench.data import Attribute, Column, Dataset
from workbench.models.threshold import Threshold
from workbench.plugins.progress import SILENT
from workbench.project import editing, opening, sequences, steps
from workbench.project.runs import run_on

NAMES = [
    "<script>alert(1)</script>&amp;",
    "\"\"\"'''; import os \\",
    "=SUM(A1:A2) $HOME `id` %PATH% !x",
    "-two\nlines\t# coding: rot13",
]
LABELS = ["<img src=x onerror=alert(1)>", "-@\"a\" \\ 'b'\nc"]
RELATION = "</title><b>r</b> \\ \"q\"\nprint('x')"
FILE = "it's $a & b; %c% (é).arff"


def awkward_file(folder, name=FILE):
    iris = open_sample("iris").take(slice(50, 150, 2))
    columns = [Column(Attribute(NAMES[j]), iris.column(j)) for j in range(3)]
    columns.insert(1, Column(Attribute.nominal(NAMES[3], LABELS), iris.class_values - 1))
    save_table(Dataset.of(columns, RELATION), folder / name)
    return folder / name


def awkward_run(path):
    state = editing.choose_class(opened(path), NAMES[3], SILENT)
    state = after(state, steps.remove_attributes([NAMES[2]]), steps.rename(NAMES[1], NAMES[1] + NAMES[2]))
    return keep_threshold(classified(state, "J48"), Threshold(1, 0.3), SILENT)


def sample(name):
    return opening.from_sample(name, SILENT)


def opened(path, **settings):
    return opening.from_file(path, ImportSettings(**settings), SILENT)


def after(state, *schemes):
    for scheme in schemes:
        state = editing.add_step(state, scheme, SILENT)
    return state


def classified(state, scheme="NaiveBayes", test=None, refit="class-aware"):
    return run_classifier(state, Scheme.parse(scheme), test or CrossValidation(3, 5), refit, SILENT)


def clustered(state, test, ignore=()):
    return run_clusterer(state, Scheme.parse("SimpleKMeans -N 3"), ignore, test, SILENT)


def associated(state):
    return run_associator(state, Scheme.parse("Apriori -N 5"), SILENT)


def in_baskets(path, text, baskets):
    return run_on(
        opened(written(path, text)), partial(associate, baskets=baskets), "Apriori", progress=SILENT
    )


def selected(state, test=None):
    schemes = map(Scheme.parse, ("InfoGainAttributeEval", "Ranker -N 2"))
    return run_selection(state, *schemes, test, SILENT)


def sequenced(state, request=None, scheme=None):
    request, suggested = (request, "") if request else sequences.suggestion(state)
    return run_sequences(state, Scheme.parse(scheme or suggested), request, SILENT)


def supplied(path, state):
    return SuppliedTest(opening.from_test_file(path, state.prepared, SILENT).data, str(path))


def table_text(separator, decimal, rows=range(30)):
    lines = [f"{n % 7}{decimal}5 {n % 3} {'gap' if n % 9 == 0 else n} {'ab'[n % 7 > 2]}" for n in rows]
    return "\n".join(["size code count kind", *lines]).replace(" ", separator)


def written(path, text):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_text(text, "utf-8")
    return path


def every_result(folder):
    iris, weather = sample("iris"), sample("weather.numeric")
    binned = after(iris, "Normalize", "supervised.attribute.Discretize")
    edited = after(
        editing.choose_class(weather, "outlook", SILENT),
        steps.edit_cell(2, "humidity", "12"),
        steps.remove_rows([0, 5]),
        steps.rename("outlook", "sky"),
        "Standardize",
        steps.remove_attributes(["windy"]),
    )
    stranded = after(iris, steps.rename("petalwidth", "w"), steps.remove_attributes(["w", "sepalwidth"]))
    settings = {
        "separator": ";",
        "skip_rows": 1,
        "header": True,
        "header_rows": 1,
        "row_names": False,
        "single_quotes": False,
        "missing": ["gap"],
        "types": {"code": "nominal"},
    }
    table = opened(written(folder / "table.csv", "A title\n" + table_text(";", ",")), **settings)
    plain = opened(written(folder / "plain.csv", table_text(",", ".")))
    new_rows = written(folder / "new.csv", table_text(",", ".", range(40, 52)))
    for number in range(12):
        written(
            folder / "texts" / "ab"[number % 2] / f"{number}.txt", f"w{number % 2} w{number % 5} and more"
        )
    gone, changed = (
        opened(written(folder / name, table_text(",", "."))) for name in ("gone.csv", "changed.csv")
    )
    gone_test = supplied(written(folder / "gone test.csv", table_text(",", ".", range(9))), gone)
    for name in ("gone.csv", "gone test.csv"):
        (folder / name).unlink()
    written(folder / "changed.csv", table_text(",", ".", range(1, 31)))
    rings = opening.from_generator(Scheme.parse("Rings -n 900"), SILENT)
    return {
        "folds": classified(iris, 'Bagging -I 2 -W FilteredClassifier -- -F "Remove -R 1" -W OneR'),
        "leave-one-out": classified(weather, test=CrossValidation(None)),
        "split": classified(iris, test=PercentageSplit(70.5, 3)),
        "split-in-order": classified(weather, test=PercentageSplit(50, shuffle=False)),
        "training-set": classified(iris, test=TrainingSet()),
        "numeric-class": classified(editing.choose_class(iris, "sepalwidth", SILENT), "LinearRegression"),
        **{f"refit-{refit}": classified(binned, refit=refit) for refit in ("class-aware", "all", "none")},
        "threshold": keep_threshold(classified(iris), Threshold(2, 0.1 + 0.2), SILENT),
        "never": keep_threshold(classified(iris), Threshold(2, float("inf")), SILENT),
        "edits": classified(editing.switch_step(edited, 3, False, SILENT)),
        "class-removed": classified(after(weather, steps.remove_attributes(["play"]))),
        "resampled": classified(after(iris, "supervised.instance.Resample -B 1 -Z 60")),
        "stranded": classified(editing.switch_step(stranded, 0, False, SILENT)),
        "long-step": classified(after(rings, steps.remove_rows(range(0, 900, 3)))),
        "import-settings": classified(table),
        "test-file": classified(plain, test=supplied(new_rows, plain)),
        "test-file-unlike": classified(table, test=supplied(new_rows, table)),
        "test-sample": classified(binned, test=SuppliedTest(iris.data, sample="iris")),
        "pasted": classified(opening.from_pasted(table_text("\t", "."), ImportSettings(), SILENT)),
        "texts": classified(after(opened(folder / "texts"), "StringToWordVector"), "NaiveBayesMultinomial"),
        "gone": classified(gone, test=gone_test),
        "changed": classified(changed),
        "awkward": awkward_run(awkward_file(folder)),
        "clusters": clustered(iris, PercentageSplit(), ("class", "sepalwidth")),
        "clusters-no-class": clustered(
            after(editing.choose_class(rings, None, SILENT), "Normalize"), TrainingSet()
        ),
        "clusters-to-classes": clustered(weather, ClassesToClusters("outlook")),
        "rules": associated(after(weather, "unsupervised.attribute.Discretize -B 2")),
        "basket-lines": in_baskets(folder / "lines.csv", FILES["lines"], True),
        "basket-columns": in_baskets(folder / "shop.csv", FILES["shop export"], Baskets(items="StockCode")),
        "selection": selected(iris),
        "selection-folds": selected(iris, CrossValidation(4, 2)),
        "decoded": sequenced(sample("umbrella")),
        "typed": sequenced(None, Request(SequenceLayout(()), "-a b 'c' b\nb b \"d\" -a"), "BaumWelch -N 2"),
        "sequence-classes": sequenced(
            opened(written(folder / "words.csv", "word,kind\n" + "aabab,x\nbbbab,y\naaaab,x\nbbabb,y\n" * 2)),
            Request(SequenceLayout(("word",), reading="letters"), folds=2, seed=4),
            "BaumWelch -N 1",
        ),
    }


def figures(report):
    """A text report without what differs between two runs, or tells how the file was read."""
    return re.sub(r"(?m)^(Time taken.*\n|(Note|Warning):(.+\n)+)", "", report).strip()
