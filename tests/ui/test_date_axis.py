import numpy as np
import pytest

from ui.plots.chart import Axis


@pytest.mark.parametrize(
    ("first", "last", "labels"),
    [
        ("2010-12-15", "2012-10-01", ["2011-01", "2011-07", "2012-01", "2012-07"]),
        ("1935-03-01", "2005-01-01", ["1940-01", "1960-01", "1980-01", "2000-01"]),
    ],
)
def test_a_narrow_axis_of_dates_has_ticks_at_round_months(qapp, first, last, labels):
    axis = Axis("bottom")
    axis.describe("day", is_date=True)
    [(spacing, places)] = axis.tickValues(*np.array([first, last], "datetime64[ms]").astype(float), 270)
    assert axis.tickStrings(places, 1, spacing) == labels
