import pytest

from tests.assignments.course import a_key
from workbench.assignments.feedback import page_name
from workbench.assignments.numbers import read_number
from workbench.assignments.variants import Variant, checked_id, plain_id, rows_digest
from workbench.errors import WorkbenchError


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("96", 96), ("96,5", 96.5), (" 96.5 % ", 96.5), ("0,965", 0.965), (",5", 0.5), ("−0.25", -0.25),
        ("1,234.5", 1234.5), ("1.234,5", 1234.5), ("1 234,5", 1234.5), ("1,234,567", 1234567), ("1.234", 1.234),
        ("73,828%", 73.828), ("９６．５％", 96.5), ("٩٦٫٥", 96.5), ("1e-3", 0.001), ("1234,567", 1234.567),
    ],
)  # fmt: skip
def test_numbers_are_read_as_people_write_them(typed, value):
    assert read_number(typed).value == value


@pytest.mark.parametrize(
    "typed", ["1,234", "73,828", "nan", "1e999", "9 6", "1,2,3", "96 or 97", "3/4", "", "10²", "1_0"]
)
def test_what_could_mean_two_things_or_none_is_refused(typed):
    with pytest.raises(WorkbenchError, match=r"could mean|is not a number"):
        read_number(typed)


@pytest.mark.parametrize(
    ("typed", "expected", "is_percentage", "is_right"),
    [
        ("96", 96, True, True), ("0.96", 96, True, True), ("0.96%", 96, True, False), ("96.05", 96, True, True),
        ("96.06", 96, True, False), ("94%", 0.94, False, True), ("94", 0.94, False, False),
    ],
)  # fmt: skip
def test_a_percentage_and_a_share_are_one_number(typed, expected, is_percentage, is_right):
    assert read_number(typed).is_near(expected, 0.05, is_percentage) == is_right


def test_ids_are_one_however_they_are_typed():
    assert {*map(plain_id, ["S-1234", " s1234 ", "Ｓ１２３４", "s 12.34", "s١٢٣٤"])} == {"s1234"}
    assert {*map(plain_id, ["007", "7"])} == {"7"} and plain_id("José") == plain_id("JOSE")
    assert len({*map(plain_id, ["王伟", "王芳", "कमल", "कमाल", "s10", "s1", "0"])}) == 7
    with pytest.raises(WorkbenchError, match="needs letters or digits"):
        checked_id(" -- ")


@pytest.mark.parametrize("typed", ["../../x", "C:\\x", "CON", "a\0b", "𠀀" * 100, "／．．", "℅"])
def test_an_id_makes_no_path(typed):
    name = page_name(plain_id(typed))
    assert not set(name) & set('/\\:*?"<>|\0') and name.count(".") == 1 and len(name.encode()) < 255


def test_variants_differ_and_never_change():
    seeded, sampled = a_key("seed").assignment, a_key("sample").assignment
    assert len({Variant(seeded, str(number)).seed for number in range(100)}) == 100
    assert len({rows_digest(Variant(sampled, str(number)).data) for number in range(30)}) == 30
    assert (Variant(seeded, "ann").seed, len(Variant(sampled, "ann").data)) == (754291, 614)
