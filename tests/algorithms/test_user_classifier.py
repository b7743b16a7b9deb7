import numpy as np
import pytest

import workbench as wb
from workbench import Scheme
from workbench.analyses.classify.cautions import cautions
from workbench.cli import main
from workbench.export.replay import scheme_text
from workbench.plugins import Column, WorkbenchError, train
from workbench.plugins.drawn_tree import DrawnTree, Region
from workbench.project.drawing import Drawing

PETALS = "petallength petalwidth"
TREE = f"rectangle {PETALS} 0 0 2.5 1 leaf polygon {PETALS} 2 0 9 0 9 1.75 2 1.75"
SCHEME = Scheme.of("UserClassifier", tree=TREE)


def test_the_leaves_count_the_instances_in_their_regions(iris):
    assert train(SCHEME, iris).describe().splitlines()[2:] == [
        f"rectangle {PETALS} 0 0 2.5 1",
        "|   inside: Iris-setosa (50.0)",
        f"|   outside: polygon {PETALS} 2 0 9 0 9 1.75 2 1.75",
        "|   |   inside: Iris-versicolor (54.0/5.0)",
        "|   |   outside: Iris-virginica (46.0/1.0)",
    ]


def test_an_empty_leaf_answers_as_its_parent_and_a_missing_value_is_outside(iris):
    fitted = train(SCHEME, iris.take(np.arange(50, 110)))
    assert fitted.predict(iris.take([0])) == pytest.approx(np.array([[0, 5 / 6, 1 / 6]]))
    blank = iris.replacing({2: [Column(iris.schema[2], np.full(150, np.nan))]})
    assert train(SCHEME, iris).predict(blank).argmax(axis=1).tolist() == [2] * 150


def test_a_learner_at_a_leaf_learns_from_that_leaf_alone():
    cpu = wb.open_sample("cpu")
    fitted = train(SCHEME.with_options(tree="rectangle MYCT MMAX 0 0 100 1e6 learner LinearRegression"), cpu)
    inside = np.flatnonzero(is_inside := cpu.column("MYCT") <= 100)
    answers = fitted.predict(cpu)
    assert answers[inside] == pytest.approx(
        train("LinearRegression", cpu.take(inside)).predict(cpu.take(inside))
    )
    assert answers[~is_inside] == pytest.approx(cpu.class_values[~is_inside].mean())


def test_only_a_supplied_test_set_goes_without_the_warning(iris):
    def is_warned(scheme, test):
        return any(
            "drawn while looking" in note.text
            for note in cautions(wb.classify(iris.take(slice(0, 150, 2)), scheme, test))
        )

    assert is_warned(SCHEME, wb.CrossValidation(3))
    assert is_warned(Scheme.of("Bagging", base=SCHEME), wb.CrossValidation(2))
    assert not is_warned(SCHEME, wb.SuppliedTest(iris.take(slice(1, 150, 2))))


@pytest.mark.parametrize("name", ["leaf", "1.5", 'a "b" \\ c', "", "--", "polygon"])
def test_any_name_reads_back(name):
    region = Region(name, name, ((0.1, -2e-9), (3.0, 4.0)))
    scheme = SCHEME.with_options(
        tree=DrawnTree((region, Scheme.parse("Bagging -W J48 -- -M 5"), region, None, None))
    )
    assert Scheme.parse(str(scheme)) == Scheme.parse(scheme.full_text) == scheme


@pytest.mark.parametrize(
    "text",
    ["leaf leaf", "rectangle a b 1 2 3", "polygon a b 1 2 3 4", "rectangle a b 1 2 3 nan", "circle a b 1 2 3 4",
     "learner", "learner Normalize", "rectangle a b 1 2 3 4 " * 501],
    ids=lambda text: text[:25],
)  # fmt: skip
def test_what_is_no_tree_is_refused(text):
    with pytest.raises(WorkbenchError):
        DrawnTree.parse(text)


@pytest.mark.parametrize("name", ["absent", "class"])
def test_a_region_needs_numeric_inputs(iris, name):
    with pytest.raises(WorkbenchError, match="not a numeric input"):
        train(SCHEME.with_options(tree=f"rectangle {name} petalwidth 0 0 1 1"), iris)


def test_drawing_a_question_anew_keeps_its_branches_and_can_be_undone(iris):
    drawing = Drawing(iris, first := DrawnTree.parse(TREE))
    drawing.draw(0, 1, np.array([[0.123456, 0], [5.05678, 9]]), (0.02, 0.02))
    assert str(drawing.tree) == TREE.replace(f"{PETALS} 0 0 2.5 1", "sepallength sepalwidth 0.12 0 5.06 9")
    drawing.node = 2
    drawing.make_leaf()
    assert len(drawing.tree.nodes) == 3 and len(drawing.rows()) == (iris.column(0) > 5.06).sum()
    drawing.undo()
    drawing.undo()
    assert drawing.tree == first and not drawing.can_undo
    assert drawing.reading() == "The leaves get 144 of these 150 instances right (96.0%)."


def test_the_text_of_scripts_and_commands_holds_the_tree(capsys):
    assert main(["classify", "sample:iris", scheme_text(SCHEME), "--train"]) == 0
    assert "Correctly Classified Instances         144" in capsys.readouterr().out
