"""Record Weka's answers on the samples in tests/weka/answers.jsonl:  write_weka_answers.py FOLDER_OF_JARS

It asks only for cases that the file lacks, so delete the file to renew them all.
It needs a JDK 17 or later. CONTRIBUTING.md says where the jars come from.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from workbench import Scheme
from workbench.locations import resource

HERE = Path(__file__).parent
ANSWERS = HERE.parent / "weka" / "answers.jsonl"
RELEASE = "3.9.7"
FOLDS = "--folds 10 --seed 1"
# Numbers, labels, both, and both with gaps.
MIXED = "iris glass diabetes vote breast-cancer labor credit-g"
SMALL = "weather.nominal weather.numeric contact-lenses"
NUMBERS = "iris glass diabetes labor"
AS_WEKA = "--folds 3 --seed 1 --as-weka"
OVER_OTHERS = [
    "AdaBoostM1 -Q",
    "Bagging -I 3",
    "ClassificationViaRegression",
    "FilteredClassifier -W weka.classifiers.trees.RandomTree",
    "MultiClassClassifier -W weka.classifiers.trees.DecisionStump",
    "MultiClassClassifier -M 3 -W weka.classifiers.trees.J48",
    "MultiScheme -X 3 -B weka.classifiers.trees.J48 -B weka.classifiers.trees.REPTree",
    "RandomCommittee -I 3",
]
WEKA_WRAPPERS = [
    "InputMappedClassifier -I -trim -W weka.classifiers.trees.J48",
    "MultiClassClassifierUpdateable -W weka.classifiers.functions.SGD",
    "RandomizableFilteredClassifier",
    "WeightedInstancesHandlerWrapper -force-resample-with-weights -W weka.classifiers.trees.J48",
]
PROJECTIONS = [
    "RandomProjection",
    "RandomProjection -P 60 -D Sparse2 -M",
    "RandomProjection -N 3 -D Gaussian -R 7",
]
COURSE_FILTERS = [
    "AddClassification -classification -distribution -error -W weka.classifiers.bayes.NaiveBayes",
    "AddValues -C 5 -L more -S",
    "Copy -R 5,1",
    "MakeIndicator -C 5 -V 1,3",
    "MathExpression -E (A-MEAN)/SD+SUM/COUNT -R 2",
    "MergeNominalValues",
    "NumericCleaner -min 2.5 -min-default NaN -max 38 -max-default 0 -decimals 0",
    "NumericToBinary",
    "NumericTransform -R 2-4 -M log",
    "OrdinalToNumeric",
    "PKIDiscretize",
    "RemoveByName -E .*-year",
    "RemoveFolds -N 4 -F 3 -S 2",
    "RemoveFrequentValues -C 5 -N 1 -L -H",
    "RemoveMisclassified -W weka.classifiers.trees.J48 -F 3 -I 1",
    "ReplaceWithMissingValue -P 0.3 -S 4",
    "ReservoirSample -Z 9 -S 3",
    "SortLabels",
    "StratifiedRemoveFolds -N 4 -F 3 -S 2 -V",
    "SwapValues -C 5 -F 2",
]

# The job, its schemes, the samples, and a last word for the job.
GROUPS = [
    (
        "classify",
        ["ZeroR", "OneR", "DecisionStump", "J48", "NaiveBayes", "BayesNet", "AdaBoostM1"],
        f"{MIXED} {SMALL}",
        FOLDS,
    ),
    ("classify", ["J48", "NaiveBayes"], "soybean ionosphere segment-challenge", FOLDS),
    ("classify", ["J48 -U", "J48 -C 0.1 -M 5", "OneR -B 1"], "glass labor", "--folds 5 --seed 7"),
    ("classify", ["J48", "NaiveBayes"], "diabetes labor", "--split 66"),
    ("classify", ["J48", "NaiveBayes"], "diabetes labor", "--train"),
    ("classify", ["ZeroR", "DecisionStump", "LinearRegression"], "cpu", FOLDS),
    (
        "classify",
        [
            "IBk",
            "PART",
            "JRip",
            "REPTree",
            "RandomForest",
            "Bagging",
            "Logistic",
            "SMO",
            "MultilayerPerceptron",
        ],
        "iris glass diabetes vote",
        FOLDS,
    ),
    ("classify", ["JRip"], "breast-cancer credit-g ionosphere soybean segment-challenge", FOLDS),
    (
        "classify",
        ["IBk -K 10 -X -I", "IBk -K 3 -W 40", "JRip -O 0", "DecisionTable", "KStar", "LWL", "HoeffdingTree"],
        "iris labor",
        f"{FOLDS} --as-weka",
    ),
    ("classify", ["DecisionTable -I", "HoeffdingTree"], "diabetes breast-cancer", f"{FOLDS} --as-weka"),
    ("classify", ["DecisionTable", "KStar", "LWL -U 4"], "cpu", f"{FOLDS} --as-weka"),
    ("classify", ["IBk", "REPTree", "M5P", "RandomForest", "SMOreg"], "cpu", FOLDS),
    ("classify", ["SimpleLogistic", "LMT", "LogitBoost"], "vote labor", FOLDS),
    ("classify", ["SimpleLogistic", "LMT"], "glass", FOLDS),
    ("classify", ["SimpleLogistic -A", "SimpleLogistic -P", "SimpleLogistic -S"], "labor", FOLDS),
    (
        "classify",
        ["IterativeClassifierOptimizer", "VotedPerceptron", "VotedPerceptron -I 3 -E 2 -M 30"],
        "labor",
        FOLDS,
    ),
    ("classify", ["SGD -F 1 -R 0.1 -E 50"], "labor", FOLDS),
    (
        "classify",
        [
            "SimpleLinearRegression",
            "GaussianProcesses",
            "GaussianProcesses -L 0.1 -K weka.classifiers.functions.supportVector.Puk",
            'GaussianProcesses -N 1 -K "weka.classifiers.functions.supportVector.NormalizedPolyKernel -E 2 -L"',
        ],
        "cpu",
        FOLDS,
    ),
    ("classify", ["M5P -R", "M5Rules", "AdditiveRegression", "RegressionByDiscretization"], "cpu", FOLDS),
    ("classify", ["RandomTree", "RandomForest -I 5", "RandomSubSpace -I 3"], "labor glass cpu", AS_WEKA),
    ("classify", OVER_OTHERS, "glass", AS_WEKA),
    ("filter", ["supervised.attribute.Discretize"], f"{NUMBERS} ionosphere credit-g", ""),
    ("filter", ["unsupervised.attribute.Discretize", "Normalize", "Standardize"], NUMBERS, ""),
    ("filter", ["ReplaceMissingValues", "unsupervised.attribute.NominalToBinary"], "labor breast-cancer", ""),
    ("filter", COURSE_FILTERS, "labor", ""),
    ("filter", ["MergeNominalValues", "RandomSubset -N 3", "RandomSubset -S 4"], "breast-cancer soybean", ""),
    ("filter", [f"supervised.attribute.Discretize {flag}" for flag in ("-K", "-E")], "glass diabetes", ""),
    ("filter", ["PKIDiscretize", "ClassOrder", "ClassOrder -C 2", "FirstOrder -R 2-5"], "glass", ""),
    ("filter", ["TimeSeriesDelta -R 1,2 -I 3", "TimeSeriesTranslate -R 2 -I -2"], "iris", ""),
    ("filter", PROJECTIONS, "labor iris", ""),
    ("filter", ["CartesianProduct -R 5,7,10"], "labor", ""),
    ("classify", WEKA_WRAPPERS, "iris labor", AS_WEKA),
    ("cluster", ["SimpleKMeans", "SimpleKMeans -N 5 -S 3"], MIXED, ""),
    ("select", ["CfsSubsetEval"], f"{MIXED} soybean ionosphere", "BestFirst"),
    ("select", ["InfoGainAttributeEval", "GainRatioAttributeEval"], MIXED, "Ranker"),
    ("associate", ["Apriori"], "weather.nominal contact-lenses vote breast-cancer supermarket", ""),
]


def for_weka(scheme):
    """With the class's full name, and no flag but those given, so that Weka's own defaults hold."""
    name, _, flags = scheme.partition(" ")
    return f"{Scheme.parse(name).name} {flags}".strip()


def line_of(case):
    last = for_weka(case["with"]) if case["job"] == "select" else case["with"]
    path = resource("samples", f"{case['sample']}.arff")
    return "\t".join([case["job"], str(path), for_weka(case["scheme"]), last])


def short(text):
    number = float(f"{float(text):.9g}")
    return int(number) if number.is_integer() else number


def ask_java(program, jars, questions):
    java = ["java", "--add-opens", "java.base/java.lang=ALL-UNNAMED", "-cp", str(jars / "*")]
    with tempfile.TemporaryDirectory() as home:
        printed = subprocess.check_output(
            [*java, str(HERE / program)],
            input="\n".join(questions),
            env=os.environ | {"WEKA_HOME": home},
            text=True,
        )
    return [line.removeprefix("ANSWER ") for line in printed.splitlines() if line.startswith("ANSWER ")]


def ask_weka(jars, questions):
    answers = ask_java("WekaAnswers.java", jars, questions)
    return [json.loads(answer, parse_float=short, parse_constant=lambda _: None) for answer in answers]


if __name__ == "__main__":
    cases = [
        {"job": job, "scheme": scheme, "sample": sample, "with": last}
        for job, schemes, samples, last in GROUPS
        for scheme in schemes
        for sample in samples.split()
    ]
    recorded = list(map(json.loads, ANSWERS.read_text("utf-8").splitlines())) if ANSWERS.exists() else []
    known = {line_of(case): case["weka"] for case in recorded}
    questions = [line for line in map(line_of, cases) if line not in known]
    release, *answers = ask_weka(Path(sys.argv[1]), questions)
    if release != RELEASE:
        sys.exit(f"These are the jars of Weka {release}, and the figures are those of {RELEASE}.")
    known |= zip(questions, answers, strict=True)
    lines = (json.dumps(case | {"weka": known[line_of(case)]}) + "\n" for case in cases)
    ANSWERS.write_text("".join(lines), "utf-8", newline="\n")
    print(len(cases), "answers, of which", len(answers), "are new")
