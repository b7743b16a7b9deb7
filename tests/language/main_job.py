"""From the welcome page to a tree. `test_main_job.py` runs this in a process of each language."""

import re

from PySide6.QtWidgets import QDialogButtonBox, QMenu

from tests.language.on_screen import texts_on_screen
from tests.language.window_flows import pool  # noqa: F401
from tests.ui.conftest import qapp, user  # noqa: F401
from tests.ui.fitting import cut_off
from tests.ui.tour import PROJECTOR
from tests.ui.user import cells
from ui.plots.confusion import ConfusionPlot
from ui.plots.tree.viewer import TreeViewer
from ui.qt_language import can_draw, prepare_for_language
from ui.widgets.table import Table
from workbench.language import tr
from workbench.language.choice import spoken

EXPECTED = {
    "es": ("Clasificar", "Iniciar", "150 instancias", "5,1", "Cancelar"),
    "zh_CN": ("分类", "开始", "150 个实例", "5.1", "取消"),
}


def test_from_the_welcome_page_to_the_tree_by_clicks(qapp, request):  # noqa: F811
    prepare_for_language(qapp)
    person = request.getfixturevalue("user")
    person.window.resize(PROJECTOR)
    classify, start, size, number, cancel = EXPECTED[spoken().language]
    person.click(person.window.welcome.tiles["iris"])
    assert size in person.text()
    person.tab(tr("Table"))
    assert number in cells(person.visible(Table)[-1])[0]
    person.tab(classify)
    person.click(start)
    assert "96%" in person.text()
    assert person.find(ConfusionPlot).counts.tolist() == [[49, 1, 0], [0, 47, 3], [0, 2, 48]]
    person.until(lambda: not cut_off(person.window, PROJECTOR))
    shown = "\n".join(text for _, text in texts_on_screen())
    assert not re.findall(r".*\b(?:the|and|with|instances)\b.*", shown)
    assert can_draw("".join(set(filter(str.isalpha, shown))))
    person.tab(tr("Tree"))
    tree = person.find(TreeViewer)
    assert [tree.view.node_texts[node] for node in tree.canvas.nodes[:2]] == ["petalwidth", "Iris-setosa"]
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, person.window)
    assert box.buttons()[0].text().replace("&", "") == cancel
    for menu in (person.window.menuBar(), *person.window.menuBar().findChildren(QMenu)):
        letters = re.findall(r"&(\w)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(letters) == len(set(letters))
