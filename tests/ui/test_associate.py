"""The Associate tab."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QTableView

from tests.baskets import BASKETS, FILES, SCONES
from tests.ui.user import cells
from ui.plots.rules import RulePlot


def test_rules_read_as_sentences_that_filter_sort_and_pick_their_instances(user):
    user.open_sample("weather.nominal")
    user.run("Associate", "Apriori -C 0.8")
    assert "Apriori found 10 rules" in user.text()
    user.tab("Rules")
    table, selection = user.find(QTableView), user.window.workspace.selection
    assert cells(table)[0] == [
        "1",
        "If outlook is overcast, then play is yes.",
        "4",
        "28.6%",
        "100.0%",
        "1.56",
    ]
    user.click_item(table, 0, 1)
    assert selection.row_ids.tolist() == [2, 6, 11, 12]
    user.type(user.field("Filter the rules"), "play=NO")
    user.choose(user.field("Side to look on"), "after “then”")
    assert [row[1] for row in cells(table)] == ["If outlook is sunny and humidity is high, then play is no."]
    user.type(user.field("Filter the rules"), "yes")
    header = table.horizontalHeader()
    user.click_at(header.viewport(), QPoint(header.sectionViewportPosition(4) + 20, 8))
    assert cells(table)[0][1] == "If humidity is normal, then play is yes."
    user.click_item(table, 0, 1)
    user.click("Pick the exceptions")
    assert selection.row_ids.tolist() == [5]
    assert "holds for 6 of the 7 instances" in user.text()


def test_a_point_of_the_plot_is_a_rule(user):
    user.open_sample("vote")
    user.run("Associate")
    user.tab("Plot")
    chart = user.find(RulePlot).canvas
    place = (100 * 219 / 435, 100)
    assert "then Class is democrat." in chart.describe_at(*place)
    user.click_at(chart.viewport(), chart.place_of(*place))
    assert len(user.window.workspace.selection.row_ids) == 219
    user.tab("Rules")
    assert user.find(QTableView).selected_rows().tolist() == [0]


def test_numeric_data_gets_an_offer_to_discretise(user):
    user.open_sample("iris")
    tab = user.tab("Associate")
    assert not tab.start_button.isEnabled()
    user.click("Apply Discretize")
    user.click("Start")
    assert "If petalwidth is at most 0.8, then petallength" in user.text()
    user.run("Associate", "Apriori -M 0.9")
    assert "found no rules" in user.text() and "Lower the least score" in user.text()


def open_baskets(user, tmp_path, layout):
    (file := tmp_path / "shop.csv").write_text(FILES[layout], "utf-8")
    user.open_file(file)
    return user.tab("Associate")


@pytest.mark.parametrize("layout", ["ones", "orders", "lines"])
def test_baskets_get_an_offer_that_leads_to_rules_about_what_was_bought(user, tmp_path, layout):
    open_baskets(user, tmp_path, layout)
    assert "This looks like shopping baskets" in user.text() and "Discretize" not in user.text()
    user.click("Use as baskets")
    user.click("Start")
    assert "If scone, then tea." in user.text() and "60 baskets" in user.text()
    user.tab("Rules")
    user.click_item(user.find(QTableView), 0, 1)
    rows = sum(len(basket) for basket in BASKETS if "scone" in basket) if layout == "orders" else SCONES
    assert len(user.window.workspace.selection.row_ids) == rows


def test_the_offer_can_be_declined_and_the_columns_chosen(user, tmp_path):
    open_baskets(user, tmp_path, "shop export")
    user.click("No, thanks")
    assert "Discretize can cut" in user.text()
    user.click("The data is shopping baskets")
    assert user.field("Basket").currentText() == "InvoiceNo"
    user.choose(user.field("Item"), "StockCode")
    user.click("Start")
    assert "If 71, then 70." in user.text()


def test_a_project_keeps_the_choice_of_baskets(user, tmp_path):
    tab, path = open_baskets(user, tmp_path, "shop export"), tmp_path / "shop.workbench"
    user.click("Use as baskets")
    user.choose(user.field("Item"), "StockCode")
    user.answer_file_dialogs(path)
    user.press("Ctrl+S")
    user.open_sample("weather.nominal")
    assert not tab.baskets.switch.isChecked()
    user.open_file(path)
    user.tab("Associate")
    assert user.field("Item").currentText() == "StockCode"
