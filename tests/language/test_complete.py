"""Every text has a translation. After changing one, run `python -m tests.language.messages` and translate it."""

import pytest

from tests.language.messages import GUIDE, forms, guide_in, template
from tests.language.test_catalogues import SHIPPED, shipped


def keys(catalogue):
    return {(entry.context, forms(entry.id)) for entry in catalogue if entry.id}


@pytest.mark.parametrize("language", SHIPPED)
def test_the_catalogue_is_current_and_complete(language):
    catalogue = shipped(language)
    assert keys(catalogue) == keys(template())
    assert [
        entry.id for entry in catalogue if entry.id and (entry.fuzzy or not all(forms(entry.string)))
    ] == []
    assert GUIDE.with_suffix(f".{language}.md").read_text("utf-8") == guide_in(catalogue)
