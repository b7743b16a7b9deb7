"""Two tables become one, and a series is forecast, by clicks alone."""

from PySide6.QtWidgets import QComboBox

from tests.reshape.tables import shop, walk
from tests.ui.user import cells
from ui.plots.curves import CurvesPlot
from ui.widgets.schemes.attributes_field import AttributePicker
from ui.widgets.table import Table
from workbench import save_table


def add_filter(user, name):
    user.click("Add a filter…")
    dialog = user.front
    (item,) = (item for item in items_of(dialog.filters.tree) if item.text(0) == name)
    dialog.filters.tree.scrollToItem(item)
    user.click_at(dialog.filters.tree.viewport(), dialog.filters.tree.visualItemRect(item).center())
    return dialog, dialog.editor.form.options.fields


def items_of(tree):
    groups = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    return [group.child(place) for group in groups for place in range(group.childCount())]


def tick(user, field, name):
    user.click("Pick…", field)
    picker = field.findChild(AttributePicker)
    user.click_item(picker.list, [row[0].split()[0] for row in cells(picker.list)].index(name), tick=True)
    user.click("OK", picker)


def apply(user, dialog, shown):
    user.until(lambda: dialog.accept_button.isEnabled() and shown in user.text(dialog))
    user.click("Apply")


def test_two_tables_are_joined_summarised_and_classified(user, tmp_path):
    orders, customers = shop(tmp_path)
    customers.write_text(customers.read_text() + "C001,99,yes\n")
    user.open_file(orders)
    dialog, fields = add_filter(user, "Join")
    user.answer_file_dialogs(customers)
    user.click("Choose…", fields["table"])
    user.until(lambda: "2 rows for 'C001'" in dialog.fault.text())
    assert not dialog.accept_button.isEnabled()
    tick(user, fields["other_keys"], "customer")
    user.choose(fields["repeats"].box, "take the first")
    apply(user, dialog, "300 of 300 rows found a match in customers.csv")
    customers.unlink()
    dialog, fields = add_filter(user, "Summarise")
    tick(user, fields["keys"], "customer")
    user.click("Sum")
    apply(user, dialog, "300 rows became 60")
    user.choose(next(box for box in user.visible(QComboBox) if box.accessibleName() == "Class"), "left")
    user.run("Classify")
    assert "correctly for 59 of 60" in user.text() and "kept together" not in user.text()
    user.tab("Use")
    assert "one answer for each 'customer'" in user.text()


def test_a_series_is_predicted_a_week_ahead_and_drawn_over_its_dates(user, tmp_path):
    save_table(walk(), tmp_path / "walk.csv")
    user.open_file(tmp_path / "walk.csv")
    dialog, fields = add_filter(user, "EarlierValues")
    user.choose(fields["time"].box, "date")
    user.type(fields["ahead"].box, "7", enter=False)
    apply(user, dialog, "7 steps or more")
    user.run("Classify", "LinearRegression")
    plot = user.find(CurvesPlot)
    assert [line.name for line in plot.view.series] == ["Actual", "Predicted 7 steps ahead", "Forecast"]
    assert plot.canvas.across.is_date
    user.tab("Forecast")
    user.tab("What comes next")
    assert [row[0] for row in cells(user.find(Table))] == [f"2024-02-{day:02}" for day in range(5, 12)]
