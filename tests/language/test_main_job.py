import os

import pytest

from tests.language.test_catalogues import SHIPPED
from tests.language.test_window import run_flows


@pytest.mark.parametrize("language", SHIPPED)
def test_the_main_job_in_each_language(language, tmp_path):
    variables = {"WORKBENCH_HOME": str(tmp_path / "home"), "WORKBENCH_LANGUAGE": language, "PYTHONUTF8": "1"}
    run_flows("main_job.py", os.environ | variables, tmp_path)
