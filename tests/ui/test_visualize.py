"""Each view of the Visualize tab, by clicks."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication

from tests.tables import table
from tests.ui.user import LEFT, cells
from ui.plots.chart import pg
from ui.plots.frame import PlotFrame
from ui.theme import colours
from ui.widgets.table import Table
from workbench import open_table
from workbench.formats import save_table
from workbench.project import editing


def view(user, title):
    tab = user.tab("Visualize")
    (item,) = tab.list.findItems(title, Qt.MatchFlag.MatchExactly)
    user.click_item(tab.list, tab.list.row(item))
    return tab.shown


def click_on(user, plot, x, y):
    user.click_at(plot.canvas.viewport(), plot.canvas.place_of(x, y))


def select(user, plot, corner, opposite):
    user.click("Select")
    user.drag(plot.canvas.viewport(), plot.canvas.place_of(*corner), plot.canvas.place_of(*opposite))


def lasso(user, plot, *corners):
    user.click("Lasso")
    surface, places = plot.canvas.viewport(), [plot.canvas.place_of(*corner).toPoint() for corner in corners]
    user.qtbot.mousePress(surface, LEFT, pos=places[0])
    for place in places[1:]:
        user.qtbot.mouseMove(surface, place)
    user.qtbot.mouseRelease(surface, LEFT, pos=places[-1])
    user.wait()


def picked(user):
    return user.window.workspace.selection.row_ids.tolist()


def key(plot):
    return [entry.text for entry in plot.legend.entries]


def points(plot):
    return np.concatenate([item.data for item in plot.canvas.items() if isinstance(item, pg.ScatterPlotItem)])


def open_table_of(user, folder, **columns):
    save_table(table(**columns), folder / "made.arff")
    user.open_file(folder / "made.arff")


def test_a_tile_opens_large_and_picked_rows_are_saved_and_removed(user, tmp_path):
    user.open_sample("iris")
    matrix = user.tab("Visualize").shown.canvas
    user.click_at(matrix.viewport(), matrix.tile_box(3, 2).center())
    plot = user.window.visualize.shown
    assert (user.field("X").currentText(), user.field("Y").currentText()) == ("petallength", "petalwidth")
    assert plot.canvas.describe_at(6.9, 2.3).startswith("Instance 119\npetallength: 6.9")
    lasso(user, plot, (0.8, 0), (3.2, 0), (0.8, 1.4))
    assert picked(user) == list(range(50)) and matrix.picked.sum() == 50
    assert "50 of 150 instances picked" in user.text()

    user.answer_file_dialogs(tmp_path / "setosa.csv")
    user.click("Save these…")
    assert open_table(tmp_path / "setosa.csv").data.column("petallength").max() == 1.9
    user.click("Remove these")
    assert len(user.window.visualize.shown.drawn) == 100
    assert user.window.preprocess.recipe.list.item(0).text() == "1. RemoveRows -I 0-49"
    user.press("Ctrl+Z")
    assert len(user.window.visualize.shown.drawn) == 150


def test_shape_and_size_are_drawn_and_choices_outlive_a_step_but_not_another_file(user):
    user.open_sample("weather.numeric")
    plot = view(user, "Scatter plot")
    for name, attribute in (("X", "humidity"), ("Shape", "outlook"), ("Size", "temperature")):
        user.choose(user.field(name), attribute)
    assert len(set(points(plot)["symbol"])) == 3
    assert points(plot)["size"].max() > 3 * points(plot)["size"].min()
    assert {"yes", "outlook: rainy", "size: 64 to 85 (temperature)"} <= set(key(plot))

    user.window.workspace.change(editing.add_step, "attribute.Remove -R outlook")
    user.wait()
    assert [user.field(name).currentText() for name in ("X", "Shape", "Size")] == [
        "humidity",
        "(as colour)",
        "temperature",
    ]
    user.open_sample("iris")
    assert user.tab("Visualize").list.currentItem().text() == "Scatter matrix"


def test_a_crowd_is_a_density_picture_that_zooms_to_points_and_picks_from_all(user, tmp_path):
    x, y = np.random.default_rng(0).random((2, 30_000)).round(4)
    x += np.where(x > 0.5, 0.2, 0)
    open_table_of(user, tmp_path, x=x, y=y, side=np.where(x > 0.6, "right", "left"))
    plot = view(user, "Scatter plot")
    user.until(lambda: plot.density is not None and plot.density.counts.sum() == 30_000)
    assert "how thickly" in plot.caption.text()
    image = plot.image()
    gap = image.pixelColor((plot.canvas.place_of(0.6, 0.5) * 2).toPoint()).name()
    assert gap == colours().surface
    assert {plot.canvas.describe_at(0.2, at).split("\n")[-1].split(":")[0].strip() for at in y[:40]} - {
        ""
    } == {"left"}

    plot.canvas.box.setRange(xRange=(0, 0.1), yRange=(0, 0.1), padding=0)
    user.until(lambda: plot.density is None)
    assert len(plot.drawn) == ((x <= 0.1) & (y <= 0.1)).sum()
    user.click("Fit")
    select(user, plot, (-0.03, -0.03), (0.6, 1.03))
    user.click("Keep only these")
    assert np.array_equal(user.window.workspace.state.data.row_ids, np.flatnonzero(x < 0.6))


def test_a_wide_matrix_goes_to_an_attribute(user):
    user.open_sample("ionosphere")
    view(user, "Scatter matrix")
    matrix = user.tab("Visualize").shown.canvas
    user.choose(user.field("Go to"), "a20")
    user.click_at(matrix.viewport(), QPointF(60, 60))
    assert user.field("X").currentText() == "a20"
    user.click("← All pairs")
    assert matrix.isVisible() and matrix.tile_box(19, 19).contains(60, 60)


def test_telling_pairs_and_correlations_lead_to_their_plots(user):
    user.open_sample("iris")
    view(user, "Telling pairs")
    ranking = user.find(Table)
    assert cells(ranking)[0][:2] == ["petallength", "petalwidth"] and "scores 33.3" in user.text()
    user.click_item(ranking, 5)
    user.click("Open as scatter plot")
    assert (user.field("X").currentText(), user.field("Y").currentText()) == ("sepallength", "sepalwidth")

    view(user, "Correlations")
    assert "The strongest is 'petallength' with 'petalwidth' (0.96)" in user.text()
    canvas = user.find(PlotFrame).canvas
    cell = canvas.cell_box(1, 2).center()
    assert canvas.describe_at(cell).endswith("Correlation -0.42, from 150 instances")
    user.click_at(canvas, canvas.to_widget(cell))
    assert (user.field("X").currentText(), user.field("Y").currentText()) == ("petallength", "sepalwidth")


def test_boxes_histograms_and_parallel_coordinates_share_what_is_picked(user, iris):
    user.open_sample("iris")
    boxes = view(user, "Box plots")
    assert "Iris-virginica: 50 instances\nLower whisker: 5.6" in boxes.canvas.describe_at(6.5, 0)
    click_on(user, boxes, 4.9, 0)
    assert picked(user) == [106]

    bars = view(user, "Histograms")
    assert key(bars)[-2:] == ["normal curve", "picked"]
    assert "Iris-setosa: 25 instances (mean 5.01, deviation 0.352)" in bars.canvas.describe_at(5.2, 3)
    user.click("A row each")
    click_on(user, bars, 5.2, 1.7)
    assert picked(user) == np.flatnonzero(iris.column(0)[:50] // 0.5 == 10).tolist()

    lines = view(user, "Parallel coordinates")
    assert "Instance 16\nsepalwidth: 4.4" in lines.canvas.describe_at(1, 1)
    select(user, lines, (1.98, -0.03), (2.02, 0.22))
    assert picked(user) == list(range(50))


def test_a_mosaic_has_its_conditional_tables(user):
    user.open_sample("weather.nominal")
    mosaic = view(user, "Mosaic").mosaic
    assert cells(user.find(Table))[0] == ["sunny", "2", "3", "5"]
    user.choose(user.field("Table"), "Y given X")
    assert cells(user.find(Table))[0] == ["sunny", "40", "60", "100"]
    assert "4 instances, where chance would give 2.6" in mosaic.canvas.describe_at(50, 50)
    click_on(user, mosaic, 50, 50)
    assert picked(user) == [2, 6, 11, 12]


def test_the_map_of_gaps_picks_the_instances_that_lack_a_value(user):
    user.open_sample("vote")
    gaps = view(user, "Missing values")
    assert "16 of 17 attributes and 203 of 435 instances" in user.text()
    user.choose(user.field("Group by"), "Class")
    assert key(gaps) == ["missing", "democrat", "republican"]
    assert "south-africa is missing in 104 instances" in gaps.canvas.describe_at(10, 15)
    click_on(user, gaps, 10, 15)
    assert len(picked(user)) == 104


def test_projections_run_as_jobs_that_can_be_stopped(user):
    user.open_sample("weather.numeric")
    view(user, "t-SNE")
    user.click("Start")
    assert len(user.find(PlotFrame).drawn) == 14 and "perplexity is lowered to 4" in user.text()

    user.open_sample("iris")
    view(user, "PCA")
    assert "keeps 95.8% of the variance" in user.text()
    select(user, user.find(PlotFrame), (-2.9, -2.8), (-1.3, 2.85))
    assert picked(user) == list(range(50))
    user.click("Standardise")
    assert "keeps 97.8% of the variance" in user.text()

    tsne = view(user, "t-SNE")
    user.click("Start", wait=False)
    user.click("Stop")
    assert "Press Start" in user.text() and tsne.start_button.isEnabled()


def test_digits_are_pictures_and_views_say_when_they_show_only_a_part(user):
    user.open_sample("digits")
    gallery = view(user, "Images").canvas
    assert "64 attributes as its pixels, 8 to a line" in user.text()
    assert [gallery.picture(0).pixelColor(x, 1).alpha() for x in range(4)] == [0, 0, 207, 239]
    user.choose(user.field("Show"), "7")
    assert gallery.describe_tile(0, 1) == "Instance 18\nclass: 7"
    user.click_at(gallery.viewport(), gallery.tile_box(0, 1).center())
    user.click("Picked only")
    assert picked(user) == gallery.order.tolist() == [17]

    for title, words in (
        ("Scatter matrix", "a random 727 of 1,797 instances"),
        ("Series", "A random 600 of 1,797 lines"),
        ("Parallel coordinates", "the 10 of 64 attributes that go most with the class"),
        ("Correlations", "the 24 of 64 attributes"),
    ):
        view(user, title)
        assert words in user.text()


def test_nested_series_are_coloured_by_their_labels_and_saved_as_pictures(user, tmp_path):
    path = tmp_path / "series.arff"
    path.write_text(
        "@relation r\n@attribute way {up,down}\n@attribute s relational\n@attribute v numeric\n@end s\n"
        "@data\nup,'1\\n2\\n3'\ndown,'9\\n7'\n"
    )
    user.open_file(path)
    series = view(user, "Series")
    assert key(series) == ["up", "down"]
    assert series.canvas.describe_at(2, 7).startswith("Instance 2\nStep 2: 7\nway: down")
    click_on(user, series, 2.5, 2.5)
    assert picked(user) == [0]
    user.click("Copy")
    assert QGuiApplication.clipboard().image().width() == 2 * series.canvas.width()
    user.answer_file_dialogs(tmp_path / "series.svg")
    user.click("Save…")
    user.click("Save as SVG…")
    user.click("Close")
    assert ">down<" in (tmp_path / "series.svg").read_text()


@pytest.mark.parametrize(
    ("columns", "advice"),
    [
        (
            {"a": "xy", "b": "pq"},
            {
                "Box plots": "use the mosaic",
                "Correlations": "needs 2 numeric",
                "Telling pairs": "two attributes besides the class",
                "Missing values": "No value is missing",
                "Images": "digits sample",
                "Eigen-images": "folder of pictures",
                "Series": "a column for each step",
            },
        ),
        (
            {"a": [None, None], "b": [1, 1], "c": [-1.7e308, 2]},
            {"Mosaic": "Discretize", "Histograms": "Every value of this", "PCA": "No attribute varies"},
        ),
    ],
)
def test_a_view_says_what_to_do_with_data_that_does_not_suit_it(user, tmp_path, columns, advice):
    open_table_of(user, tmp_path, **columns)
    for title, words in advice.items():
        view(user, title)
        assert words in user.text()


def test_wide_data_opens_on_the_telling_attributes_which_lead_to_their_rates(user):
    user.open_sample("credit-g")
    tiles = user.tab("Visualize").shown.canvas
    assert tiles.describe_tile(0, 0).startswith("checking_status\n<0: good 51%, bad 49%")
    user.click_at(tiles.viewport(), tiles.tile_box(0, 0).center())
    user.choose(user.field("Rate of"), "bad")
    assert user.find(PlotFrame).canvas.describe_at(1, 3) == "<0: 274 cases\n49.3%\n43.4% to 55.2%"
    assert "Chi-square test: p < 0.001, Cramér's V = 0.35." in user.text()
    user.choose(user.field("By"), "age")
    assert user.find(PlotFrame).canvas.up.names[::-1][:3] == ["19", "20 to 29", "30 to 39"]
    view(user, "Box plots")
    assert "Welch's t-test: p < 0.001, Cohen's d = 0.48." in user.text()


def test_images_fit_a_small_window(user):
    user.open_sample("digits")
    view(user, "Images")
    user.window.resize(1024, 700)
    user.wait()
    assert user.window.width() == 1024 and user.window.minimumSizeHint().width() <= 1024
