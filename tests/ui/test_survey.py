import json

from tests.ui.user import headers
from workbench import load_model
from workbench.cli import main

PETS = ["1", "2", '"1,3"', "3", '"2,3"', "2"] * 4
HEAD = "Q1,Q2,Q3\nHow old are you?,Which pets do you have?,Do you have a garden?\n"
SURVEY = HEAD + "".join(
    f"{20 + n * 7 % 23},{pets},{'yes' if '1' in pets else 'no'}\n" for n, pets in enumerate(PETS)
)


def test_a_survey_shows_its_questions_and_offers_a_column_for_each_choice(user, tmp_path):
    (tmp_path / "survey.csv").write_text(SURVEY)
    user.open_file(tmp_path / "survey.csv")
    user.tab("Attribute")
    assert "How old are you?" in user.text()
    user.until(lambda: "Several choices in a cell: 'Q2'" in user.text())
    user.click("See and fix")
    user.click("A column for each")
    assert {"Q2=1", "Q2=2", "Q2=3"} <= set(headers(user.tab("Table").table))


def test_the_rows_of_the_header_can_be_overruled(user, tmp_path):
    (tmp_path / "survey.csv").write_text(SURVEY)
    user.open_file(tmp_path / "survey.csv")
    user.click("Review…")
    assert user.field("Rows of names").currentText() == "guess: 2"
    user.choose(user.field("Rows of names"), "1")
    user.click("Open")
    assert "25 instances" in user.text()


def test_a_saved_model_keeps_the_questions_and_reads_a_new_combination(tmp_path, capsys):
    survey, new, model = (tmp_path / name for name in ("survey.csv", "new.csv", "a.model"))
    survey.write_text(SURVEY)
    new.write_text(HEAD + '30,"1,2",\n30,3,\n')
    assert (
        main(["classify", str(survey), "J48", "--filter", "SplitChoices", "--train", "--save", str(model)])
        == 0
    )
    assert load_model(model).input_schema["Q2"].description == "Which pets do you have?"
    capsys.readouterr()
    assert main(["predict", str(model), str(new), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["predictions"] == ["yes", "no"]
