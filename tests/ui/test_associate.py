"""The Associate tab."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QTableView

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
