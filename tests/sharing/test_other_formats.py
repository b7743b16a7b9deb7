"""Scripts and commands read every format as the window did."""

import json
import runpy
import sqlite3
from contextlib import closing

import pyreadstat
import pytest

from tests.formats.made_files import XRFF_TEXT, picture_folder, written, zipped
from workbench import Scheme, SuppliedTest, classify, open_sample
from workbench.cli import main
from workbench.export.repeating import repetition
from workbench.formats import ImportSettings
from workbench.plugins.progress import SILENT
from workbench.project import opening
from workbench.project.runs import make_run


def source(kind, folder):
    iris = open_sample("iris").to_pandas()[::10].astype({"class": str})
    match kind:
        case "pictures":
            return picture_folder(folder / "photos"), ImportSettings(picture_size=4, colour=True)
        case "sqlite":
            with closing(sqlite3.connect(folder / "a.db")) as connection:
                iris.to_sql("iris", connection)
            return folder / "a.db", ImportSettings(query="SELECT petalwidth, class FROM iris")
        case "spss":
            pyreadstat.write_sav(iris, folder / "a.sav")
            return folder / "a.sav", ImportSettings()
        case "xrff":
            return written(folder / "a.xrff", XRFF_TEXT), ImportSettings(
                types={"leaves": "skip", "remark": "skip"}
            )
    return written(folder / "a.zip", zipped({"a.json": iris.to_json(orient="records")})), ImportSettings()


@pytest.mark.parametrize("kind", ["pictures", "sqlite", "spss", "xrff", "zip"])
def test_a_script_reads_the_data_and_the_test_set_from_their_files(kind, tmp_path, capsys):
    path, settings = source(kind, tmp_path)
    state = opening.from_file(path, settings, SILENT)
    rows = opening.from_test_file(path, state.prepared, SILENT).origin.opened.data
    result = classify(state.prepared, Scheme.parse("NaiveBayes"), SuppliedTest(rows, str(path)))
    found = repetition(make_run(result, state.origin, state.prepared), tmp_path / "a.py", False, SILENT)
    assert not list(tmp_path.glob("*.arff"))
    repeated = runpy.run_path(str(tmp_path / "a.py"))["result"]
    assert repeated.predictions.output.tolist() == result.predictions.output.tolist()
    # A command would use a query or types on the test set too, so none is offered.
    if kind not in ("sqlite", "xrff"):
        capsys.readouterr()
        assert main([*found.words, "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["mae"] == pytest.approx(result.metrics.mae)
