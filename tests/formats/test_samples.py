import pytest

from tests.tables import SHARED, shared_data
from workbench import WorkbenchError, open_sample
from workbench.formats.samples import samples


@pytest.mark.parametrize("name", samples())
def test_a_sample_is_what_the_welcome_page_says(name):
    data, sample = open_sample(name), samples()[name]
    assert sample.size == f"{len(data):,} × {len(data.schema)}"
    assert data.description == sample.header
    assert data.schema.class_index == len(data.schema) - 1
    if (SHARED / "data" / f"{name}.arff").exists():
        assert data.equals(shared_data(f"{name}.arff"))


def test_an_unknown_sample_lists_the_known_ones():
    with pytest.raises(WorkbenchError, match="'iris'"):
        open_sample("irises")
