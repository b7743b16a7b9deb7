"""C4.5, LIBSVM and XRFF, and what is refused by its name."""

import gzip
import json

import pytest

from tests.formats.made_files import C45_DATA, C45_NAMES, XRFF_TEXT, cells, written, zipped
from workbench.cli import main
from workbench.data.cells import plain_rows
from workbench.formats import FileError, open_table
from workbench.formats.destinations import Holds, Input, check_destination


def c45(folder, names=C45_NAMES, rows=C45_DATA):
    written(folder / "p.names", names)
    return written(folder / "p.data", rows)


def test_c45_opens_by_either_file(tmp_path):
    wanted = [
        ["height", "soil", "pot", "class"],
        [1.5, "sand", "red", "sun"],
        [None, "clay, wet", "blue", "shade"],
    ]
    assert cells(c45(tmp_path)) == cells(tmp_path / "p.names") == wanted
    assert cells(written(tmp_path / "p.test", C45_DATA)) == wanted


def test_the_names_may_say_which_attribute_is_the_class(tmp_path):
    assert open_table(c45(tmp_path, "k.\nk: a, b.\nx: continuous.\n", "a,1\n")).data.schema.class_name == "k"


def test_beside_prose_the_data_is_a_plain_table(tmp_path):
    path = c45(tmp_path, "1. Title: Plants\n\n2. Sources:\n  (a) Us, mostly\n", "1,2,a\n3,4,b\n")
    assert cells(path)[1:] == [[1, 2, "a"], [3, 4, "b"]]
    with pytest.raises(FileError, match=r"open the \.data file"):
        open_table(tmp_path / "p.names")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,7,mud,red,sun", "line 4, column 'soil'"),
        ("1,7,sand", "line 4.*declares 5"),
        ("x,7,sand,a,sun", "not a number"),
    ],
)
def test_a_c45_row_that_does_not_fit(tmp_path, row, message):
    with pytest.raises(FileError, match=message):
        open_table(c45(tmp_path, rows=C45_DATA + row))


def test_no_save_replaces_the_names_or_a_file_of_another_format(tmp_path):
    with pytest.raises(FileError, match="it is an input"):
        check_destination(tmp_path / "p.names", Holds.MODEL, [Input(c45(tmp_path))])
    path = written(tmp_path / "a.csv", zipped({"a.csv": "x\n1\n"}))
    with pytest.raises(FileError, match="holds more than was read"):
        check_destination(path, Holds.DATA, [Input(path, Holds.DATA, lambda: open_table(path))])


def test_libsvm_is_known_by_its_content_and_times_of_day_are_not(tmp_path):
    rows = cells(written(tmp_path / "a1a", "# made up\n+1 1:0.5 3:2\n-1 2:1 # why\n"))
    assert rows == [["att_1", "att_2", "att_3", "class"], [0.5, 0, 2, "1"], [0, 1, 0, "-1"]]
    assert cells(written(tmp_path / "b.svm", "2.5 0:1\n3 1:2\n")) == [
        ["att_0", "att_1", "class"],
        [1, 0, 2.5],
        [0, 2, 3],
    ]
    assert open_table(written(tmp_path / "c.svm", "1 5000:1\n")).data.is_sparse
    assert "att_1" not in cells(written(tmp_path / "d.txt", "1 9:30 11:45\n2 10:15 12:00\n"))[0]


def test_what_new_libsvm_rows_never_mention_is_zero(tmp_path, capsys):
    training = written(tmp_path / "a.libsvm", "1 1:1 2:5\n" * 9 + "2 1:1\n" * 3)
    model = str(tmp_path / "a.model")
    assert main(["classify", str(training), "J48", "--train", "--save", model]) == 0
    for new in (
        written(tmp_path / "b.libsvm", "0 1:1\n"),
        written(tmp_path / "b.zip", zipped({"b.svm": "0 1:1\n"})),
    ):
        capsys.readouterr()
        assert main(["predict", model, str(new), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["predictions"] == ["2"]


@pytest.mark.parametrize(
    ("row", "message"),
    [("1 3:1 2:1", "line 3"), ("a 1:1", "line 3"), ("1 1:inf", "line 3"), ("1 999999:1", "limit")],
)
def test_a_faulty_libsvm_row(tmp_path, row, message):
    with pytest.raises(FileError, match=message):
        open_table(written(tmp_path / "a.libsvm", f"1 1:1\n\n{row}\n1 1:1\n"))


def test_xrff_has_every_type_its_weights_and_its_class(tmp_path):
    data = open_table(written(tmp_path / "a.xrff.gz", gzip.compress(XRFF_TEXT.encode()))).data
    rows = plain_rows(data.without([4]))
    assert rows == [["shade", 1.5, "2024-01-31T00:00:00", "a & b"], ["sun", 0, None, ""]]
    assert (data.name, data.description, data.schema.class_name) == ("plants", "Made up.", "site")
    assert (data.weights.tolist(), data.schema["height"].weight) == ([0.5, 1], 2)
    assert plain_rows(data.column("leaves")[0]) == [[3]] and data.column("leaves")[1] is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</dataset>", "", "not well-formed XML"),
        ("<value>shade", "<value>moon", "instance 1, column 'site'"),
        ("<value>1.5</value>", "", "instance 1 do not match"),
        ('index="5"', 'index="6"', "instance 2 do not match"),
        ("<!ELEMENT", '<!ENTITY a "b"> <!ELEMENT', "entities"),
    ],
)
def test_a_faulty_xrff_file(tmp_path, old, new, message):
    with pytest.raises(FileError, match=message):
        open_table(written(tmp_path / "a.xrff", XRFF_TEXT.replace(old, new)))


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("a.rds", gzip.compress(b"X\n\0\0"), "R"),
        ("a.csv", b"\x89HDF\r\n\x1a\n", "HDF5"),
        ("a.docx", zipped({"[Content_Types].xml": ""}), "Word"),
        ("a.7z", b"7z\xbc\xaf\x27\x1c", "7-Zip"),
    ],
    ids=range(4),
)
def test_what_is_not_read_is_named(tmp_path, name, content, kind):
    with pytest.raises(FileError, match=f"Its format is {kind}, which is not read"):
        open_table(written(tmp_path / name, content))
