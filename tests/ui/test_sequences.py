from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QScrollArea, QTableView

from tests.ui.user import cells, headers
from ui.plots.tracks import TracksPlot
from ui.sequences.board import BoardPlot


def written(user):
    return [item.toPlainText() for item in user.find(TracksPlot).texts]


def type_row(user, grid, row, texts):
    for column, text in enumerate(texts):
        user.click_item(grid, row, column)
        user.qtbot.keyClick(grid, Qt.Key.Key_F2)
        user.type(grid.indexWidget(grid.currentIndex()) or QApplication.focusWidget(), text)


def test_the_umbrella_sample_from_start_to_a_new_column(user):
    assert user.find(QScrollArea).verticalScrollBar().maximum() == 0
    assert "generated" in user.text(user.window.welcome.tiles["umbrella"])
    user.open_sample("umbrella")
    page = user.run("Sequences")
    assert written(user)[written(user).index("0.818") + 1] == "0.883"
    assert "Filtering: rain 0.883" in user.find(TracksPlot).canvas.describe_at(2, 0)
    canvas = user.tab("Trellis").canvas
    assert "rain at step 1 has 0.45" in canvas.describe_at(canvas._box(0, 0).center())
    table = user.find(QTableView, user.tab("Steps"))
    assert cells(table)[0][headers(table).index("filtered: rain")] == "0.8182"
    user.tab("Model")
    canvas = user.tab("State diagram").canvas
    assert "to dry: 0.3" in canvas.describe_at(canvas.places[0])
    assert "0.883" in user.tab("Text report").text
    user.click("Add as column", page)
    assert "now has the column 'decoded state'" in user.text()
    assert user.window.workspace.state.data.column("decoded state")[:5].tolist() == [0, 0, 1, 0, 0]
    user.click("Undo")
    assert "decoded state" not in user.window.workspace.schema()


def test_a_model_and_sequences_typed_in_with_no_data_open(user, tmp_path):
    user.click("Type in sequences…")
    assert not user.window.tabs.isTabEnabled(0)
    user.click("Edit tables…")
    dialog = user.front
    user.type(dialog.states, "fair, bent")
    user.type(dialog.outputs, "H, T")
    assert cells(dialog.moves) == [["0.5", "0.7", "0.3"], ["0.5", "0.3", "0.7"]]
    type_row(user, dialog.gives, 0, ["1/2", "50%"])
    type_row(user, dialog.gives, 1, ["3", "many"])
    user.click("OK")
    assert "'many', in the row of 'bent', is not a number" in dialog.notice.text()
    type_row(user, dialog.gives, 1, ["3", "1"])
    user.click("OK")
    assert "in 'bent' add up to 4" in dialog.notice.text()
    user.click("Make chances add up to 1")
    assert cells(dialog.gives) == [["1/2", "50%"], ["0.75", "0.25"]]
    user.click("OK")
    user.click("Start")
    assert "cannot produce the symbol 'yes', at step 1" in user.text()
    user.type(user.field("Typed sequences"), "HHT", enter=False)
    user.click("Start")
    assert "Filtering: bent 0.600" in user.find(TracksPlot).canvas.describe_at(1, 0)

    user.tab("Use")
    user.answer_file_dialogs(tmp_path / "coins.seqmodel")
    user.click("Save the model…")
    user.type(user.window.sequences.editor.text, "BaumWelch")
    user.click("Open a saved model…")
    assert "2 states, giving 'H' and 'T'" in user.text()
    user.click("Open as data")
    assert user.window.preprocess.isVisible() and user.window.preprocess.isEnabled()
    user.run("Sequences")
    assert "1 sequence with 100 steps" in user.text() and "Viterbi right" in user.text()


def test_learning_the_casino_and_zooming_in(user):
    user.open_sample("casino")
    user.run("Sequences", "BaumWelch -N 2 -R 1")
    assert "gives '6' most" in user.text() and written(user) == []
    user.find(TracksPlot).canvas.box.setXRange(0.5, 10.5, padding=0)
    faces = user.window.workspace.state.data.column("face")[:10] + 1
    assert written(user)[-10:] == [str(face) for face in faces]
    user.tab("Model")
    assert user.tab("Learning").view.series[0].name == "Attempt 1 (kept)"
    user.type(user.tab("How many?").up_to, "2")
    user.click("Compare")
    user.click("Run with 2 states")
    assert len(user.window.sequences.results.runs) == 2


def test_the_ghost_and_the_dna_need_no_setting(user):
    user.open_sample("ghost")
    user.run("Sequences")
    user.qtbot.keyClick(user.find(BoardPlot).slider, Qt.Key.Key_End)
    assert "Seen at step 100 of sequence '1'" in user.text()
    user.type(user.window.sequences.editor.text, "CountedHMM -A 5")
    user.open_sample("dna")
    user.tab("Sequences")
    assert "-A 5" in user.window.sequences.editor.text.text()
    user.click("Use the sample's model")
    page = user.run("Sequences")
    assert "got 97.5% of the sequences right" in user.text()
    assert len(cells(user.find(QTableView, user.tab("Predictions")))) == 80
    user.tab("Models")
    user.tab("Transitions")
    coding = cells(user.find(QTableView, page))
    user.choose(user.field("Class"), "non-coding")
    assert cells(user.find(QTableView, page)) != coding
