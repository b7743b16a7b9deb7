"""Whatever Weka's Explorer copies is taken here, or answered with what to use instead.

copied.tsv is the output of tests/tools/WekaSchemes.java on Weka 3.9.7.
"""

from pathlib import Path

import pytest

from workbench import Scheme, WorkbenchError
from workbench.cli import main
from workbench.plugins.finding import find_plugins
from workbench.plugins.registry import registry
from workbench.plugins.substitutes import SUBSTITUTES, substitute_for
from workbench.plugins.words import join_words

COPIED = [line.split("\t") for line in Path(__file__).with_name("copied.tsv").read_text("utf-8").splitlines()]
KINDS = ("classifier", "filter", "clusterer", "associator", "evaluator", "search", "kernel")
SCHEMES = [(kind, text) for kind, text in COPIED if kind in KINDS]
# As Weka 3.6.14 copies them, which still had these built in.
FROM_PACKAGES = [
    "weka.classifiers.rules.Prism ",
    "weka.classifiers.trees.Id3 ",
    "weka.classifiers.trees.UserClassifier ",
    "weka.classifiers.functions.LeastMedSq -S 4 -G 0",
    "weka.classifiers.meta.ThresholdSelector -C 5 -X 3 -E 1 -R 0 -M FMEASURE -S 1"
    " -W weka.classifiers.functions.Logistic -- -R 1.0E-8 -M -1",
    "weka.clusterers.XMeans -I 1 -M 1000 -J 1000 -L 2 -H 4 -B 1.0 -C 0.5"
    ' -D "weka.core.EuclideanDistance -R first-last" -S 10',
]
# The options whose default is another here.
OTHER_DEFAULTS = {
    "AddExpression": {"expression", "attribute_name"},
    "FilteredAssociator": {"filter"},
    "InterquartileRange": {"extreme_factor"},
    "MergeInfrequentNominalValues": {"attributes"},
    "SortLabels": {"capitals"},
}
# Where each kind of part goes.
HOLDERS = {
    "optimizer": "SMOreg -I",
    "distance": "IBk -A",
    "neighbours": "IBk -A",
    "tokenizer": "StringToWordVector -tokenizer",
    "stemmer": "StringToWordVector -stemmer",
    "stopwords": "StringToWordVector -stopwords-handler",
    "structure": "BayesNet -D -Q",
    "estimator": "BayesNet -D -E",
}
TAKEN_PARTS = """RegSMOImproved ChebyshevDistance EuclideanDistance ManhattanDistance BallTree CoverTree KDTree
    LinearNNSearch AlphabeticTokenizer CharacterNGramTokenizer NGramTokenizer WordTokenizer IteratedLovinsStemmer
    LovinsStemmer NullStemmer SnowballStemmer Null Rainbow local.HillClimber local.K2 local.TAN SimpleEstimator"""


def name_in(text):
    return text.split()[0]


def test_all_of_wekas_schemes_are_recorded():
    assert len(SCHEMES) == 172


@pytest.mark.parametrize("kind, text", SCHEMES, ids=[name_in(text) for _, text in SCHEMES])
def test_a_copied_text_means_our_defaults_or_gets_advice(kind, text):
    if absent := substitute_for(name_in(text)):
        with pytest.raises(WorkbenchError) as refusal:
            Scheme.parse(text, kind)
        assert absent[1].kind == kind and absent[0] in refusal.value.message
        assert refusal.value.advice == absent[1].advice
        for sought in (text, absent[0].lower()):
            assert find_plugins(kind, sought).remark == str(refusal.value)
        return
    # The suite over all plugins runs each with its defaults.
    scheme = Scheme.parse(text, kind)
    assert name_in(text) in scheme.plugin.all_names()
    assert set(dict(scheme.changed)) == OTHER_DEFAULTS.get(scheme.title, set())
    found = find_plugins(kind, text)
    assert next(iter(found.groups.values()))[0] is scheme.plugin
    assert (found.pasted or Scheme(scheme.name)) == scheme
    if kind == "classifier":
        name, _, flags = text.partition(" ")
        common = "-output-debug-info -do-not-check-capabilities -num-decimal-places 4 -batch-size 50"
        assert Scheme.parse(f"{name} {common} {flags}") == scheme


@pytest.mark.parametrize("text", FROM_PACKAGES, ids=name_in)
def test_the_texts_of_wekas_packages_mean_our_defaults(text):
    assert Scheme.parse(text) == Scheme(name_in(text))


def test_a_grid_search_in_wekas_form_is_taken_but_none_over_a_filter():
    axis = "-{0}-property {1} -{0}-min -3.0 -{0}-max 3.0 -{0}-step 1.0 -{0}-base 10.0 -{0}-expression pow(BASE,I)"
    text = (
        f"weka.classifiers.meta.GridSearch -E CC {axis.format('y', 'kernel.gamma')} {axis.format('x', 'C')}"
        " -sample-size 100.0 -traversal COLUMN-WISE -log-file FOLDER -S 1"
    )
    assert Scheme.parse(text) == Scheme.parse("GridSearch")
    with pytest.raises(WorkbenchError, match="cannot honour the flag '-filter'"):
        Scheme.parse(f"{text} -filter weka.filters.supervised.attribute.PLSFilter")


@pytest.mark.parametrize(
    "kind, text", [pytest.param(kind, text, id=name_in(text)) for kind, text in COPIED if kind in HOLDERS]
)
def test_a_nested_part_is_taken_or_refused_with_the_choices(kind, text):
    name, _, flags = text.partition(" ")
    whole = f"{HOLDERS[kind]} " + (
        f"{name} -- {flags}" if "BayesNet" in HOLDERS[kind] else join_words([text])
    )
    if name.endswith(tuple(f".{part}" for part in TAKEN_PARTS.split())):
        assert Scheme.parse(whole).title == name_in(HOLDERS[kind])
    else:
        with pytest.raises(WorkbenchError, match=r"must be one of|The nearest is"):
            Scheme.parse(whole)


@pytest.mark.parametrize(
    "text",
    [
        "NominalToBinary -spread-attribute-weight",
        "supervised.attribute.Discretize -spread-attribute-weight",
        "InputMappedClassifier -L",
        "MultilayerPerceptron -G",
        "SimpleKMeans -M",
        "KStar -E",
    ],
)
def test_a_flag_that_would_change_wekas_result_is_refused_by_name(text):
    with pytest.raises(WorkbenchError, match=f"cannot honour the flag '{text.split()[-1]}'"):
        Scheme.parse(text)


def test_advice_names_what_is_here_and_is_never_for_what_is_here():
    titles = {plugin.title() for plugin in registry().plugins()}
    for substitute in SUBSTITUTES:
        assert titles.isdisjoint(substitute.names)
        for name in substitute.instead:
            assert registry().find(name, substitute.kind).title() in substitute.advice


@pytest.mark.parametrize(
    "words",
    [
        [
            "classify",
            "sample:iris",
            "weka.classifiers.meta.Bagging -W weka.classifiers.trees.SimpleCart -- -M 2",
        ],
        ["classify", "sample:iris", "simplecart"],
    ],
)
def test_a_command_says_what_to_use_instead(words, capsys):
    assert main(words) == 1
    assert "Weka's SimpleCart is not here. The nearest is REPTree." in capsys.readouterr().err
