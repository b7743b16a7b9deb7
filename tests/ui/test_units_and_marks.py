from tests.test_units import training
from ui.classify.using.row_form import RowForm


def test_a_what_if_value_is_converted_and_a_far_one_gets_a_sign(user, tmp_path):
    (tmp_path / "sizes.csv").write_text(training("kg"))
    user.open_file(tmp_path / "sizes.csv")
    user.run("Classify", "J48")
    user.tab("Use")
    user.tab("What if")
    sign = user.find(RowForm).signs["size"]
    user.type(user.field("size"), "1500 g")
    assert "y: small" in user.text()
    assert "converted from 'g' to 'kg'" in user.text()
    assert not sign.isVisible()
    user.type(user.field("size"), "1500")
    assert sign.isVisible()
    assert "far outside the training range, 1 kg to 10 kg" in user.text()


def test_the_banner_names_the_columns_with_a_code_for_missing(user):
    user.open_sample("diabetes")
    user.until(lambda: "A code for missing: 'plas', 'pres'" in user.text())
    user.click("See and fix")
    user.click("Make 0 missing")
    user.until(lambda: "A code for missing" not in user.text())
