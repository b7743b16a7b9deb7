"""The regression table equals statsmodels' own formula interface on the same coding."""

import json

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf

from tests.tables import table
from workbench import TrainingSet, WorkbenchError, classify, prepare, save_table
from workbench.analyses.classify.regression.table import regression_table, with_references
from workbench.cli import main
from workbench.export.view_blocks import view_blocks

RANDOM = np.random.default_rng(0)
ZONE, SIZE = RANDOM.choice(["a", "b", "c"], 300, p=[0.2, 0.5, 0.3]), RANDOM.normal(5000, 900, 300)
SUM = (ZONE == "a") + (SIZE - 5000) / 1500 + RANDOM.logistic(size=300)
CLASSES = {
    "number": SUM,
    "two": np.where(SUM > 1, "yes", "no"),
    "three": np.array([*"lmh"])[np.digitize(SUM, [-1, 1.3])],
}
TERMS = "C(zone, Treatment('{}')) + size"


def found(data, references=None, **settings):
    shown = data.data if hasattr(data, "data") else data
    scheme = "Logistic" if shown.schema.class_attribute.is_nominal else "LinearRegression"
    return regression_table(
        with_references(classify(data, scheme, TrainingSet(), **settings), references or {})
    )


def frame_of(data):
    frame = data.to_pandas()
    frame["zone"] = frame.zone.astype(object)
    return frame.assign(yes=1.0 * (frame.y == "yes"))


def assert_equal(ours, names, figures, label=None):
    """`figures` has a row for each name: coefficient, standard error, lower, upper and p."""
    lines = [line for line in ours.figures()["terms"] if label in (None, line["label"])]
    assert len(lines) == len(names)
    for line in lines:
        end = f"[T.{line['level']}]" if line["level"] else line["attribute"] or "Intercept"
        [theirs] = [row for name, row in zip(names, figures, strict=True) if name.endswith(end)]
        keys = ("coefficient", "standard_error", "lower", "upper", "p")
        assert [line[key] for key in keys] == pytest.approx(theirs, rel=1e-5)


def assert_same(ours, peer):
    assert_equal(
        ours, peer.params.index, np.column_stack([peer.params, peer.bse, peer.conf_int(), peer.pvalues])
    )


@pytest.mark.parametrize("chosen", [{}, {"zone": "c"}])
def test_linear_and_logistic_with_gaps(chosen):
    terms, size = TERMS.format(chosen.get("zone", "b")), np.where(np.arange(300) < 7, np.nan, SIZE)
    data = table(zone=ZONE, size=size, y=SUM)
    ours, peer = found(data, chosen), smf.ols(f"y ~ {terms}", frame_of(data)).fit()
    assert_same(ours, peer)
    assert ours.fit.explained == pytest.approx(peer.rsquared)
    assert "7 rows with a gap in 'size' are left out" in ours.view().caption
    data = table(zone=ZONE, size=size, y=CLASSES["two"])
    ours, peer = found(data, chosen), smf.logit(f"yes ~ {terms}", frame_of(data)).fit(disp=False)
    assert_same(ours, peer)
    assert ours.fit.explained == pytest.approx(peer.prsquared)


def test_the_odds_are_of_the_outcome_that_matters():
    data = table(zone=ZONE, size=SIZE, y=CLASSES["two"])
    yes, no = (found(data, label=label).figures()["terms"][0]["odds_ratio"] for label in ("yes", "no"))
    assert yes * no == pytest.approx(1) and yes != pytest.approx(1)


def test_many_classes():
    data = table(zone=ZONE, size=SIZE, y=CLASSES["three"])
    frame = frame_of(data).assign(code=[{"h": 0, "l": 1, "m": 2}[label] for label in CLASSES["three"]])
    ours, peer = found(data, {"y": "h"}), smf.mnlogit(f"code ~ {TERMS.format('b')}", frame).fit(disp=False)
    ends = peer.conf_int().to_numpy().reshape(2, -1, 2)
    for j, label in enumerate("lm"):
        figures = np.column_stack([peer.params[j], peer.bse[j], ends[j], peer.pvalues[j]])
        assert_equal(ours, peer.params.index, figures, label)
    high = frame.assign(yes=1.0 * (frame.y == "h"))
    assert_same(found(data, label="h"), smf.logit(f"yes ~ {TERMS.format('b')}", high).fit(disp=False))


def test_whole_weights_count_as_rows_and_others_as_a_surveys():
    counts, terms = 1 + np.arange(300) % 3, TERMS.format("b")
    numbers, labels = (table(counts, zone=ZONE, size=SIZE, y=CLASSES[y]) for y in ("number", "two"))
    repeated = np.repeat(np.arange(300), counts)
    assert_same(found(numbers), smf.ols(f"y ~ {terms}", frame_of(numbers).iloc[repeated].reset_index()).fit())
    assert_same(
        found(labels),
        smf.logit(f"yes ~ {terms}", frame_of(labels).iloc[repeated].reset_index()).fit(disp=False),
    )
    shares = counts / 7
    peer = smf.wls(f"y ~ {terms}", frame_of(numbers), weights=shares).fit(cov_type="HC1", use_t=True)
    assert_same(found(numbers.with_weights(shares)), peer)
    model = smf.glm(f"yes ~ {terms}", frame_of(labels), family=sm.families.Binomial(), var_weights=shares)
    assert_same(found(labels.with_weights(shares)), model.fit(cov_type="HC0"))


def test_aliased_and_collinear_terms_are_named():
    near = SIZE + np.random.default_rng(1).normal(0, 50, 300)
    data = table(zone=ZONE, size=SIZE, feet=SIZE * 3.3, near=near, same=np.ones(300), y=SUM)
    remarks = {row[0]: row[-1] for row in found(data).view().rows}
    assert (remarks["feet"], remarks["same"], remarks["zone: a"]) == (
        "Aliased with size",
        "Does not vary",
        "",
    )
    assert remarks["near"].startswith("Collinear") and remarks["size"].startswith("Collinear")


def test_a_label_that_separates_has_no_estimate_and_the_rest_are_those_without_its_rows():
    data = table(zone=ZONE, size=SIZE, y=np.where(ZONE == "c", "no", CLASSES["two"]))
    ours = found(data)
    lines = {line["level"] or line["attribute"]: line for line in ours.figures()["terms"]}
    assert [name for name, line in lines.items() if line["separated"]] == ["c"]
    peer = smf.logit(f"yes ~ {TERMS.format('b')}", frame_of(data)[ZONE != "c"]).fit(disp=False)
    assert lines["size"]["p"] == pytest.approx(peer.pvalues["size"], rel=1e-4)
    assert "No finite estimate exists for 'zone: c'" in ours.view().caption


def test_classes_that_separate_wholly(iris):
    lines = found(iris, {"class": "Iris-versicolor"}).figures()["terms"]
    assert {(line["label"], line["separated"]) for line in lines} == {
        ("Iris-setosa", True),
        ("Iris-virginica", False),
    }


@pytest.mark.parametrize(
    ("steps", "roles", "text"),
    [
        ([], {}, None),
        (["AttributeSelection"], {}, "by looking at the class"),
        (["unsupervised.instance.Resample"], {}, "repeated rows"),
        ([], {"zone": "group"}, "rows with the same 'zone'"),
        ([], {"size": "time"}, "follow each other in 'size'"),
    ],
)
def test_unsafe_p_values_are_told(steps, roles, text):
    notes = found(prepare(table(zone=ZONE, size=SIZE, y=CLASSES["two"]), steps, roles=roles)).notes
    assert [text in note.text for note in notes if note.warning] == [True] * bool(text)


def test_too_few_complete_rows_name_the_gaps():
    with pytest.raises(WorkbenchError, match="more complete rows") as fault:
        found(table(zone=ZONE, size=[1, 2, *[None] * 298], y=SUM))
    assert "'size'" in fault.value.advice


def test_the_command_prints_and_saves_it(tmp_path, capsys):
    save_table(table(zone=ZONE, size=SIZE, y=CLASSES["two"]), tmp_path / "a.csv")
    command = ["classify", str(tmp_path / "a.csv"), "Logistic", "--train", "--reference", "zone=c"]
    assert main([*command, "--json", "--regression-out", str(tmp_path / "t.csv")]) == 0
    assert json.loads(capsys.readouterr().out)["regression"]["terms"][0]["reference"] == "c"
    assert "Odds ratio" in (tmp_path / "t.csv").read_text()
    assert main([*command[:-1], "zone=d"]) == 1 and "no label 'd'" in capsys.readouterr().err


def test_a_report_has_all_of_a_long_table():
    view = found(table(zone=[f"z{n % 60}" for n in range(300)], y=SUM)).view()
    assert len(next(view_blocks([view], None)).rows) == 60
