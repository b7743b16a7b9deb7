"""A case for each scheme that Weka has too, and for the shapes of data that are hard."""

import zipfile
from pathlib import Path
from typing import NamedTuple

from tables import GENERAL, TITLES, table_path

import workbench as wb
from workbench.plugins.registry import registry

JOBS = {
    "classifier": "fit-only",
    "clusterer": "cluster-only",
    "associator": "associate",
    "evaluator": "select",
    "filter": "filter",
}
_J48, _BAYES = "weka.classifiers.trees.J48", "weka.classifiers.bayes.NaiveBayes"
_RBF = "-K weka.classifiers.functions.supportVector.RBFKernel"

# Where the defaults do nothing or next to nothing, or need what a schema does not show.
_FLAGS = {
    "Add": "-N new",
    "AddCluster": "-I last",
    "AddClassification": f"-classification -W {_J48}",
    "AddExpression": "-E a1*a2+a3",
    "AddValues": "-C 16 -L more",
    "CVParameterSelection": f'-P "C 0.1 0.3 2" -X 3 -W {_J48}',
    "CartesianProduct": "-R 16,17",
    "ClassifierAttributeEval": f"-B {_BAYES}",
    "ClassifierSubsetEval": f"-T -B {_BAYES}",
    "Copy": "-R 1-5",
    "CostSensitiveClassifier": f'-cost-matrix "[0 1 2; 1 0 1; 5 1 0]" -W {_J48}',
    "EM": "-N 3",
    "FirstOrder": "-R 1-15",
    "MakeIndicator": "-C 16",
    "MergeInfrequentNominalValues": "-N 2500 -R 16-20",
    "MergeManyValues": "-C 16 -R 1,2",
    "MergeTwoValues": "-C 16",
    "MultiClassClassifierUpdateable": "-W weka.classifiers.functions.SGD",
    "MultiScheme": f"-B {_J48} -B {_BAYES}",
    "NominalToString": "-C 16",
    "NumericCleaner": "-min -2 -min-default -2",
    "NumericTransform": "-R 1-15",
    "Remove": "-R 1-5",
    "RemoveByName": "-E c[0-4]",
    "RemoveFrequentValues": "-C 16",
    "RemoveMisclassified": f"-W {_J48}",
    "RemoveRange": "-R 1-100",
    "RemoveType": "-T numeric",
    "RemoveWithValues": "-C 16 -L 1",
    "RenameAttribute": "-find x -replace y",
    "RenameNominalValues": "-R 16 -N v0:none",
    "Reorder": "-R 20-1,21",
    "ReplaceMissingWithUserConstant": "-A 1-15 -R 0",
    "SortLabels": "-R 16-20",
    "Stacking": f"-X 3 -M {_BAYES} -B {_J48} -B {_BAYES}",
    "StringToNominal": "-R 1",
    "SubsetByExpression": '-E "ATT1 > 0"',
    "SwapValues": "-C 16",
    "TimeSeriesDelta": "-R 1-15",
    "TimeSeriesTranslate": "-R 1-15",
    "Vote": f"-B {_J48} -B {_BAYES}",
    "WrapperSubsetEval": f"-B {_BAYES}",
}
_TABLES = {
    "FPGrowth": "baskets",
    "FilteredAssociator": "labels",
    "NaiveBayesMultinomial": "counts",
    "NaiveBayesMultinomialText": "texts",
    "ReplaceMissingValues": "gaps",
    "ReplaceMissingWithUserConstant": "gaps",
    "SGD": "two-classes",
    "SimpleLinearRegression": "numbers",
    "StringToNominal": "texts",
    "StringToWordVector": "texts",
    "VotedPerceptron": "two-classes",
}
_HARD = {
    "long": ["PART", f"SMO {_RBF}", "HierarchicalClusterer"],
    "number": ["Bagging", "RandomForest"],
    "short": [f"WrapperSubsetEval -B {_J48}"],
    "words": ["NaiveBayes", "Logistic", "J48", "PART", "OneR", "SimpleKMeans -N 5"],
    "many-labels": ["NaiveBayes", "J48", "PART", "REPTree", "RandomForest -I 10", "Logistic", "SMO", "IBk"],
}


class Case(NamedTuple):
    title: str
    kind: str
    scheme: str
    table: str
    is_hard: bool = False

    @property
    def job(self) -> str:
        """On a hard shape we make the whole result, since what surrounds the fit can be the slow part."""
        return JOBS[self.kind].removesuffix("-only") if self.is_hard else JOBS[self.kind]


def every_case(jars: Path, folder: Path) -> list[Case]:
    with zipfile.ZipFile(jars / "weka.jar") as jar:
        theirs = {name.removesuffix(".class").replace("/", ".") for name in jar.namelist()}
    schemas = {name: wb.open_table(table_path(folder, name, small=True)).data.schema for name in GENERAL}
    cases = []
    for plugin in registry().plugins():
        if plugin.kind in JOBS and plugin.name in theirs:
            scheme = f"{plugin.name} {_FLAGS.get(plugin.title(), '')}".strip()
            suitable = (
                name for name in GENERAL if not wb.Scheme.parse(scheme).build().objection(schemas[name])
            )
            table = _TABLES.get(plugin.title()) or next(suitable, GENERAL[0])
            cases.append(Case(registry().short_name(plugin), plugin.kind, scheme, table))
    for table, schemes in _HARD.items():
        for name, space, flags in (scheme.partition(" ") for scheme in schemes):
            plugin = registry().find(name)
            short = " ".join(word.rpartition(".")[2] for word in (name + space + flags).split())
            cases.append(
                Case(f"{short}, {TITLES[table]}", plugin.kind, plugin.name + space + flags, table, True)
            )
    return cases
