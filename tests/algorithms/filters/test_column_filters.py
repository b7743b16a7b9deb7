"""Figures and names that are not worked out here are Weka's."""

import numpy as np
import pytest
from scipy import sparse

from tests.tables import arff, table
from workbench import Attribute, Column, Dataset, Scheme, WorkbenchError, classify, prepare
from workbench.algorithms.discretization import bin_codes, mdl_cuts
from workbench.data import SparseBlock
from workbench.data.cells import plain_rows, plain_values
from workbench.plugins import apply_filter

BINS = "unsupervised.attribute.Discretize"
MIXED = arff("""@relation mixed
@attribute x numeric
@attribute same numeric
@attribute colour {r,g,b}
@attribute tick {y,n}
@attribute note string
@attribute day date yyyy-MM-dd
@attribute class {a,b}
@data
1.5,3,r,y,hi,2020-01-01,a
2.1234567,3,g,n,yo,2020-01-05,b
?,3,?,?,?,?,a
100,3,b,y,hi,2020-03-01,b,{2}
-4,?,g,y,zz,2020-01-01,?
""")


def filtered(text, data=MIXED):
    return prepare(data, [text]).data


def cells(data, name):
    return plain_values(data.schema[name], data.column(name))


def test_supervised_bins_of_iris(iris):
    made = filtered("supervised.attribute.Discretize", iris)
    assert made.schema[0].labels == ("'(-inf-5.55]'", "'(5.55-6.15]'", "'(6.15-inf)'")
    assert np.bincount(made.column(3)).tolist() == [50, 54, 46]


def test_a_cut_costs_less_when_only_distinct_values_are_charged():
    values, classes = np.repeat([0.0, 1.0], 10), np.array([0] * 8 + [1] * 10 + [0] * 2)
    assert mdl_cuts(values, classes, np.ones(20), 2).tolist() == []
    assert mdl_cuts(values, classes, np.ones(20), 2, charge_distinct=True).tolist() == [0.5]


def test_neighbouring_floats_land_in_different_bins():
    values = np.repeat([np.nextafter(1, 2), np.nextafter(np.nextafter(1, 2), 2)], 10)
    classes = np.repeat([0, 1], 10)
    assert np.array_equal(bin_codes(values, mdl_cuts(values, classes, np.ones(20), 2)), classes)


@pytest.mark.parametrize(
    ("flags", "labels"),
    [
        ("-B 3", ["(-inf-30.666667]", "(30.666667-65.333333]", "(65.333333-inf)"]),
        ("-B 3 -F", ["(-inf-1.811728]", "(1.811728-51.061728]", "(51.061728-inf)"]),
        ("-B 2 -Y", ["B1of2", "B2of2"]),
    ],
)
def test_unsupervised_bins(flags, labels):
    made = filtered(f"{BINS} {flags}")
    assert made.schema["x"].labels == tuple(f"'{label}'" for label in labels)
    assert made.schema["same"].labels == ("'All'",)
    assert cells(made, "x")[2] is None


def test_bin_counts(iris):
    assert len(filtered(f"{BINS} -suggest", iris).schema[0].labels) == 7
    assert len(filtered(f"{BINS} -O", iris).schema[0].labels) == 8
    assert np.bincount(filtered(f"{BINS} -F -M 6", table(x=range(20), y=range(20))).column(0)).tolist() == [
        6,
        5,
        5,
        4,
    ]
    assert filtered(f"{BINS} -B 3 -D").schema.names[:3] == ("x_1", "x_2", "same")


def test_tiny_values_get_distinct_labels():
    assert len(set(filtered(BINS, table(x=np.arange(20) * 1e-9, y=range(20))).schema[0].labels)) == 10


def test_the_class_is_left_alone_unless_it_is_asked_for():
    data = table(x=range(9), y=range(9))
    assert filtered(BINS, data).schema["y"].is_numeric
    assert filtered(f"{BINS} -R 1,2", data).schema["y"].is_numeric
    assert filtered(f"{BINS} -R last", data).schema["y"].is_nominal
    assert filtered("Normalize -unset-class-temporarily", data).column("y").max() == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Normalize -S 2 -T -1", [-0.894231, -0.882241, None, 1, -1]),
        ("Standardize", [-0.699996, -0.688638, None, 1.094413, -0.800191]),
        ("Center", [-38.424691, -37.801235, None, 60.075309, -43.924691]),
    ],
)
def test_scaling(text, expected):
    made = filtered(text)
    assert cells(made, "x") == pytest.approx(expected, abs=1e-6)
    assert cells(made, "same") == [0, 0, 0, 0, None]
    assert cells(made, "day") == cells(MIXED, "day")


@pytest.mark.parametrize(("text", "expected"), [("Normalize", [0, 0.5, 1]), ("Standardize", [-1, 0, 1])])
def test_scaling_huge_numbers(text, expected):
    assert cells(filtered(text, table(x=[-1e308, 0, 1e308], y="abc")), "x") == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("ReplaceMissingValues", [39.924691, 3, "g", "y", None, "2020-01-25T19:12:00", "a"]),
        ("ReplaceMissingWithMedian", [2.1234567, 3, "g", "y", None, "2020-01-05T00:00:00", "a"]),
        ("ReplaceMissingWithUserConstant", [0, 3, None, None, None, None, "a"]),
        (
            "ReplaceMissingWithUserConstant -N g -R 7 -D 02/01/2000 -F dd/MM/yyyy",
            [7, 3, "g", "g", "g", "2000-01-02T00:00:00", "a"],
        ),
    ],
)
def test_filling_with_one_value(text, row):
    rows = plain_rows(filtered(text))
    assert rows[2] == pytest.approx(row)
    assert rows[:2] == plain_rows(MIXED)[:2]
    assert rows[4][-1] is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [("ReplaceMissingWithNeighbours -K 2", 125), ("ReplaceMissingWithClusterMean -N 2", 120)],
)
def test_filling_from_similar_rows(text, expected):
    data = table(
        x=[1, 2, 3, 11, 12, 13, 14, None],
        y=[10, 20, 30, 110, 120, 130, None, None],
        z=["l", "l", None, "r", "r", "r", "r", None],
        answer="abababab",
    )
    rows = plain_rows(filtered(text, data))
    assert rows[6][1] == expected
    assert rows[2][2] == "l"
    assert rows[7][:3] == [8, 70, "r"]


def test_flags_for_outliers():
    data = table(x=2.0 ** np.arange(10), answer="a" * 10)
    made = filtered("InterquartileRange -M", data)
    assert made.schema.names == ("x", "answer", "x_Outlier", "x_ExtremeValue", "x_Offset")
    assert plain_rows(made)[-1] == pytest.approx([512, "a", "yes", "no", 3.741935])
    assert plain_rows(filtered("InterquartileRange -O 1", data))[-1][2:] == ["no", "yes"]
    assert plain_rows(filtered("InterquartileRange -O 1 -E-as-O", data))[-1][2:] == ["yes", "yes"]
    assert cells(filtered("ZScoreOutliers -O 2", data), "Outlier") == ["no"] * 9 + ["yes"]


def test_labels_as_columns():
    made = filtered("NominalToBinary")
    assert made.schema.names[2:6] == ("colour=r", "colour=g", "colour=b", "tick=n")
    assert [row[2:6] for row in plain_rows(made)[1:3]] == [[0, 1, 0, 1], [None] * 4]
    assert cells(filtered("NominalToBinary -N -A"), "tick=y") == ["t", "f", None, "t", "t"]


def test_many_labels_make_a_sparse_block():
    made = filtered("NominalToBinary", table(town=[*map(str, range(60)), None], answer="a" * 61))
    assert made.is_sparse
    assert np.array_equal(made.matrix(), np.vstack([np.eye(60), np.full(60, np.nan)]), equal_nan=True)


@pytest.mark.parametrize(
    ("text", "name", "labels", "codes"),
    [
        ("NumericToNominal", "x", ["-4", "1.5", "2.123457", "100"], [1, 2, -1, 3, 0]),
        ("NumericToNominal", "day", ["2020-01-01", "2020-01-05", "2020-03-01"], [0, 1, -1, 2, 0]),
        ("StringToNominal -R 5", "note", ["hi", "yo", "zz"], [0, 1, -1, 0, 2]),
        ("MergeTwoValues -C 3", "colour", ["r_b", "g"], [0, 1, -1, 0, 1]),
        ("MergeManyValues -C 3", "colour", ["b", "merged"], [1, 1, -1, 0, 1]),
        ("MergeManyValues -C 3 -R g,b -L cool", "colour", ["r", "cool"], [0, 1, -1, 1, 1]),
        (
            "MergeInfrequentNominalValues",
            "colour_merged_infrequent_values",
            ["r_or_b", "g"],
            [0, 1, -1, 0, 1],
        ),
        ('RenameNominalValues -R 3 -N "r:g, b:blue"', "colour", ["g", "blue"], [0, 0, -1, 1, 0]),
        ("RenameNominalValues -I -N \"R:'a, b: c'\"", "colour", ["a, b: c", "g", "b"], [0, 1, -1, 2, 1]),
        (
            "DateParts -P weekday",
            "day_weekday",
            ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
            [2, 6, -1, 6, 2],
        ),
    ],
)
def test_new_labels(text, name, labels, codes):
    made = filtered(text)
    assert list(made.schema[name].labels) == labels
    assert made.column(name).tolist() == codes


def test_date_parts_before_1970():
    data = arff("@relation r\n@attribute d date\n@attribute c {a}\n@data\n1968-12-31T23:59:30,a")
    made = filtered("DateParts -P year,quarter,month,day,yearday,weekday,hour,minute", data)
    assert plain_rows(made) == [[1968, 4, "Dec", 31, 366, "Tue", 23, 59, "a"]]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Reorder -R last,3-1", "class colour same x"),
        ("RemoveUseless", "x colour tick note day class"),
        ("RemoveUseless -M 50", "x tick note day class"),
        ("AddID -C 2", "x ID same colour tick note day class"),
        ("RenameAttribute -find ^(.)a -replace $1A", "x sAme colour tick note dAy class"),
        ("RenameAttribute -find s -remove -all -R last", "x same colour tick note day cla"),
    ],
)
def test_which_attributes_there_are(text, names):
    assert filtered(text).schema.names == tuple(names.split())


def test_ids_follow_the_order_on_screen(iris):
    assert prepare(iris, ["Randomize", "AddID"]).data.column("ID").tolist() == list(range(1, 151))


def test_noise_spoils_the_rows_that_weka_does_and_no_new_ones():
    data = table(row=range(20), answer="abcabaabacaaabaabaca")
    fitted, made = apply_filter("AddNoise -P 33", data)
    assert "".join(cells(made, "answer")) == "abcacacbccaaabacaabc"
    assert fitted.transform(data).equals(data)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("StringToNominal", r"Set Attributes \(-R\), for example to 'note'"),
        ("ChangeType", r"Set Attributes \(-R\)"),
        ("Normalize -R colour", "works on numeric attributes"),
        ("RenameNominalValues", r"\(-N\)"),
        ("RenameNominalValues -N red", "not a pair"),
        ("MergeTwoValues -C colour -F mauve", "It has 'r', 'g' and 'b'"),
        ("MergeTwoValues -C colour -F 3", "two different labels"),
        ("RenameAttribute -find (", "regular expression"),
        ("RenameAttribute -replace same", "both be called"),
        ("DateParts -P century", "some of 'year'"),
        ("AddID -C 0", "first, last"),
    ],
)
def test_a_filter_says_what_to_set(text, said):
    with pytest.raises(WorkbenchError, match=said):
        filtered(text)


@pytest.mark.parametrize(
    "text",
    [
        "ReplaceMissingValues",
        "Normalize",
        "NominalToBinary",
        "InterquartileRange",
        "Standardize -R plain",
        "RenameAttribute -replace w_$0",
        "SMOTE",
        "RemoveDuplicates",
        "supervised.instance.Resample",
    ],
)
def test_word_counts_stay_one_sparse_block(text):
    block = SparseBlock(tuple(map(Attribute, "abcde")), sparse.csc_array(np.eye(12, 5) * 3))
    plain, answer = (
        Column(Attribute("plain"), np.arange(12)),
        Column(Attribute.nominal("y", "pq"), np.arange(12) % 2),
    )
    data = Dataset.of([block, plain, answer]).with_class(-1)
    dense = data.select(Column(attribute, data.column(j)) for j, attribute in enumerate(data.schema))
    made = filtered(text, data)
    assert made.parts[0].shape[1] == 5
    assert np.allclose(made.matrix(), filtered(text, dense).matrix())


@pytest.mark.parametrize(
    "text",
    [
        "weka.filters.unsupervised.attribute.Discretize -B 10 -M -1.0 -R first-last -precision 6",
        "weka.filters.supervised.attribute.Discretize -R first-last -precision 6",
        r"""ReplaceMissingWithUserConstant -A first-last -R 0 -F "yyyy-MM-dd\'T\'HH:mm:ss" """,
        r"RenameAttribute -find ([\s\S]+) -replace $0 -R first-last",
        "SMOTE -C 0 -K 5 -P 100.0 -S 1",
        "SpreadSubsample -M 0.0 -X 0.0 -S 1",
        "RemoveWithValues -S 0.0 -C last -L first-last",
        'FilteredClassifier -F "weka.filters.supervised.attribute.Discretize -R first-last -precision 6" -S 1 '
        "-W weka.classifiers.trees.J48 -- -C 0.25 -M 2",
    ],
)
def test_wekas_default_text_is_our_default(text):
    assert Scheme.parse(text).changed == ()


def test_a_filtered_classifier_refuses_a_filter_that_changes_the_class(iris):
    with pytest.raises(WorkbenchError, match="changes the class"):
        classify(iris, "FilteredClassifier -F MergeTwoValues")
