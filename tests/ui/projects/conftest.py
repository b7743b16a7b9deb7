import shutil

import pytest

from workbench.locations import user_folder


@pytest.fixture
def copies():
    folder = user_folder() / "recovery"
    shutil.rmtree(folder, ignore_errors=True)
    return folder
