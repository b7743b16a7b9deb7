"""Any plot saves as a figure with a title, axis names and sizes, and is left as it was."""

import re

import pytest
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from ui.plots.frame import PlotFrame


def as_shown(frame):
    return frame.canvas.size(), getattr(frame.canvas, "axis_names", None), frame.image().pixelColor(1, 1)


@pytest.mark.parametrize("page", ["Attribute", "All histograms"])
def test_a_figure_takes_names_and_sizes_and_saves_in_three_formats(user, tmp_path, page):
    user.window.set_appearance("dark")
    user.open_sample("iris")
    user.tab(page)
    frame = user.find(PlotFrame)
    before = as_shown(frame)
    user.click(frame.save_button)
    first = user.front.preview.pixmap().toImage()
    typed = {"Title": "Figure <1>", "X axis": "Sepal & more", "Y axis": "Flowers"}
    for name, text in (typed | {"Width (cm)": "12.7", "Height (cm)": "7.6", "Text size (pt)": "8"}).items():
        user.type(user.field(name), text)
    user.until(lambda: user.front.preview.pixmap().toImage() != first)
    user.answer_file_dialogs(tmp_path / "figure")
    for kind in ("PNG", "PDF", "SVG"):
        user.click(f"Save as {kind}…")
    user.click("Close")

    image, drawing = QImage(tmp_path / "figure.png"), (tmp_path / "figure.svg").read_text("utf-8")
    assert (image.width(), image.height(), round(image.dotsPerMeterX() * 0.0254)) == (1500, 898, 300)
    assert image.pixelColor(1, 1).name() == "#ffffff"
    assert QSvgRenderer(str(tmp_path / "figure.svg")).isValid()
    assert all(word in drawing for word in ("Figure &lt;1&gt;", "&amp;", "Flowers", "Iris-setosa", "#2b83c6"))
    assert re.search(rb"/MediaBox \[0 0 360(\.0+)? 215", (tmp_path / "figure.pdf").read_bytes())
    assert as_shown(frame) == before

    user.click(frame.save_button)
    assert user.field("Width (cm)").value() == 12.7
    user.type(user.field("Text size (pt)"), "36")
    user.until(lambda: "no room for the plot" in user.front.notice.text())
    user.click("Close")
    user.window.set_appearance("light")
