"""No result depends on the unit of a column: the cases beyond the suite over all plugins."""

import numpy as np
import pytest

from tests.plugins.cases import NEEDS_UNITS, UNITS, schemes
from workbench import Attribute, Column, Dataset, Scheme, classify, open_sample
from workbench.checks.units import in_other_units, units_change_nothing

IN_THE_SUITE = [case.values[0] for case in schemes()]
OTHERS = [
    scheme for scheme in (*map(Scheme.parse, UNITS["free"]), *NEEDS_UNITS) if scheme not in IN_THE_SUITE
]


@pytest.mark.parametrize("scheme", OTHERS, ids=str)
def test_an_option_brings_units_in_only_with_a_reason(scheme):
    units_change_nothing(scheme, NEEDS_UNITS.get(scheme, ""))


def test_the_check_fails_without_a_reason_and_with_a_needless_one():
    with pytest.raises(AssertionError, match="its results change"):
        units_change_nothing(Scheme.parse("NaiveBayesMultinomial"), "")
    with pytest.raises(AssertionError, match="Units change nothing"):
        units_change_nothing(Scheme.parse("ZeroR"), "For no reason.")


@pytest.mark.parametrize("scheme", ["J48", "PART", "OneR", "DecisionStump", "REPTree"])
@pytest.mark.parametrize("factor", [1e-9, 2.54, 1e9])
def test_glass_with_its_close_values_and_its_ties_scores_alike_in_any_unit(scheme, factor):
    glass = open_sample("glass")
    other = in_other_units(glass, dict.fromkeys(glass.schema.names, factor))
    assert (
        classify(other, scheme).metrics.confusion.tolist()
        == classify(glass, scheme).metrics.confusion.tolist()
    )


@pytest.mark.parametrize("scheme", ["J48", "PART"])
@pytest.mark.parametrize(("start", "step"), [(1e-6, 1e-6), (1.7e12, 1), (-1e9, 1)])
def test_steps_that_are_tiny_or_far_from_zero_are_cut_even_beside_a_stray_value(scheme, start, step):
    steps = np.arange(90) % 9
    doses = Column(Attribute("dose"), np.r_[start + step * steps, 999])
    high = Column(Attribute.nominal("high", ["no", "yes"]), np.r_[steps > 4, True].astype(int))
    assert classify(Dataset.of([doses, high]).with_class(-1), scheme).metrics.correct >= 90
