import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from tests.plugins.cases import schemes
from tests.tables import table
from ui import theme
from ui.plots.frame import PlotFrame
from ui.plots.heat_map import _row_name
from ui.plots.tree.layout import GAP, TreeShape
from ui.plots.tree.viewer import TreeViewer
from ui.selection import Link, Selection
from ui.system_check import missing_libraries
from ui.views.widgets import widget_for
from workbench.checks.made_up_data import data_for
from workbench.plugins import ChoiceView, CurvesView, Series, TreeView, View, train
from workbench.plugins.registry import registry


def full_tree(depth):
    parents, pending = [], [(-1, 0)]
    while pending:
        parent, level = pending.pop()
        parents.append(parent)
        pending += [(len(parents) - 1, level + 1)] * 2 if level < depth else []
    count = len(parents)
    return TreeView(
        "Tree", np.array(parents), ["question"] * count, ["<= 1"] * count, np.ones((count, 2)), "ab"
    )


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(20, 200)), max_size=40))
def test_a_tidy_layout_never_overlaps_and_centres_each_parent(nodes):
    parents, path = [-1], [0]
    for climb, _ in nodes:
        path = path[: max(1, len(path) - climb)]
        parents.append(path[-1])
        path.append(len(parents) - 1)
    shape, widths = TreeShape(np.array(parents)), np.array([50.0, *(width for _, width in nodes)])
    x = shape.place(np.arange(len(parents)), widths)
    for depth in set(shape.depths):
        level = np.flatnonzero(shape.depths == depth)
        assert ((x - widths / 2)[level[1:]] - (x + widths / 2)[level[:-1]] >= GAP - 1e-6).all()
    for node, children in enumerate(shape.children):
        assert not children or x[node] == pytest.approx((x[children[0]] + x[children[-1]]) / 2)


def test_a_large_tree_opens_readable_and_unfolds_by_clicks(user):
    viewer = TreeViewer(full_tree(12), Link(Selection(), ""))
    user.window.pages.setCurrentIndex(user.window.pages.addWidget(viewer))
    user.wait()
    canvas, shown = viewer.canvas, len(viewer.canvas.nodes)
    assert canvas.scale > 0.75 and 10 < shown < 130
    closed = next(node for node in canvas.nodes if not canvas.is_open[node])
    user.click_at(canvas, canvas.to_widget(canvas.knob(closed)))
    assert len(canvas.nodes) == shown + 2
    user.click("Expand all")
    assert len(canvas.nodes) == 8191 and "8,191 nodes" in user.text()
    fitted = canvas.scale
    user.click("+")
    assert canvas.scale > fitted
    user.click("Collapse")
    assert len(canvas.nodes) == 3


def test_a_node_explains_itself_and_picks_its_instances(user):
    user.open_sample("iris")
    user.run("Classify")
    canvas = user.tab("Tree").canvas
    assert canvas.describe_at(canvas.box(4).center()).startswith(
        "If petalwidth > 0.6\nand petalwidth <= 1.7\nand petallength <= 4.9\nPredict Iris-versicolor"
    )
    user.click_at(canvas, canvas.to_widget(canvas.box(3).center()))
    assert "54 instances picked" in user.text()


@pytest.mark.parametrize("scheme", schemes("classifier"))
def test_every_view_of_every_learner_draws(qtbot, pool, scheme):
    data = data_for(scheme)
    for view in train(scheme, data).views(data):
        while isinstance(view, ChoiceView):
            view = view.make(0)
        widget = widget_for(view, Link(Selection(), ""), pool)
        qtbot.addWidget(widget)
        widget.resize(500, 300)
        assert "cannot draw" not in " ".join(label.text() for label in widget.findChildren(QLabel))
        assert not widget.grab().isNull()


def test_any_member_of_a_forest_can_be_picked(user):
    user.open_sample("iris")
    user.run("Classify", "RandomForest -I 5")
    inner = user.tab("Model")
    page = user.tab(next(title for title in inner.titles() if "ree" in title and "rror" not in title))
    first = user.find(TreeViewer).view
    user.type(page.picker, "4")
    assert list(user.find(TreeViewer).view.branch_texts) != list(first.branch_texts)


def test_names_full_of_markup_stay_plain_and_long_ones_widen_nothing(user, tmp_path):
    name = "<h1>R&D</h1>" + "x" * 60
    (tmp_path / "odd.csv").write_text(
        f"{name},<i>answer\n" + "".join(f"{n},<b>{name}{n % 2}\n" for n in range(40))
    )
    user.open_file(tmp_path / "odd.csv")
    user.tab("Attribute")
    assert user.find(PlotFrame).canvas.across.label.toPlainText().startswith("<h1>R&D</h1>")
    user.run("Classify", "OneR")
    for index in range(user.window.tabs.count()):
        user.window.show_tab(index)
        user.wait()
        assert user.window.width() == 1280 and user.window.height() == 720
        assert all(
            label.textFormat() == Qt.TextFormat.PlainText
            for label in user.visible(QLabel)
            if "<" in label.text()
        )
        assert not any("<h1>" in widget.toolTip() for widget in user.visible(QWidget))


def test_the_dark_theme_reaches_plots_that_are_already_drawn(user):
    user.open_sample("iris")
    chart = user.find(PlotFrame).canvas
    user.window.menus.looks["dark"].trigger()
    assert chart.backgroundBrush().color().name() == theme.DARK.surface
    user.window.menus.looks["light"].trigger()
    assert chart.backgroundBrush().color().name() == theme.LIGHT.surface


def test_a_missing_system_library_names_its_package(monkeypatch):
    monkeypatch.setattr("ui.system_check._loads", lambda library: "cursor" not in library)
    assert "sudo apt install libxcb-cursor0\n" in missing_libraries(x11=True)
    assert missing_libraries(x11=False) == ""


def test_long_traits_of_one_attribute_stay_apart_in_a_heat_map():
    names = [f"{'Region ' * 8} = {side} {'of the country ' * 4}" for side in ("North", "South")]
    north, south = (_row_name(name, 30) for name in names)
    assert north.startswith("Region") and "= North" in north and "= South" in south


@pytest.mark.parametrize(("count", "first_entry"), [(50, "class 0"), (2000, "First 50 of 2,000 lines:")])
def test_a_plot_of_too_many_lines_says_how_many_it_shows(qtbot, count, first_entry):
    lines = [Series(f"class {code}", np.arange(3.0), np.arange(3.0) + code, code) for code in range(count)]
    plot = widget_for(CurvesView("Densities", "x", "y", lines), Link(Selection(), ""), None)
    qtbot.addWidget(plot)
    assert plot.legend.entries[0].text == first_entry
    assert plot.legend.entries[-1].text == "class 49"


def test_every_kind_of_view_lives_in_one_package_and_has_its_widget():
    def kinds_under(kind):
        return {each for child in kind.__subclasses__() for each in (child, *kinds_under(child))}

    registry().load_all()
    ours = {kind for kind in kinds_under(View) if kind.__module__.startswith(("workbench.", "ui."))}
    assert {kind.__module__.rpartition(".")[0] for kind in ours} == {"workbench.views"}
    assert ours == set(widget_for.registry) - {object}


def test_a_trees_bits_wait_for_a_click_and_its_bins_are_in_words(qtbot):
    ages = table(age=["'(-inf-30]'", "'(30-inf)'"] * 4, buys=["no", "yes"] * 4)
    viewer = TreeViewer(train("J48", ages).views(ages)[0], Link(Selection(), "ages"))
    qtbot.addWidget(viewer)
    root = viewer.canvas.box(0).center()
    assert "bits" not in viewer.caption.text() + viewer.canvas.describe_at(root)
    viewer.bits_button.click()
    assert "description length" in viewer.caption.text()
    assert "Entropy (bits): 1" in viewer.canvas.describe_at(root)
    assert [viewer.canvas._texts(node)[1] for node in (1, 2)] == ["up to 30", "over 30"]
