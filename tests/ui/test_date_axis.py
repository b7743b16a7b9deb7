import numpy as np
import pytest

from ui.plots.chart import Axis


@pytest.mark.parametrize(
    ("first", "last", "labels"),
    [
        ("2010-12-15", "2012-10-01", ["2011-01", "2011-07", "2012-01", "2012-07"]),
        ("1935-03-01", "2005-01-01", ["1940", "1960", "1980", "2000"]),
        ("2012-01-20", "2012-03-02", ["2012-02-01", "2012-02-15", "2012-03-01"]),
        ("2012-02-27T12", "2012-03-01T03", ["2012-02-28", "2012-02-29", "2012-03-01"]),
        ("2012-02-27T05", "2012-02-27T16", ["2012-02-27 06:00", "2012-02-27 12:00"]),
    ],
)
def test_a_narrow_axis_of_dates_has_ticks_where_the_calendar_has_them(qapp, first, last, labels):
    axis = Axis("bottom")
    axis.describe("day", is_date=True)
    [(spacing, places)] = axis.tickValues(*np.array([first, last], "datetime64[ms]").astype(float), 270)
    assert axis.tickStrings(places, 1, spacing) == labels
