"""Reports hold what was done, as text that stays text, on pages that cut nothing."""

import base64
import csv
import shutil
import subprocess
import unicodedata
import zipfile
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pytest
from PySide6.QtGui import QImage

from tests.sharing import results
from tests.tables import SHARED
from ui.plots.bars import BarsPlot
from ui.sharing.exporting import write_report
from ui.sharing.pdf import page_pictures, paginate
from ui.sharing.strips import Strip
from ui.sharing.studio import Studio
from workbench import ImportSettings, PercentageSplit, Project, open_project, open_table
from workbench.cli import main
from workbench.data import Note
from workbench.export.bounding import grids, listing
from workbench.export.outline import Outline, draw_parts
from workbench.export.plan import Plan
from workbench.formats import save_rows
from workbench.plugins import BarsView, TableView
from workbench.plugins.progress import SILENT
from workbench.project.runs import make_run

pytestmark = pytest.mark.usefixtures("qapp")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.pictures, self.parts = set(), set(), {}, []
        self.feed(path.read_text("utf-8"))
        self.text = " | ".join(self.parts)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}
        if tag == "img":
            source = dict(attributes)["src"]
            assert source.startswith("data:image/png;base64,")
            self.pictures[dict(attributes)["alt"]] = QImage.fromData(
                base64.b64decode(source.partition(",")[2])
            )

    def handle_data(self, data):
        self.parts += [" ".join(data.split())] * bool(data.strip())


def one_line(text):
    return " ".join(text.split())


def test_a_page_has_the_data_the_steps_the_seeds_the_reading_and_the_pictures(tmp_path):
    state = results.after(results.sample("weather.numeric"), "Randomize -S 77", "Remove -R windy")
    runs = [results.classified(state, "Bagging -I 2 -S 31 -W OneR"), results.selected(state)]
    page = Page(write_report(runs, Plan("Week 3", False, author="Ada"), tmp_path / "a.html", SILENT))
    assert page.parts.count("Week 3") == 2 and page.text.count("The sample weather.numeric") == 1
    reading = runs[0].reading
    for text in (
        "Ada ·",
        "As opened | 14 instances, 5 attributes | After the steps | 14 instances, 4 attributes",
        "Seeds of the steps | Randomize 77",
        "2 | Remove | Remove -R windy | 14 | 4",
        "play | nominal (class) | 0 | yes (9), no (5)",
        "3-fold cross-validation | Seed of the test | 5",
        "Seeds of the algorithms | Bagging 31",
        reading.headline,
        reading.text,
        f"Warning. | {next(note.text for note in reading.notes if note.warning)}",
        "Weighted average | 14",
        runs[1].reading.headline,
    ):
        assert text in page.text
    assert {"Confusion matrix", "ROC curves", "Scores"} <= page.pictures.keys()
    for image in page.pictures.values():
        pixels = np.frombuffer(image.constBits(), np.uint32)
        assert image.width() == 2160 and 0.3 < (pixels == 0xFFFFFFFF).mean() < 0.995


def test_a_reopened_project_gives_the_same_page_after_its_file_is_gone(tmp_path):
    run = results.clustered(results.opened(path := results.awkward_file(tmp_path)), PercentageSplit())
    Project(tabs={"cluster": {"results": (run,)}}).save(tmp_path / "a.workbench")
    before = Page(write_report([run], Plan(is_short=False), tmp_path / "a.html", SILENT))
    path.unlink()
    reopened = open_project(tmp_path / "a.workbench").tabs["cluster"]["results"]
    after = Page(write_report(reopened, Plan(is_short=False), tmp_path / "a.html", SILENT))
    assert (after.text, after.pictures) == (before.text, before.pictures)
    assert "The clusters" in after.pictures and str(tmp_path) not in after.text


def test_a_plugins_broken_view_is_named_and_the_rest_is_reported(tmp_path):
    run = results.classified(results.sample("cpu"), "ZeroR")
    views = (BarsView("Broken", "x", ["a"], ["not a number"]), TableView("Whole", ["a"], [[1]]))
    run = make_run(replace(run.result, views=views), run.origin, run.prepared)
    page = Page(write_report([run], Plan(is_short=False), tmp_path / "a.html", SILENT))
    assert "Warning. | 'Broken' could not be drawn" in page.text and "Whole | a | 1" in page.text


def test_awkward_names_are_text_in_a_page_and_in_a_pdf(tmp_path):
    run = results.awkward_run(results.awkward_file(tmp_path))
    cover = Plan("</h1><script>x</script>", False, ticks={f"{run.key}/text": True}, author="<i>me</i>")
    page = Page(write_report([run], cover, tmp_path / "a.html", SILENT))
    assert not page.tags & {"script", "i", "link", "a", "iframe"}
    assert page.attributes <= {
        "lang",
        "charset",
        "http-equiv",
        "content",
        "name",
        "class",
        "style",
        "alt",
        "width",
        "height",
        "src",
    }
    assert page.pictures.keys() >= {"Confusion matrix", "ROC curves", "Tree", "Errors on two attributes"}
    texts = [*results.NAMES, *results.LABELS, results.RELATION, results.FILE, cover.title, cover.author]
    assert [text for text in texts if one_line(text) not in page.text] == []
    path = write_report([run], cover, tmp_path / "a.pdf", SILENT)
    assert path.read_bytes().startswith(b"%PDF") and b"/URI" not in path.read_bytes()
    if shutil.which("pdftotext"):
        printed = "".join(subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8").split())
        printed = unicodedata.normalize("NFKC", printed)
        assert [text for text in texts if "".join(text.split()) not in printed] == []


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_awkward_names_are_no_formulas_in_a_spreadsheet(tmp_path, suffix):
    path, texts = tmp_path / f"table{suffix}", [*results.NAMES, *results.LABELS]
    save_rows(texts, [texts, texts], path)
    if suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
        assert open_table(path, ImportSettings(header=True)).data.schema.names[2] == results.NAMES[2]
    else:
        with path.open(newline="", encoding="utf-8-sig") as stream:
            assert not [
                cell for row in csv.reader(stream) for cell in row if cell.startswith(("=", "-", "@"))
            ]


@pytest.mark.parametrize(
    ("words", "picture"),
    [
        (["classify", "sample:soybean", "J48", "--train"], "Tree"),
        (["cluster", "generated:Rings -n 60", "SimpleKMeans"], "The clusters"),
        (["associate", "sample:weather.nominal", "Apriori"], "Support against confidence"),
        (["select", "sample:iris", "InfoGainAttributeEval"], "Scores"),
        (["sequence", "BaumWelch", "--typed", "aabbab"], "State diagram"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_command_saves_a_report(tmp_path, words, picture):
    assert main([*words, "--report", str(tmp_path / "a.html")]) == 0
    page = Page(tmp_path / "a.html")
    assert picture in page.pictures
    assert ("of its 93 nodes are shown" in page.text) == (picture == "Tree")


@pytest.mark.parametrize(("name", "reason"), [("a.doc", ".html or .pdf"), ("no/a.pdf", "no folder")])
def test_a_command_refuses_a_bad_name_before_it_runs(tmp_path, capsys, name, reason):
    assert main(["classify", "absent.csv", "J48", "--report", str(tmp_path / name)]) == 1
    assert reason in capsys.readouterr().err


def test_a_huge_table_is_bounded_and_comes_in_parts_that_fit():
    view = TableView("T", [f"column-{n}" for n in range(90)], [["x" * 999, *[0.5] * 89]] * 5_000)
    parts = [*grids(view)]
    assert [header for part in parts for header in part.headers[1:]] == view.headers[1:25]
    assert {part.headers[0] for part in parts} == {"column-0"} and {len(part.rows) for part in parts} == {40}
    assert parts[0].rows[0][0].endswith("(599 more characters)")
    assert parts[-1].caption == "The first 40 of 5,000 rows are shown. The first 25 of 90 columns are shown."
    assert "[850 lines are left out here.]" in listing("T", "a\n" * 1_000).text


def test_a_caption_has_its_hint_about_the_mouse_on_screen_and_not_on_paper():
    view = BarsView("Many", "x", [*map(str, range(30))], np.arange(30), caption="Press coverage by paper.")
    (picture,) = Studio().of_view(view)
    assert picture.caption == "Press coverage by paper. The first 25 of 30 are in view."
    assert BarsPlot(view).caption.text() == f"{picture.caption} Drag to see the rest."


def test_only_what_is_longer_than_a_page_breaks_and_it_keeps_its_header():
    heading, header = Strip(5, print, keeps_next=True), Strip(7, print, keeps_next=True)
    text, row = Strip(50, print), Strip(10, print, header=header)
    pages = paginate([[text], [heading], [header, *[row] * 6], [header, *[row] * 12]], 100)
    assert [[strip.height for _, strip in page] for page in pages] == [
        [50],
        [5, 7, *[10] * 6],
        [7, *[10] * 9],
        [7, *[10] * 3],
    ]


def test_a_note_is_said_once_and_no_choice_of_parts_loses_a_warning(tmp_path):
    run = results.classified(results.sample("weather.nominal"), "ZeroR")
    notes = (Note("A plain note."), Note("A doubt.", warning=True))
    first, second = (make_run(replace(run.result, notes=notes), run.origin, run.prepared) for _ in range(2))
    runs = [replace(first, name="Baseline", remark="For Monday."), second]
    page = Page(write_report(runs, Plan(ticks={f"{second.key}/answer": False}), tmp_path / "a.html", SILENT))
    assert [page.text.count(text) for text in ("A plain note.", "A doubt.", "For Monday.")] == [1, 2, 1]
    assert "Classification | Baseline" in page.text


def test_the_churn_report_has_two_pages_and_begins_with_who_leaves():
    if not (path := SHARED / "data" / "churn.csv").exists():
        pytest.skip("needs the churn table")
    outline = Outline([results.classified(results.opened(path), "Logistic")], Plan())
    blocks = [*outline.blocks(draw_parts(outline.to_draw, Studio(), SILENT))]
    assert page_pictures(blocks, 100, 0)[1] == 2
    assert blocks[2].style == "lead" and "Month-to-month" in blocks[2].text


def test_a_command_saves_the_short_form_only_if_asked(tmp_path):
    path = tmp_path / "short.html"
    assert main(["classify", "sample:iris", "J48", "--report", str(path), "--report-short"]) == 0
    page = Page(path)
    assert "96% right" in page.text and "Tree" not in page.pictures
