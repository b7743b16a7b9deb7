"""Weka's schemes that are not here, each with what to use instead. The names are English on purpose."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.language import tr


class Substitute(NamedTuple):
    """For Weka's `names`, given without their package. `instead` has the plugins that `advice` speaks of."""

    kind: str
    names: tuple[str, ...]
    instead: tuple[str, ...]
    advice: str

    def error(self, name: str) -> WorkbenchError:
        return WorkbenchError(tr("Weka's {name} is not here.", name=name), self.advice)


def _for(kind: str, names: str, instead: str, advice: str) -> Substitute:
    return Substitute(kind, tuple(names.split()), tuple(instead.split()), advice)


def _nearest(kind: str, names: str, instead: str) -> Substitute:
    return _for(kind, names, instead, tr("The nearest is {title}.", title=instead))


SUBSTITUTES = (
    _for(
        "classifier", "SGDText", "FilteredClassifier NaiveBayesMultinomialText",
        tr("Use FilteredClassifier with StringToWordVector and SGD, or use NaiveBayesMultinomialText."),
    ),
    _for(
        "classifier", "SerializedClassifier", "",
        tr("Only Weka can read its model files. Train the model here and save it, to use it on new rows later."),
    ),
    _for(
        "filter", "RenameRelation", "",
        tr("The name of the data changes no result. To tell two tables apart, save them under different file names."),
    ),
    _for(
        "filter", "ClassAssigner", "",
        tr("Choose the class in Preprocess, or give a command --class NAME. It then stays the class through every filter."),
    ),
    _for(
        "filter", "ClassConditionalProbabilities", "AddClassification",
        tr("Use AddClassification with NaiveBayes and Add the probabilities. That gives a column for each class."),
    ),
    _for(
        "filter", "PartitionMembership", "AddClassification",
        tr("To give a learner what a tree has found, use AddClassification with J48 and Add the probabilities."),
    ),
    _for(
        "filter", "ClusterMembership", "AddCluster",
        tr("Use AddCluster with EM. It adds the likeliest cluster of each instance, and not the probabilities."),
    ),
    _for(
        "filter", "AddUserFields", "AddExpression Add",
        tr("Use AddExpression for a column with a constant, or Add for an empty one."),
    ),
    _for(
        "filter", "ChangeDateFormat", "DateParts",
        tr("Use DateParts to keep only the year, month, weekday or the like."),
    ),
    _for(
        "filter", "FixedDictionaryStringToWordVector", "StringToWordVector",
        tr("Use StringToWordVector. It keeps the words of the training rows, and gives new rows the same columns."),
    ),
    _for(
        "filter", "KernelFilter", "PolynomialFeatures",
        tr("Use a learner that takes a kernel, such as SMO or GaussianProcesses, or add products with PolynomialFeatures."),
    ),
    _for(
        "filter", "PartitionedMultiFilter", "MultiFilter",
        tr("Apply the filters one after another, or in MultiFilter, and pick the attributes in each."),
    ),
    _for(
        "filter", "Transpose", "WideToLong LongToWide",
        tr("Use WideToLong and then LongToWide, or swap the rows and columns in a spreadsheet before you open it."),
    ),
    _for(
        "kernel", "PrecomputedKernelMatrixKernel", "RBFKernel PolyKernel",
        tr("A kernel cannot be read from a file. Use one that works on the attributes, such as RBFKernel or PolyKernel."),
    ),
    _nearest("optimizer", "RegSMO RegOptimizer", "RegSMOImproved"),
    # From Weka's packages and its older releases, which books and handouts still name.
    _for(
        "classifier", "LibSVM", "SMO SMOreg",
        tr("Use SMO with RBFKernel for labels, or SMOreg for numbers."),
    ),
    _nearest("classifier", "LibLINEAR", "SMO"),
    _nearest("classifier", "IB1 NNge", "IBk"),
    _nearest("classifier", "NaiveBayesSimple", "NaiveBayes"),
    _nearest("classifier", "SimpleCart BFTree", "REPTree"),
    _nearest("classifier", "J48graft", "J48"),
    _nearest("classifier", "NBTree", "LMT"),
    _nearest("classifier", "ADTree", "LogitBoost"),
    _nearest("classifier", "MultiBoostAB", "AdaBoostM1"),
    _nearest("classifier", "RotationForest Decorate", "RandomForest"),
    _nearest("classifier", "Ridor ConjunctiveRule", "JRip"),
    _nearest("classifier", "RBFNetwork", "MultilayerPerceptron"),
    _nearest("classifier", "MetaCost", "CostSensitiveClassifier"),
    _nearest("classifier", "MultiSearch", "GridSearch"),
    _nearest("classifier", "AutoWEKAClassifier", "BestModel"),
    _nearest("clusterer", "OPTICS", "DBSCAN"),
    _nearest("associator", "PredictiveApriori Tertius", "Apriori"),
    _nearest("evaluator", "ChiSquaredAttributeEval", "InfoGainAttributeEval"),
    _nearest("evaluator", "ConsistencySubsetEval", "CfsSubsetEval"),
    _nearest("search", "ExhaustiveSearch GeneticSearch RankSearch", "BestFirst"),
)  # fmt: skip


def substitutes(kind: str | None = None) -> Iterator[tuple[str, Substitute]]:
    """Each of Weka's names, with its substitute."""
    return ((name, each) for each in SUBSTITUTES if kind in (None, each.kind) for name in each.names)


def substitute_for(name: str) -> tuple[str, Substitute] | None:
    """`name` may have its package, and be in any case."""
    title = name.rpartition(".")[2].lower()
    return next((found for found in substitutes() if found[0].lower() == title), None)
