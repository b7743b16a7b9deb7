"""Figures and bins are shown as a person would say them."""

import pytest

from workbench.analyses.reading import percent
from workbench.data.ranges import ranges_in_words
from workbench.wording import roughly


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (960.783, "961"),
        (-32.371, "-32.4"),
        (0.27149, "0.271"),
        (12_500.4, "12,500"),
        (2.5, "2.5"),
        (100, "100"),
        (0, "0"),
        (999.96, "1,000"),
        (0.0004321, "0.000432"),
    ],
)
def test_figures_are_rounded(number, text):
    assert roughly(number) == text


def test_close_values_keep_the_digits_that_tell_them_apart():
    assert [roughly(each, spread=0.2) for each in (40.71284, 40.73061)] == ["40.713", "40.731"]
    assert [*map(percent, (80.22, 96.0, 99.96, 0.04))] == ["80.2%", "96%", "99.96%", "0.04%"]


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("'(-inf-2.5]'", "up to 2.5"),
        ("'(-7.5--2]'", "-7.5 to -2"),
        ("= '(5.433333-inf)'", "over 5.433"),
        ("age='(20-30]' and x = '(1e-07-inf)'", "age 20 to 30 and x over 1e-07"),
        ("'(40.712801-40.712902]'", "40.712801 to 40.712902"),
        ("'(2011-03-01T00:00:00-2011-06-01T00:00:00]'", "2011-03-01 to 2011-06-01"),
        ("phone (555-1234)", "phone (555-1234)"),
    ],
)
def test_a_bin_is_a_range_in_words(label, words):
    assert ranges_in_words(label) == words
