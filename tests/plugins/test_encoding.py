import numpy as np
import pytest
from scipy import sparse

from tests.tables import table
from workbench.data import SparseBlock
from workbench.plugins import Encoder

DATA = table(
    size=[1, 3, None, 0], hue=["red", "green", "blue", None], wet=["no", "yes", "yes", None], answer="abab"
)


def test_labels_become_columns_and_gaps_are_filled():
    encoder = Encoder.of(DATA)
    assert encoder.names == ["size", "hue=red", "hue=green", "hue=blue", "wet=yes"]
    assert encoder.sources.tolist() == [0, 1, 1, 1, 2]
    assert encoder.encode(DATA)[2:].tolist() == [[4 / 3, 0, 0, 1, 1], [0, 1, 0, 0, 1]]


def test_scalings():
    assert Encoder.of(DATA, "standard").encode(DATA).std(axis=0, ddof=1) == pytest.approx(1)
    assert Encoder.of(DATA, "0 to 1").encode(DATA)[:, 0] == pytest.approx([1 / 3, 1, 4 / 9, 0])
    assert Encoder.of(DATA, "-1 to 1").encode(DATA)[:, 4].tolist() == [-1, 1, 1, 1]


@pytest.mark.parametrize("scaling", ["none", "standard", "0 to 1", "-1 to 1"])
def test_sparse_encoding_differs_only_by_the_offsets(scaling):
    packed = DATA.replacing({0: [SparseBlock((DATA.schema[0],), sparse.csc_array(DATA.matrix([0])))]})
    encoder = Encoder.of(packed, scaling)
    shifted = encoder.encode_sparse(packed).toarray() - encoder.offsets / encoder.scales
    assert np.allclose(shifted, Encoder.of(DATA, scaling).encode(DATA))
