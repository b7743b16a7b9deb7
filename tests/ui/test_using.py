import numpy as np
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QLineEdit

from tests.ui.user import cells, headers
from ui.classify.using.opened import ModelWindow
from ui.classify.using.row_form import RowForm
from ui.importing.import_form import ImportForm
from ui.plots.bars import BarsPlot
from ui.widgets.table import Table
from workbench import (
    Attribute,
    Column,
    Dataset,
    TrainingSet,
    classify,
    cluster,
    load_model,
    open_sample,
    prepare,
    save_table,
)

NEW_ROWS = "day,windy,humidity,outlook\nMon,FALSE,70,sunny\nTue,TRUE,90,foggy\n"


def drop(target, path):
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(str(path))])
    keys = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    target.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, carried, *keys))


def test_new_rows_from_a_file_and_from_the_clipboard(user, tmp_path):
    user.open_sample("weather.numeric")
    user.run("Classify", "J48")
    user.tab("Use")
    assert "'outlook', 'temperature', 'humidity' and 'windy'" in user.text()
    (tmp_path / "new.csv").write_text(NEW_ROWS)
    user.answer_file_dialogs(tmp_path / "new.csv")
    user.click("Predict new rows…")
    table = user.find(Table, user.window.classify.page)
    assert headers(table) == [
        "predicted play",
        "P(yes)",
        "P(no)",
        "unfamiliar",
        "day",
        "windy",
        "humidity",
        "outlook",
    ]
    assert cells(table)[0] == ["yes", "1", "0", "no", "Mon", "FALSE", "70", "sunny"]
    assert "no column 'temperature'" in user.text() and "'foggy'" in user.text()
    user.answer_file_dialogs(tmp_path / "out.csv")
    user.click("Export…")
    assert (tmp_path / "out.csv").read_text().splitlines()[1] == "yes,1,0,no,Mon,FALSE,70,sunny"

    QGuiApplication.clipboard().setText("outlook\thumidity\nsunny\t99\n")
    user.click("Paste rows")
    assert cells(user.find(Table, user.window.classify.page)) == [["no", "0", "1", "sunny", "99"]]
    user.click("Import settings")
    user.type(user.find(ImportForm).missing, "99")
    assert cells(user.find(Table, user.window.classify.page))[0][-1] == "?"
    QGuiApplication.clipboard().setText("cats\tdogs\n1\t2\n")
    user.click("Paste rows")
    assert "none of the columns" in user.text()


def test_what_if_follows_each_change_and_says_why(user):
    user.open_sample("weather.numeric")
    page = user.run("Classify", "J48")
    user.click_item(user.tab("Predictions").table, 0)
    picked = user.window.workspace.selection.row_ids[0] + 1
    user.tab("Use")
    user.tab("What if")
    assert f"Starting from instance {picked}" in user.text()
    user.click("Typical values")
    user.choose(user.field("outlook"), "sunny")
    user.type(user.field("humidity"), "90")
    assert "play: no" in user.text()
    assert [row[0] for row in cells(user.find(Table, page))] == [
        "(start)",
        "outlook = sunny",
        "humidity > 75",
    ]
    user.type(user.field("humidity"), "damp")
    assert "'humidity' needs a number" in user.text() and "play:" not in user.text()
    user.type(user.field("humidity"), "60")
    assert "play: yes" in user.text()
    user.tab("Against typical values")
    assert user.find(BarsPlot).view.names == ["humidity = 60"]


def test_a_saved_model_opens_without_data_and_says_that_it_holds_rows(user, iris, tmp_path):
    classify(iris, "IBk -K 3").model.save(tmp_path / "flowers.model")
    user.answer_file_dialogs(tmp_path / "flowers.model")
    (action,) = (each for each in user.window.findChildren(QAction) if each.text() == "Open mo&del…")
    action.trigger()
    user.wait()
    assert "IBk predicts 'class' from 4 attributes." in user.text()
    assert "using 3 nearest" in user.tab("Model").text
    user.tab("What if")
    assert "class: Iris-versicolor" in user.text() and "Distance" in headers(user.find(Table))
    user.answer_file_dialogs(tmp_path / "copy")
    user.click("Save model…")
    assert "Saved copy.model. The model's file holds rows of the training data." in user.text()
    assert load_model(tmp_path / "copy.model").learner.k == 3
    user.front.close()


def test_a_dropped_model_is_known_by_its_content_and_a_damaged_one_is_refused(user, iris, tmp_path):
    cluster(iris, "SimpleKMeans -N 3", ["class"]).model.save(tmp_path / "groups.bin")
    drop(user.window, tmp_path / "groups.bin")
    user.wait()
    (tmp_path / "new.csv").write_text("sepallength,sepalwidth,petallength,petalwidth\n5,3.4,1.5,0.2\n")
    drop(user.front.page.tabs.shown, tmp_path / "new.csv")
    user.wait()
    assert headers(user.find(Table))[0] == "cluster" and "no column" not in user.text()
    user.front.close()
    (tmp_path / "cut.model").write_bytes((tmp_path / "groups.bin").read_bytes()[:500])
    drop(user.window, tmp_path / "cut.model")
    user.wait()
    assert "cut.model: It is damaged." in user.text() and not user.visible(ModelWindow)


def test_one_of_thousands_of_attributes_is_found_by_name(user, tmp_path):
    columns = [Column(Attribute(f"gene {n}"), np.arange(8.0) * (n == 2345)) for n in range(2400)]
    data = Dataset.of([*columns, Column(Attribute.nominal("ill", ["no", "yes"]), np.arange(8) // 4)])
    classify(data.with_class(-1), "J48", TrainingSet()).model.save(tmp_path / "genes.model")
    drop(user.window, tmp_path / "genes.model")
    user.wait()
    user.tab("What if")
    assert "ill: no" in user.text() and "40 of 2,400 are shown" in user.text()
    user.type(user.field("Find an attribute"), "gene 2345", enter=False)
    assert len(user.visible(QLineEdit, user.find(RowForm))) == 2
    user.type(user.field("gene 2345"), "7")
    assert "ill: yes" in user.text()
    user.front.close()


def test_a_slow_comparison_with_typical_values_waits_to_be_asked_for(user, tmp_path):
    random = np.random.default_rng(0)
    columns = [Column(Attribute(f"gene {n}"), random.random(12)) for n in range(900)]
    data = Dataset.of([*columns, Column(Attribute("dose"), np.arange(12.0))])
    save_table(data, tmp_path / "genes.arff")
    user.open_file(tmp_path / "genes.arff")
    user.run("Classify", "IBk -K 1")
    user.click_item(user.tab("Predictions").table, 0)
    user.tab("Use")
    user.tab("What if")
    user.tab("Against typical values")
    assert "values are not the typical ones" in user.text()
    user.click("Try them all")
    assert "values are not the typical ones" not in user.text() and "dose: " in user.text()


def test_a_typed_message_is_weighed_word_by_word(user, tmp_path):
    prepared = prepare(open_sample("spam"), ["StringToWordVector"])
    classify(prepared, "NaiveBayesMultinomial", TrainingSet()).model.save(tmp_path / "spam.model")
    drop(user.window, tmp_path / "spam.model")
    user.wait()
    user.tab("What if")
    user.type(user.field("message"), "free prize", enter=False)
    assert "class: spam" in user.text()
    assert set(user.find(BarsPlot).view.names) == {"how common each class is", "free = 1", "prize = 1"}
    user.front.close()
