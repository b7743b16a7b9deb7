import pytest

from workbench import WorkbenchError
from workbench.data.cells import iso_date
from workbench.formats.java_dates import DatePattern


@pytest.mark.parametrize(
    ("pattern", "text", "moment"),
    [
        ("yyyy-MM-dd'T'HH:mm:ss", "2001-04-03T12:12:12", "2001-04-03T12:12:12"),
        ("yyyyMMddHHmm", "200104030905", "2001-04-03T09:05:00"),
        ("M/d/yy", "4/3/01", "2001-04-03T00:00:00"),
        ("EEE, d MMM yyyy h:mm a", "Tue, 3 Apr 2001 12:30 AM", "2001-04-03T00:30:00"),
        ("MMMM yyyy", "April 1850", "1850-04-01T00:00:00"),
        ("hh 'o''clock' a", "01 o'clock PM", "1970-01-01T13:00:00"),
        ("yyyy.DDD ss.SSS", "2004.366 01.020", "2004-12-31T00:00:01.020"),
        ("yyyy-ww u", "2001-14 2", "2001-04-03T00:00:00"),
    ],
)
def test_patterns_read_and_write(pattern, text, moment):
    milliseconds = DatePattern(pattern).parse(text)
    assert iso_date(milliseconds) == moment
    assert DatePattern(pattern).format(milliseconds) == text


@pytest.mark.parametrize(
    ("zone", "hour"), [("+0200", "10:00"), ("-03:30", "15:30"), ("Z", "12:00"), ("PST", "20:00")]
)
def test_zones_become_utc(zone, hour):
    assert iso_date(DatePattern("HH:mm Z").parse(f"12:00 {zone}")) == f"1970-01-01T{hour}:00"


@pytest.mark.parametrize("text", ["2001-13-01", "2001-02-29", "2001-01-01 10:00", "soon", ""])
def test_what_does_not_fit_is_refused_with_an_example(text):
    with pytest.raises(WorkbenchError, match="One would be 2001-09-09"):
        DatePattern("yyyy-MM-dd").parse(text)
