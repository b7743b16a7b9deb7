import pytest

from tests.tools.write_agreement import groups_in, tables

COURSE = """\
same   classify trees.RandomTree: 7 of 7 the same, -0.00 points
same   classify SMO -M: 7 of 7 the same, +0.00 points
other  classify SMO: 6 of 7 the same, -0.07 points
         breast-cancer.arff: confusion is [[170, 31], [57, 28]], should be [[171, 30], [57, 28]]
other  filter unsupervised.attribute.Copy -R 1,2: 1 of 2 the same
         labor.arff: rows is 1, should be 57
Of 23 cases 23 run and 21 are the same as Weka's; 0 groups are worse
"""
AGAIN = "same   filter unsupervised.attribute.Copy -R 1,2: 2 of 2 the same\n"
DEFAULTS = """\
holds  classify J48: 42 of 42
holds  classify Bagging: 14 of 14, -0.05 points on Weka
holds  cuts: 14 of 14
holds  files: 30 of 30
"""


def test_only_what_was_found_to_be_the_same_counts_as_the_same():
    rows = tables(groups_in([COURSE, AGAIN, DEFAULTS])).splitlines()
    assert rows[2:5] == [
        "| Learners, for labels | 62 of 63 | J48, RandomTree |",
        "| Filters | 16 of 16 | Copy, Discretize |",
        "| All | 78 of 79 | |",
    ]
    assert rows[8:] == ["| `SMO` | 6 of 7 | -0.07 points | breast-cancer |"]


def test_a_run_with_a_failure_makes_no_table():
    with pytest.raises(SystemExit, match="Mend this first"):
        groups_in(["FAILS  classify LMT: 0 of 7 the same"])
