"""In another language, all that the engine shows is translated, and nothing that it saves or reports."""

import json
import subprocess
import sys

from tests.language.made_up import english_words, environment, is_english, made_up
from tests.language.messages import ROOT
from workbench import Kind
from workbench.checks.made_up_data import WORDS
from workbench.formats.samples import open_sample, samples
from workbench.lessons.texts import course
from workbench.plugins.registry import registry


def spoken(home, *arguments):
    run = subprocess.run(
        [sys.executable, *arguments],
        env=environment(home),
        cwd=ROOT,
        capture_output=True,
        text=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def check(home, part, names, least, **only_in):
    """`names` are those of the data and so on, which no language changes. `only_in` has more, by place."""
    texts = spoken(home, "-m", "tests.language.engine_texts", part)
    allowed = english_words(" ".join([*names, *(plugin.title() for plugin in registry().plugins())]))
    assert len(texts["shown"]) > least
    more = {place: english_words(" ".join(words)) for place, words in only_in.items()}
    found = [
        (place, text)
        for place, text in texts["shown"]
        if english_words(text).difference(allowed, more.get(place, ()))
    ]
    assert not found, str(found)
    assert [(place, text) for place, text in texts["english"] if not is_english(text)] == []


def test_forms_and_views_are_translated_but_schemes_reports_and_saved_models_are_not(tmp_path):
    data = [*Kind, *(word for words in WORDS for word in words), "red green blue answer level kind data"]
    made_by_filters = "inf hidden not"
    typed_in_options = "time pen drawing year quarter month day yearday weekday hour minute"
    check(tmp_path, "plugins", [*data, made_by_filters, typed_in_options, "LM num"], 5_000)


def test_lessons_are_translated_but_their_schemes_are_not(tmp_path):
    schemas = [open_sample(name).schema for name in ("iris", "weather.nominal", "breast-cancer")]
    data = [text for schema in schemas for each in schema for text in (each.name, *each.labels)]
    made_up_data = [
        "reading glasses, Awake, Light sleep, Deep sleep",
        course()["bayes-rule"].lesson().message,
    ]
    own_data = {
        "patients-and-days": ["well ill"],
        "words": [
            "Win a big prize, Prizes to win, Do not pay, Pay",
            "ham spam the you your is for and in",
            "TF-IDF",
        ],
        "covering": [
            "age young middle old sight near far astigmatism no yes tears few normal soft hard none",
            "eyes blue brown green hair dark fair red home north south east west pet cat dog bird fish",
        ],
        "baskets": open_sample("supermarket").schema.names,
    }
    check(tmp_path, "lessons", [*samples(), *data, *made_up_data, "AND XOR AIC BIC"], 3_000, **own_data)


def test_the_glossary_finds_a_term_by_either_name_and_plurals_follow_the_count(tmp_path):
    code = """if True:
        import json, sys
        from workbench.language import trn
        from workbench.lessons.glossary import look_up, search
        found = [look_up("instances").name, look_up(sys.argv[1]).name, search("instance")[0].name]
        print(json.dumps([found, [trn("{n} row", "{n} rows", count) for count in (1, 1200)]]))
    """
    found, counts = spoken(tmp_path, "-c", code, made_up("Instance"))
    assert found == ["⟦Ínstáncé⟧"] * 3
    assert counts == ["⟦1 rów⟧", "⟦1200 róws⟧"]


def test_english_shows_even_where_it_is_put_into_a_translated_sentence():
    assert english_words(made_up("&Save {name} as $x_{one}$").replace("{name}", "the tree")) == {
        "the",
        "tree",
    }


def test_a_form_shows_a_choice_translated_and_writes_its_scheme_in_english(tmp_path):
    code = """if True:
        import json
        from PySide6.QtCore import Qt
        from PySide6.QtTest import QTest
        from PySide6.QtWidgets import QApplication, QComboBox
        from ui.widgets.schemes.form import OptionsForm
        from workbench import Scheme
        application = QApplication([])
        form = OptionsForm(Scheme.parse("NaiveBayes -K"), lambda: None)
        box = form.findChild(QComboBox)
        before = box.currentText()
        QTest.keyClick(box, Qt.Key.Key_Down)
        print(json.dumps([before, box.currentText(), str(form.scheme())]))
    """
    assert spoken(tmp_path, "-c", code) == ["⟦kérnél éstímáté⟧", "⟦bíns⟧", "NaiveBayes -D"]
