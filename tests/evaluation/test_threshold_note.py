from dataclasses import replace

import pytest

from workbench import classify
from workbench.analyses.classify.thresholds import with_threshold
from workbench.data import Note
from workbench.models.threshold import Threshold


@pytest.mark.parametrize("tuned", [True, False])
@pytest.mark.parametrize("saved_by", ["the first release", "another language"])
def test_a_threshold_s_note_is_found_again(iris, saved_by, tuned):
    plain = classify(iris, "ZeroR")
    kept = with_threshold(plain, Threshold(1, 0.3), tuned)
    if saved_by == "the first release":
        kept = replace(kept, threshold_note=None)
    else:
        note = Note("El modelo guarda un umbral.", warning=tuned)
        kept = replace(kept, notes=(*plain.notes, note), threshold_note=note)
    assert with_threshold(kept, None).notes == plain.notes
