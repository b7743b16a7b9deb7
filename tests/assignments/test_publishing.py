import zipfile
from dataclasses import replace

import pytest
from PIL import Image

import workbench as wb
from tests.assignments.course import a_key, result_on, state_of
from workbench.assignments import drafts, files, shipped
from workbench.assignments.figures import are_same
from workbench.assignments.pictures import picture_from
from workbench.assignments.procedures import attached, rerun
from workbench.assignments.publishing import publish, would_replace_another
from workbench.assignments.variants import Variant
from workbench.errors import WorkbenchError
from workbench.plugins.progress import SILENT
from workbench.project.coursework.assignment import Assignment, Key
from workbench.project.opening import from_sample
from workbench.project.runs import run_on


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def notes_on(key, folder):
    return [note.text for note in publish(key, folder / "a.assignment", False, SILENT)]


def test_the_students_file_is_the_same_whatever_the_key(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "left over.png")
    other = drafts.with_choices(key := a_key("none"), 2, "maybe", "no\nyes")
    other = drafts.with_result(other, 0, result_on(state_of(key, "1"), "OneR"), "mae")
    other = drafts.with_solution(other, 1, tolerance=0.25, explanation="It is so.")
    other, _ = drafts.with_picture(other, picture_from(tmp_path / "left over.png"))
    for name, each in (("one", key), ("other", other)):
        publish(each, tmp_path / f"{name}.assignment", False, SILENT)
    assert members(tmp_path / "one.assignment") == members(tmp_path / "other.assignment")
    assert members(tmp_path / "one.answerkey") != members(tmp_path / "other.answerkey")
    assert not would_replace_another(key, tmp_path / "one.assignment")
    assert would_replace_another(drafts.as_new(key), tmp_path / "one.assignment")
    with pytest.raises(WorkbenchError, match="is the students' file"):
        files.read_key(tmp_path / "one.assignment")


def test_what_was_rubbed_out_of_a_picture_is_gone(tmp_path):
    for name, colour in (("a", (255, 0, 0, 0)), ("b", (0, 9, 0, 0))):
        Image.new("RGBA", (9, 9), colour).save(tmp_path / f"{name}.png")
    assert picture_from(tmp_path / "a.png").tobytes() == picture_from(tmp_path / "b.png").tobytes()


def test_the_teacher_is_told_where_variants_do_not_differ(tmp_path):
    key = a_key("seed", sample="iris")
    on_training = result_on(state_of(key, "1"), test=wb.TrainingSet())
    key = drafts.changed(drafts.with_result(key, 1, on_training, "kappa"), text="Do you get 96%?")
    first, *others = notes_on(key, tmp_path)
    assert first.startswith("Question 1: A copied answer would pass about")
    assert others == [
        "Question 1: The students' text holds its answer, 96%.",
        "Question 2: Its answer is the same for every student.",
    ]


def test_a_draft_that_cannot_be_marked_is_not_saved(tmp_path):
    key = a_key("none", sample="iris")
    for draft, fault in (
        (Key(), "needs a title.\nAdd at least one question"),
        (drafts.with_choices(key, 2, "yes", "yes"), "Question 3: Two of its choices are the same"),
        (
            drafts.with_solution(key, 0, tolerance=drafts.typed_part("tolerance", "1,000", True)),
            "tolerance must be",
        ),
        (drafts.changed(key, as_weka=True), "Question 1: Its result was made with As in Weka set otherwise"),
        (drafts.changed(key, text="$\\frac{$"), "cannot be drawn"),
    ):
        with pytest.raises(WorkbenchError, match=fault):
            notes_on(draft, tmp_path)
    assert not [*tmp_path.iterdir()]
    with pytest.raises(WorkbenchError, match="not made on the assignment's data"):
        drafts.with_result(key, 0, result_on(from_sample("glass", SILENT), "ZeroR"), "accuracy")


def test_a_number_follows_the_data_when_that_is_replaced(tmp_path):
    key = a_key("none", sample="iris")
    notes_on(drafts.changed(key, data=key.assignment.data.take(slice(100))), tmp_path)
    assert files.read_key(tmp_path / "a.answerkey").solutions["accuracy"].value == 99


@pytest.mark.parametrize(
    ("sample", "steps", "runner", "arguments"),
    [
        (
            "iris",
            ["Remove -R 1", "supervised.attribute.Discretize"],
            wb.classify,
            ["NaiveBayes", wb.PercentageSplit()],
        ),
        ("iris", [], wb.cluster, ["SimpleKMeans -N 3"]),
        ("weather.nominal", [], wb.associate, ["Apriori"]),
        ("iris", [], wb.select_attributes, ["InfoGainAttributeEval", "Ranker"]),
        ("umbrella", [], None, []),
    ],
)
def test_every_kind_of_result_gives_its_figures_again(sample, steps, runner, arguments):
    state = from_sample(sample, SILENT)
    key = drafts.with_data_of(Key(Assignment()), state)
    if runner is None:
        run = next(
            run
            for run in wb.open_project("tests/saved/projects-1/every-result.workbench").tabs["sequences"][
                "results"
            ]
            if run.prepared
        )
        key = drafts.with_data_of(key, run.state)
    else:
        run = run_on(
            replace(state, prepared=wb.prepare(state.prepared.source, steps)),
            runner,
            *arguments,
            progress=SILENT,
        )
    result = attached(run, SILENT)
    found = rerun(result.procedure, Variant(key.assignment, "ann"), None, None, SILENT)
    assert found.data == result.data and found.figures and are_same(result.figures, found.figures)


@pytest.mark.parametrize("name", shipped.shipped())
def test_a_shipped_assignment_has_variants_that_differ(name, tmp_path):
    assert notes_on(shipped.shipped_key(name, SILENT), tmp_path) == []


def test_what_the_shipped_assignments_claim_holds_for_students():
    def figures(name, student, question):
        key = keys[name]
        variant, solution = Variant(key.assignment, student), key.solutions[question]
        return rerun(solution.procedure, variant, variant.seed, None, SILENT).figures

    keys = {name: shipped.shipped_key(name, SILENT) for name in shipped.shipped()}
    assert len(keys) == 3
    for student in "abc":
        on_training = result_on(state_of(keys["honest-scores"], student), test=wb.TrainingSet())
        assert on_training.figures["accuracy"] > figures("honest-scores", student, "q2")["accuracy"]
        assert (
            figures("groups-of-glass", student, "q2")["sse"]
            < figures("groups-of-glass", student, "q1")["sse"]
        )
        errors = figures("predicting-a-number", student, "q1")
        assert errors["rmse"] > 1.4 * errors["mae"]
    answers = wb.classify(wb.open_sample("cpu"), "LinearRegression").predictions
    errors = abs(answers.actual - answers.predicted)[answers.actual.argsort()]
    assert errors[-10:].mean() > 3 * errors[:-10].mean()
