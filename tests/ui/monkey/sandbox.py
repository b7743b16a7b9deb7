"""Keeps the window inside a scratch folder and off the network, and fills that folder with awkward files."""

import re
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QMessageBox

from ui.compare.options import Options
from workbench import open_sample, save_table

_ARFF = "@relation r\n@attribute x numeric\n@attribute c {a,b}\n@data\n"
AWKWARD = {
    "empty.csv": "",
    "headings only.csv": "a,b,class\n",
    "one row.csv": "a,b,class\n1,2,yes\n",
    "one column.csv": "a\n" + "1\n2\n3\n" * 5,
    "one class.csv": "a,b,class\n" + "".join(f"{n},{n % 3},yes\n" for n in range(14)),
    "constant.csv": "a,b,class\n" + "1,same,yes\n1,same,no\n" * 8,
    "gaps.csv": "a,none,b,class\n" + "1,,x,yes\n,,y,no\n3,,,\n4,,x,no\n" * 5,
    "extremes.csv": "a,b,class\n" + "1e308,1e-320,yes\n-1e308,0,no\n0,5e-324,no\n" * 5,
    "markup.csv": f"<b>a</b>,R&&D {{0}} %s,{'long ' * 30},größe 数\n"
    + "".join(f"{n},<i>{n % 2},{'wide ' * 20}{n % 3},'{n % 2}' ü\n" for n in range(24)),
    "dates.csv": "day,level,note,class\n"
    + "".join(f"2024-02-{n:02},{n * n % 7},a note on day {n},{'ab'[n % 2]}\n" for n in range(1, 29)),
    "many labels.arff": f"@relation r\n@attribute x numeric\n@attribute c {{{','.join(f'k{n}' for n in range(60))}}}\n"
    + "@data\n"
    + "".join(f"{n % 17},k{n % 55}\n" for n in range(120)),
    "wide.csv": "\n".join(
        [",".join(f"g{n}" for n in range(200))]
        + [",".join(str(n * row % 11) for n in range(200)) for row in range(8)]
    ),
    "ragged.csv": "a;b;c\n1,5;2\n3;4;5;6\n",
    "no rows.arff": _ARFF,
    "no known class.arff": _ARFF + "1,?\n2,?\n3,?\n",
    "weights.arff": _ARFF + "1,a,{0}\n2,b,{2.5}\n{0 3},{9}\n4,b\n" * 4,
    "bags.arff": "@relation r\n@attribute bag relational\n@attribute v numeric\n@end bag\n@attribute c {a,b}\n@data\n"
    + '"1\\n2\\n3",a\n"7\\n8",b\n?,a\n' * 4,
    "broken.arff": _ARFF + "1,a\n2,nonsense\n",
    "not a workbook.xlsx": "PK\x03\x04",
    "texts/good/1.txt": "sun and warmth",
    "texts/bad/1.txt": "rain and cold",
}


class Sandbox:
    def __init__(self, scratch, session):
        self.folder, self._session = scratch / "files", session
        for name, text in AWKWARD.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text, "utf-8")
        iris = open_sample("iris")
        save_table(iris.take(np.arange(40, 120)), self.folder / "some irises.csv")
        # Long enough for views to be worked out on a thread, and for its columns to cross as files.
        save_table(iris.take(np.arange(36_000) % 150), self.folder / "long.csv")

    def any_file(self, kinds=""):
        """Mostly one that a dialog with these filters would list."""
        random, files = self._session.random, sorted(self.folder.glob("[!.]*.*"))
        suited = [file for file in files if file.name.endswith(tuple(_suffixes(kinds)))]
        return random.choice(
            suited if suited and random.random() < 0.9 else [*files, self.folder / "gone.csv"]
        )

    @contextmanager
    def closed_in(self):
        answers = QMessageBox.StandardButton
        stand_ins = [
            (QFileDialog, "getOpenFileName", lambda *asked: (self._told(self.any_file(asked[3])), "")),
            (QFileDialog, "getOpenFileNames", lambda *asked: ([self._told(self.any_file(asked[3]))], "")),
            (QFileDialog, "getSaveFileName", self._where_to_save),
            (QFileDialog, "getExistingDirectory", lambda *_: self._told(self.folder / "texts")),
            (QMessageBox, "question", lambda *_: self._session.random.choice([answers.Discard, answers.Yes])),
            (QDesktopServices, "openUrl", lambda _: True),
            # Whatever is typed as the scheduler's address, none is used.
            (Options, "scheduler", lambda options: "" if options.cluster.isChecked() else None),
        ]
        with ExitStack() as stack:
            for stand_in in stand_ins:
                stack.enter_context(patch.object(*stand_in))
            stack.enter_context(patch("ui.menus.add_to_launcher", lambda: self.folder / "entry"))
            yield

    def _where_to_save(self, parent, title, start, kinds):
        random = self._session.random
        kind = random.choice(kinds.split(";;"))
        name = random.choice(["saved 1", "saved 2", "saved 3", "saved 4", "no such folder/saved"])
        return self._told(self.folder / (name + "".join(_suffixes(kind)[:1]))), kind

    def _told(self, path: Path):
        self._session.say(f"answer {path.relative_to(self.folder)}")
        return str(path)


def _suffixes(kinds):
    return re.findall(r"\*(\.[\w.-]+)", kinds)
