"""Files as survey tools, R and spreadsheets export them, and plain files that only look like those."""

import pytest
import xlsxwriter

from workbench import Project, open_project
from workbench.data.cells import plain_rows
from workbench.errors import FileError, WorkbenchError
from workbench.formats import ImportSettings, open_pasted, open_table, save_table
from workbench.formats.expected import open_expecting
from workbench.plugins.progress import SILENT
from workbench.project import opening

ANSWERS = "38,5,No\n28,5,Yes\n44,9,No\n33,7,Yes\n"
QUESTIONS = "Q1,Q2,Q3\nHow old are you?,Hours of sleep,Do you cycle?\n"
IDS = ",".join(f'"{{""ImportId"":""QID{n}""}}"' for n in range(3)) + "\n"
MONKEY = (
    "Respondent ID,Do you cook?,Which pets?,,,Age\n,Response,Dog,Cat,Other (please specify),Open-Ended Response\n"
    "101,Yes,Dog,,,31\n102,No,,Cat,,45\n103,No,Dog,Cat,Fish,27\n"
)
PETS = [f"Which pets? - {pet}" for pet in ("Dog", "Cat", "Other (please specify)")]
PLOTS = "P1,7.9,4,18.9,10,clay\nP2,5.8,3,21.6,10,sand\nP3,6.7,2,27.1,6,sand\n"
GROUPED = ",Spring,,Autumn,,\nplot,height,leaves,height,leaves,soil\n"
SEASONS = ["plot", "Spring - height", "Spring - leaves", "Autumn - height", "Autumn - leaves", "soil"]


@pytest.fixture
def read(tmp_path):
    def read(text, **settings):
        path = tmp_path / "table.csv"
        path.write_bytes(text.encode())
        opened = open_table(path, ImportSettings(**settings))
        assert open_table(path, opened.settings).data.equals(opened.data)
        return opened

    return read


def unnamed(count):
    return [f"column{n + 1}" for n in range(count)]


@pytest.mark.parametrize(
    ("text", "names", "first_row"),
    [
        (QUESTIONS + IDS + ANSWERS, ["Q1", "Q2", "Q3"], [38, 5, "No"]),
        (QUESTIONS + IDS + "38,5,No\n", ["Q1", "Q2", "Q3"], [38, 5, "No"]),
        (QUESTIONS + ANSWERS, ["Q1", "Q2", "Q3"], [38, 5, "No"]),
        ("Survey\n\n" + QUESTIONS + ANSWERS, ["Q1", "Q2", "Q3"], [38, 5, "No"]),
        (QUESTIONS + "years,h,\n" + ANSWERS, ["Q1", "Q2", "Q3"], [38, 5, "No"]),
        ("Q1,Q2\nDo you cook?,Do you rent?\n" + "Yes,No\nNo,Yes\n" * 3, ["Q1", "Q2"], ["Yes", "No"]),
        ("StartDate,Q1\nStart Date,Town\n2025-03-01,Oslo\n", ["StartDate", "Q1"], ["2025-03-01T00:00:00", "Oslo"]),
        (
            MONKEY,
            ["Respondent ID", "Do you cook?", *PETS, "Age"],
            [101, "Yes", "Dog", None, None, 31],
        ),
        ("id,Pets,\n,Dog,Cat\n1,Dog,\n2,,Cat\n", ["id", "Pets - Dog", "Pets - Cat"], [1, "Dog", None]),
        ("plot,Spring,,Autumn,,soil\n,height,leaves,height,leaves,\n" + PLOTS, SEASONS, ["P1", 7.9, 4, 18.9, 10, "clay"]),
        (GROUPED + PLOTS, SEASONS, ["P1", 7.9, 4, 18.9, 10, "clay"]),
        ("Trial,,,,,\n" + GROUPED + PLOTS, SEASONS, ["P1", 7.9, 4, 18.9, 10, "clay"]),
        (",x,x\n,mean,std\nkind,,\na,1,2\nb,3,4\n", ["kind", "x - mean", "x - std"], ["a", 1, 2]),
        (
            ",Men,,Women,\ntown,2022,2023,2022,2023\nOslo,1,2,3,4\nRome,5,6,7,9\n",
            ["town", "Men - 2022", "Men - 2023", "Women - 2022", "Women - 2023"],
            ["Oslo", 1, 2, 3, 4],
        ),
        (
            "town,2022,,2023,\n,men,women,men,women\nOslo,1,2,3,4\nRome,5,6,7,9\n",
            ["town", "2022 - men", "2022 - women", "2023 - men", "2023 - women"],
            ["Oslo", 1, 2, 3, 4],
        ),
        ("a,b,c,d\nAge,Height,Sleep,2024\n1,2,3,x\n4,5,6,y\n", ["a", "b", "c", "d"], [1, 2, 3, "x"]),
        # The first row of data stays one, however odd.
        ("name,score\nAnn,absent\nBo,3\nCy,4\n", ["name", "score"], ["Ann", "absent"]),
        ("name,a,b\nAnn,absent,absent\nBo,3,4\nCy,4,5\n", ["name", "a", "b"], ["Ann", "absent", "absent"]),
        ("site,a,b\nS1,<0.5,<0.1\nS2,3,4\nS3,4,5\n", ["site", "a", "b"], ["S1", "<0.5", "<0.1"]),
        ("a,b,c\nlow,high,7\n1,2,3\n4,5,6\n", ["a", "b", "c"], ["low", "high", 7]),
        (",a,b\nx,,\ny,1,2\nz,3,4\n", ["column1", "a", "b"], ["x", None, None]),
        ("text,kind\nIs this any good?,odd\n" + "Fine,a\nBad,b\n" * 3, ["text", "kind"], ["Is this any good?", "odd"]),
        ("id,kind\n,Response\n2,Request\n3,Response\n", ["id", "kind"], [None, "Response"]),
        # Numbers for names
        ("town,2023\nOslo,7.1\nRome,14.2\n", ["town", "2023"], ["Oslo", 7.1]),
        ("town,2023,2022\nOslo,7,8\nRome,14,9\n", ["town", "2023", "2022"], ["Oslo", 7, 8]),
        ("land,Jan-24,Feb-24\nPeru,5,6\nChad,7,9\n", ["land", "Jan-24", "Feb-24"], ["Peru", 5, 6]),
        ("kind,400,410,420\na,0.1,0.4,0.2\nb,0.3,0.1,0.2\n", ["kind", "400", "410", "420"], ["a", 0.1, 0.4, 0.2]),
        ("Ann,1987\nBo,1990\nCy,2001\n", unnamed(2), ["Ann", 1987]),
        ("Ann,1,2,3\nBo,2,2,1\nCy,1,5,3\n", unnamed(4), ["Ann", 1, 2, 3]),
        ("5,x,9,2\n1,4,2,8\n3,1,1,7\n", unnamed(4), [5, "x", 9, 2]),
        # Only words
        ("ham,See you\nspam,Win now\nham,Late\nham,Call me\nspam,Free\n", unnamed(2), ["ham", "See you"]),
        ("P1,Ann\nP2,Bo\nP3,Cy\nP4,Di\n", unnamed(2), ["P1", "Ann"]),
        ("kind,text\nspam,Win now\nham,Late\nham,Call me\nspam,Free\n", ["kind", "text"], ["spam", "Win now"]),
        ("Dog,Cat\nDog,\n,Cat\nDog,Cat\n", ["Dog", "Cat"], ["Dog", None]),
        # Row names
        ("north,south\napples,3,4\npears,5,6\n", ["column1", "north", "south"], ["apples", 3, 4]),
        ('"a" "b"\n"1" 2.5 "x y"\n"2" NA "z"\n', ["column1", "a", "b"], [1, 2.5, "x y"]),
        ('"a" "b"\n"Fiat 128" "p" "q"\n"Valiant" "r" "q"\n', ["column1", "a", "b"], ["Fiat 128", "p", "q"]),
        ('"x"\n"1" 2.5\n"2" 3\n', ["column1", "x"], [1, 2.5]),
        ("a b\n1 2.5 x\n2 3 y\n3 1 x\n", ["column1", "a", "b"], [1, 2.5, "x"]),
        ("a\tb\ng1\t2\t3\ng2\t4\t5\n", ["column1", "a", "b"], ["g1", 2, 3]),
        # Spaces and tabs
        ('18.0   8   307.\t"ford a"\n15.0   6   ?\t"vw b"\n', unnamed(4), [18, 8, 307, "ford a"]),
        ("1.5\t2\t\t3\n4\t5\t6\n7\t\t8\t9\n", unnamed(3), [1.5, 2, 3]),
        ("Ann Li\t1 234\nBo Wu\t2 345\n", unnamed(2), ["Ann Li", 1234]),
        ("a\tb\tc\n1\t\t3\n4\t5\t\n", ["a", "b", "c"], [1, None, 3]),
        # Single quotes
        ("x,kind\n0.5,'-1'\n0.7,'1'\n", ["x", "kind"], [0.5, "-1"]),
        ("'x','kind'\n'5','a'\n'7','b'\n", ["x", "kind"], [5, "a"]),
        ("x,sky\n1,'light rain'\n2,sunny\n", ["x", "sky"], [1, "light rain"]),
        ("x sky\n1 'light rain'\n2 sunny\n", ["x", "sky"], [1, "light rain"]),
        ("x,said\n1,'Oh no'\n2,It's fine by me\n", ["x", "said"], [1, "'Oh no'"]),
        # Marks for missing
        ("town,rate\nOslo,**\nRome,0.5\nBern,...\n", ["town", "rate"], ["Oslo", None]),
        ("p,stars\n0.01,**\n0.04,*\n", ["p", "stars"], [0.01, "**"]),
    ],
)  # fmt: skip
def test_names_and_first_row(read, text, names, first_row):
    data = read(text).data
    assert (list(data.schema.names), plain_rows(data)[0]) == (names, first_row)


def test_questions_describe_their_columns_also_in_arff(read, tmp_path):
    opened = read(QUESTIONS.replace("Hours of sleep", "\"Hours\nof 'sleep' % unit: h\"") + IDS + ANSWERS)
    questions = ["How old are you?", "Hours of 'sleep' % unit: h", "Do you cycle?"]
    assert ([a.description for a in opened.data.schema], opened.doubts) == (questions, ())
    save_table(opened.data, tmp_path / "a.arff")
    again = open_table(tmp_path / "a.arff").data
    assert [(a.description, a.unit) for a in again.schema] == [(text, "") for text in questions]


@pytest.mark.parametrize(
    ("text", "doubt", "other_way", "rows"),
    [
        ("name,a,b\nAnn,absent,late\nBo,3,4\nCy,4,5\n", "header_rows", 1, (2, 3)),
        ("a,b\nage,smoker\n" + "3,no\n4,yes\n" * 2, "header_rows", 2, (5, 4)),
        ("town,2023\nOslo,1500\nRome,3100\n", "header", False, (2, 3)),
    ],
)
def test_a_close_call_is_a_doubt_that_a_setting_settles(read, text, doubt, other_way, rows):
    guessed, chosen = read(text), read(text, **{doubt: other_way})
    assert (guessed.doubts, chosen.doubts) == ((doubt,), ())
    assert (len(guessed.data), len(chosen.data)) == rows


def test_a_short_header_may_be_a_stray_separator(read):
    assert read("item,price\ntea,1,5\njam,2,25\n").doubts == ("row_names",)
    for text, settings in (
        ("item,price\ntea,1,5\n", {"row_names": False}),
        ("name,age\nLi, Ann,30\nWu, Bo,41\n", {}),
    ):
        with pytest.raises(FileError, match="3 values, but the header has 2"):
            read(text, **settings)
    assert read("a,b\n1,2,3\n4,5,6\n", row_names=True).data.schema.names == ("column1", "a", "b")


def test_a_project_keeps_the_questions_and_the_settings(tmp_path):
    (tmp_path / "a.csv").write_text(QUESTIONS + ANSWERS)
    settings = ImportSettings(header_rows=2, row_names=False, single_quotes=False)
    state = opening.from_file(tmp_path / "a.csv", settings, SILENT)
    Project(state).save(tmp_path / "a.workbench")
    (tmp_path / "a.csv").unlink()
    again = open_project(tmp_path / "a.workbench").state
    assert (again.data.schema["Q1"].description, again.origin.settings) == ("How old are you?", settings)


def test_a_header_has_at_least_one_row():
    with pytest.raises(WorkbenchError, match="from 1 to"):
        ImportSettings(header_rows=0)


def test_merged_cells_say_how_far_a_group_reaches(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.merge_range("A1:D1", "Trial")
        sheet.merge_range("B2:C2", "Spring")
        for n, row in enumerate([["plot", "height", "leaves", "soil"], ["a", 1, 2, "x"], ["b", 3, 5, "y"]]):
            sheet.write_row(n + 2, 0, row)
    data = open_table(tmp_path / "a.xlsx").data
    described = [(a.name, a.description) for a in data.schema]
    assert described == [("plot", ""), ("height", "Spring"), ("leaves", "Spring"), ("soil", "")]
    assert len(data) == 2


@pytest.mark.parametrize(
    ("training", "new", "row"),
    [
        (QUESTIONS + IDS + ANSWERS, QUESTIONS + IDS + "50,6,No\n", [50, 6, "No"]),
        (QUESTIONS + ANSWERS, "Q3\nDo you cycle?\nNo\n", ["No"]),
        (QUESTIONS + ANSWERS, "Q1,Q2,Q3\n50,6,No\n", [50, 6, "No"]),
        (MONKEY, "".join(MONKEY.splitlines(True)[:3]), [101, "Yes", "Dog", None, None, 31]),
        ("a,b,y\n1,2,x\n3,4,z\n", "a,b\nabsent,late\n3,4\n", [None, None]),
        ('"a" "y"\n"1" 2 "x"\n"2" 3 "z"\n', '"a" "y"\n"7" 5 "x"\n', [7, 5, "x"]),
        ('pets,y\n1,a\n3,b\n"1,3",a\n', 'pets,y\n"1,3",a\n', ["1,3", "a"]),
        ('n,y\n"0,5",a\n3,b\n', 'n,y\n"1,3",a\n3,b\n1,a\n', [1.3, "a"]),
        ("k,n\n\"'All'\",1\n", "k,n\n'All',2\n", ["'All'", 2]),
    ],
)
def test_new_rows_are_read_as_the_training_rows_were(read, training, new, row):
    schema = read(training).data.schema
    data = open_expecting(new, schema).data
    assert plain_rows(data)[0] == row
    assert set(data.schema.names) <= set(schema.names)


@pytest.mark.parametrize(
    ("cells", "separator", "second", "doubts"),
    [
        (["1", "1,3", "3", "2,4", "4"], ",", "1,3", ("decimal",)),
        (["1", "1,3", "3", "2,4", "4"], "\t", "1,3", ("decimal",)),
        (["1", "1,3", "1,2,4", "2"], ",", "1,3", ()),
        (["1", "1,3", "3", "2,4", "4"], ";", 1.3, ("types",)),
        (["1", "1,3", "3,3", "2,7"], ",", 1.3, ()),
        (["1,7", "1,8", "1,6", "1,9"], ",", 1.8, ()),
        (["1", "1,5", "5", "2,5"], ",", 1.5, ("types",)),
        (["1", "1,234", "5"], ",", 1234, ()),
    ],
)
def test_ticked_choices_or_a_decimal_comma(read, cells, separator, second, doubts):
    text = f"pets{separator}y\n" + "".join(
        f'"{c}"{separator}a\n' if "," in c else f"{c}{separator}a\n" for c in cells
    )
    opened = read(text)
    assert (plain_rows(opened.data)[1][0], opened.doubts) == (second, doubts)
    assert plain_rows(read(text, types={"pets": "nominal"}).data)[1][0] == cells[1]
    if doubts == ("decimal",):
        assert plain_rows(read(text, decimal=",").data)[1][0] == 1.3


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("1er février 2024", "2024-02-01T00:00"),
        ("3 fevr. 2024 à 14h05", "2024-02-03T14:05"),
        ("Sonntag, 3. März 2024", "2024-03-03T00:00"),
        ("03-Mrz-24", "2024-03-03T00:00"),
        ("3 de enero de 2024", "2024-01-03T00:00"),
        ("3 января 2024 г.", "2024-01-03T00:00"),
        ("3 Aralık 2024", "2024-12-03T00:00"),
        ("2024. január 3.", "2024-01-03T00:00"),
        ("2024年1月3日", "2024-01-03T00:00"),
        ("Sep-75", "1975-09-01T00:00"),
        ("2024/01/31 2:05:00 PM GMT+1", "2024-01-31T13:05"),
        ("2024/01/31 2:05:00 p. m. GMT-5", "2024-01-31T19:05"),
        ("2024/01/31 2:05:00 PM GMT+5:30", "2024-01-31T08:35"),
        ("2024/01/31 2:05:00 PM EST", "2024-01-31T19:05"),
        ("2024. 1. 31 오후 2:05:00", "2024-01-31T14:05"),
        ("31.1.2024 klo 14.05.00", "2024-01-31T14:05"),
        ("Wed Jan 31 2024 14:05:00 GMT+0100 (Central European Standard Time)", "2024-01-31T13:05"),
        ("Wed Jan 31 14:05:00 +0000 2024", "2024-01-31T14:05"),
    ],
)
def test_dates_of_other_languages_and_of_web_forms(cell, moment):
    assert plain_rows(open_pasted(f"when\tn\n{cell}\t1\n").data) == [[f"{moment}:00", 1]]


@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["3 listopada 2024", "3 grudnia 2024"], "2024-11-03T00:00:00"),
        (["3 listopada 2024", "3 prosinca 2024"], "2024-10-03T00:00:00"),
        (["3 Jan 2024", "3 Okt 2024"], "2024-01-03T00:00:00"),
        (["Jan-24", "Feb-24"], "2024-01-01T00:00:00"),
        (["Jan-01", "Jan-02", "Jan-03"], "Jan-01"),
        (["Set-10", "Set-40"], "Set-10"),
        (["Pro 2019", "Pro 2021"], "Pro 2019"),
        (["Order 2024-01-31", "Order 2024-02-01"], "Order 2024-01-31"),
    ],
)
def test_the_whole_column_tells_what_a_month_is(cells, first):
    assert (
        plain_rows(open_pasted("when\tn\n" + "".join(f"{cell}\t1\n" for cell in cells)).data)[0][0] == first
    )


@pytest.mark.parametrize(
    ("text", "encoding", "own"),
    [
        ("имя,город\nИван,Москва\nОльга,Казань\n", "cp1251", "UTF-8"),
        ("年齡,城市,滿意\n48,台北,是\n60,高雄,否\n", "cp950", "cp1252"),
        ("年龄,城市,满意\n48,北京,是\n60,上海,否\n47,广州,是\n", "gb18030", "UTF-8"),
        ("年齢,都市\n48,東京\n60,おおさか\n", "cp932", "UTF-8"),
        ("나이,도시\n48,서울\n60,부산\n", "cp949", "UTF-8"),
        ("id,name\n1,王小明\n2,陈美丽\n", "gb18030", "cp936"),
        ("miasto,n\nŁódź,1\nGdańsk,2\n", "cp1250", "cp1250"),
        ("πόλη,n\nΑθήνα,1\nΠάτρα,2\n", "cp1253", "cp1253"),
        ("a,b\ntea,£5\njam,±7 °C\n", "cp1252", "UTF-8"),
        ("a,b\n5 €,x\n6 €,–\n", "cp1252", "UTF-8"),
        ("a,b\nääni,1\nyö,2\nöö,3\n", "cp1252", "UTF-8"),
        ("a,b\nMüller,1\nSchön,2\n", "cp1252", "cp1251"),
    ],
)
def test_code_pages(tmp_path, monkeypatch, text, encoding, own):
    monkeypatch.setattr("locale.getencoding", lambda: own)
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    opened = open_table(tmp_path / "a.csv")
    assert plain_rows(opened.data) == plain_rows(open_pasted(text).data)
    assert (opened.settings.encoding, opened.data.schema.names[0]) == (encoding, text.split(",")[0])
    assert "choose its encoding" in opened.notes[0].text
