"""Pictures, databases and web addresses, by clicks."""

import sqlite3
from contextlib import closing

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox

from tests.formats.loopback import serving
from tests.formats.made_files import picture_folder
from tests.ui.test_visualize import view
from ui.plots.strips import StripsPlot
from ui.plots.thumbnails import ThumbnailsPlot
from workbench.plugins import Scheme
from workbench.project import editing


def from_menu(user, text):
    (action,) = [each for each in user.window.findChildren(QAction) if each.text().replace("&", "") == text]
    action.trigger()
    user.wait()


def test_pictures_show_among_errors_and_clusters_even_after_a_step(user, tmp_path):
    user.answer_file_dialogs(picture_folder(tmp_path))
    from_menu(user, "Open a folder of pictures…")
    assert [box.accessibleName() for box in user.visible(QComboBox, user.front.form)] == [
        "Pixels",
        "In colour",
    ]
    user.choose(user.field("Pixels"), "8 × 8")
    user.choose(user.field("In colour"), "yes")
    user.click("Open")
    assert len(user.window.workspace.state.data.schema.inputs) == 8 * 8 * 3
    blue = view(user, "Images").canvas.picture(0).pixelColor(0, 0)
    assert blue.blue() > blue.red() + 30

    user.window.workspace.change(editing.add_step, Scheme.parse("PrincipalComponents -C -M 2", "filter"))
    user.wait()
    user.run("Classify", "IBk -K 3")
    user.tab("Errors")
    gallery = user.find(ThumbnailsPlot).canvas
    assert gallery.groups.names == ["sky → sun"] and "sky/stray.png" in gallery.describe_tile(0, 0)
    assert gallery.describe_tile(0, 1) == ""

    user.run("Cluster", "SimpleKMeans -N 2")
    user.tab("Pictures")
    plot = user.find(ThumbnailsPlot)
    user.choose(plot.group_box, "Cluster 1 (6)")
    assert plot.canvas.groups.codes[plot.canvas.order].tolist() == [1] * 6


def test_faces_are_rebuilt_from_sixteen_numbers(user):
    user.window.files.open_sample("faces")
    user.wait()
    view(user, "Eigen-images")
    user.choose(user.field("Learn from"), "face")
    assert user.find(StripsPlot).view.strips[2].name == "Rebuilt from 16 numbers each"
    assert "found in 100 pictures. That keeps 76%" in user.text()


def test_a_query_is_typed_in_the_import_settings(user, tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection:
        connection.executescript("CREATE TABLE t (x, k); INSERT INTO t VALUES (1, 'a'), (2, 'b');")
    user.open_file(tmp_path / "a.db")
    from_menu(user, "Import settings…")
    user.type(user.front.form.query, "SELECT k FROM t WHERE x > 1", enter=False)
    assert "1 instance, 1 attribute" in user.text()


def test_an_address_is_opened_and_a_download_is_stopped(user):
    with serving() as site:
        from_menu(user, "Open URL…")
        user.type(user.field("Address"), f"{site}/stalls.csv", enter=False)
        user.click("Open", wait=False)
        # Reports that follow each other closely are dropped, so the first may be the one that stays.
        user.until(lambda: any(word in user.text(user.window) for word in ("Asking", "Downloading")))
        user.click("Stop", user.window.statusBar())
        assert user.window.workspace.state is None
        from_menu(user, "Open URL…")
        user.type(user.field("Address"), f"{site}/my plants.csv")
    assert user.window.workspace.state.origin.title == "my plants.csv"
