"""Rules about what was bought, from every layout of baskets."""

import json

import pytest

import workbench as wb
from tests.baskets import BASKETS, FILES, SCONES, text_of, ticked
from workbench.analyses.associate.baskets import contents
from workbench.analyses.associate.baskets.guessing import evident_baskets
from workbench.cli import main

MANY = "Apriori -N 1000 -C 0.3 -M 0.05"


@pytest.fixture
def rules(tmp_path, capsys):
    def found(text, scheme, *flags):
        (file := tmp_path / "shop.csv").write_text(text, "utf-8")
        assert main(["associate", str(file), scheme, *flags, "--json"]) == 0, capsys.readouterr().err
        figures = json.loads(capsys.readouterr().out)
        return [(set(r["premise"]), set(r["consequence"]), r["count"], r["lift"]) for r in figures["rules"]]

    return found


def opened(tmp_path, text):
    (file := tmp_path / "shop.csv").write_text(text, "utf-8")
    return wb.open_table(file).data


def having(items):
    return sum(items <= set(basket) for basket in BASKETS)


@pytest.mark.parametrize("layout", FILES)
def test_every_layout_gives_the_counts_of_the_baskets(rules, layout):
    found = rules(FILES[layout], MANY, "--baskets")
    assert ({"scone"}, {"tea"}, SCONES) in [rule[:3] for rule in found]
    for premise, consequence, count, lift in found:
        assert count == having(premise | consequence)
        assert lift == pytest.approx(count * 60 / having(premise) / having(consequence))


@pytest.mark.parametrize("layout", sorted(set(FILES) - {"item first", "lines with repeats"}))
def test_baskets_open_unasked_and_are_offered(tmp_path, layout):
    data = opened(tmp_path, FILES[layout])
    assert wb.associate(data, baskets=evident_baskets(data)).basket_count == 60


@pytest.mark.parametrize("sample", ["iris", "weather.nominal", "supermarket", "spam", "diabetes", "cpu"])
def test_other_data_gets_no_offer(sample):
    assert evident_baskets(wb.open_sample(sample)) is None


def test_numbers_between_blanks_are_items_when_baskets_are_asked_for(rules):
    assert rules("1 2 5\n2 4\n2 3\n1 2 4\n1 3\n", "Apriori -M 0.4", "--baskets")[0][:3] == ({"4"}, {"2"}, 2)


def test_a_table_with_a_short_row_is_still_refused(tmp_path, capsys):
    (file := tmp_path / "cut.csv").write_text(FILES["orders"] + "7\n8,tea\n9,tea,jam\n")
    assert main(["associate", str(file), "Apriori", "--baskets"]) == 1
    assert "line " in capsys.readouterr().err


def test_columns_can_be_named_and_data_without_baskets_is_refused(rules):
    found = rules(FILES["shop export"], "Apriori", "--basket", "InvoiceNo", "--item", "StockCode")
    assert found[0][:3] == ({"71"}, {"70"}, SCONES)
    with pytest.raises(wb.WorkbenchError, match="No baskets were found"):
        wb.associate(wb.open_sample("iris"), baskets=True)


def test_ticks_in_unknown_words_are_refused_and_not_taken_for_items(tmp_path):
    with pytest.raises(wb.WorkbenchError, match="No baskets were found"):
        wb.associate(opened(tmp_path, ticked("ndiyo", "hapana")), baskets=True)


def test_items_past_the_limit_are_told_of(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "MOST_CELLS", 180)
    result = wb.associate(opened(tmp_path, FILES["orders"]), MANY, baskets=True)
    assert "Only the 3 commonest items" in result.notes[-1].text


@pytest.mark.parametrize(("layout", "yes"), [("yes and no", "yes"), ("Russian ticks", "да")])
def test_absent_is_no_and_not_the_label_that_came_first(rules, layout, yes):
    assert rules(FILES[layout], "Apriori -Z")[0][:3] == ({f"scone={yes}"}, {f"tea={yes}"}, SCONES)
    assert rules(FILES[layout], "Apriori -Z", "--baskets")[0][:3] == ({"scone"}, {"tea"}, SCONES)


def test_absent_is_zero_and_other_labels_stay(rules):
    text = text_of([["a", "b", "shop"], *[[1, 1, "north"], [0, 0, "south"], [0, 1, "south"]] * 5])
    items = {item for rule in rules(text, "Apriori -Z -N 50") for item in rule[0] | rule[1]}
    assert items == {"a=1", "b=1", "shop=north"}


def test_as_in_weka_absent_is_the_first_label(rules):
    text = "a,b\nyes,yes\n" + "no,no\n" * 5
    assert rules(text, "Apriori -Z", "--as-weka")[0][0] in ({"a=no"}, {"b=no"})
