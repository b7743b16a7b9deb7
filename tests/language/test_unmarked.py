from pathlib import Path

import pytest

from tests.language.unmarked import faults_in, report

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("path", ["ui", "workbench"])
def test_all_text_for_users_is_marked(path):
    assert report([ROOT / path]) == []


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('label("Start")', "unmarked"),
        ('x = f"{n} rows"', "unmarked"),
        ('raise WorkbenchError("It is empty.")', "unmarked"),
        ('BarsView(title, "weight", names, values)', "unmarked"),
        ('tr("It is {state}.", state="on" if on else state)', "unmarked"),
        ('Choice("-R", "the mean", "Rule", hint, {"the mean": "AVG"})', "unmarked"),
        ('def describe(self, x, y):\n return f"At {x}"', "unmarked"),
        ('self.tr("Start")', "use tr()"),
        ("tr(text)", "not a literal"),
        ('tr(f"Saved {name}.")', "not a literal"),
        ('tr("Saved {}.")', "plain names"),
        ('tr("Saved {name}.", path=path)', "differ"),
        ('trn("{n} row of {name}", "{n} rows of {name}", n)', "differ"),
        ('tr("Saved to") + name', "fragment"),
        ("f\"{tr('Saved to')} {name}\"", "fragment"),
        ('tr(" and so on.")', "fragment"),
        ('tr("Rows").lower()', "lower()"),
        ('title == tr("Tree")', "key"),
        ('pages = {tr("Tree"): 1}; pages["Tree"]', "key"),
    ],
)
def test_the_finder_finds(code, fault):
    ((_, found, _),) = faults_in(code)
    assert fault in found


@pytest.mark.parametrize(
    "code",
    [
        '"""A docstring."""',
        'tr("Saved {name:>8}.", name=name); trc("of a tree", "Leaves"); trn("One row", "{n} rows", n)',
        "f\"{tr('It is empty.')} {advice}\"",
        'raise ValueError("not one figure for each class")',
        'scheme = "J48 -C 0.25"; flag = "-do-not-print"; key = "mean"; name = "NaiveBayes"',
        'BELL = "normal curve"\nKINDS = {BELL: ""}\nChoice("", BELL, label, hint, KINDS)',
        'class Panel(Fitted, stored_as="Vote"):\n paper = "On combining classifiers."',
        're.compile("not a word"); pattern = r"one or two"; sheet = "QLabel { color: red; }"',
        'def describe(self):\n return "Number of leaves"',
        'name = "Cluster"  # English on purpose: it is saved.',
        '# English on purpose.\nnames = [\n "First one",\n "Second one",\n]',
        'def heading():\n """English on purpose."""\n return "Test mode"',
        '"""Weka\'s report. English on purpose."""\nHEADING = "Test mode"',
    ],
)
def test_the_finder_leaves(code):
    assert faults_in(code) == []


def test_english_on_purpose_reaches_no_further_than_it_says():
    code = 'a = "First one"  # English on purpose\nb = "Second one"'
    assert faults_in(code) == [(2, "unmarked", "'Second one'")]
