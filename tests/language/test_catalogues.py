"""The shipped catalogues are sound, and a user's own may be anything."""

from functools import cache

import pytest

from tests.language.faults import faults
from tests.language.messages import forms, read
from workbench.language import choice, closed_up, tr, trc, trn
from workbench.language.choice import best_for, choose, next_spoken
from workbench.locations import user_folder

SHIPPED = ("es", "zh_CN")


@cache
def shipped(language):
    return read(language)


@pytest.mark.parametrize("language", SHIPPED)
def test_translations_keep_placeholders_plurals_links_formulas_and_the_figures_of_lessons(language):
    catalogue = shipped(language)
    found = {
        forms(entry.id)[0]: faults(forms(entry.id), forms(entry.string), catalogue.num_plurals)
        for entry in catalogue
        if entry.id and any(forms(entry.string))
    }
    assert {english: wrong for english, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        (["Saved {name}."], ["Guardado {nombre}."], "placeholders"),
        (["{share:.0%} right"], ["{share} bien"], "placeholders"),
        (["{n} row", "{n} rows"], ["{n} filas"], "form"),
        (["{n} row", "{n} rows"], ["una fila", "filas"], "placeholders"),
        (["A chance of 4.3%."], ["Una probabilidad del 4.8%."], "figures"),
        (["[folds](#fold)"], ["[pliegues](#pliegue)"], "links"),
        (["So $x^2$"], ["Así $x^3$"], "formulas"),
        (["&Save"], ["Guardar"], "&"),
        (["**Open.** Click"], ["**打开。**点击"], "bold"),
    ],
)
def test_what_counts_as_a_fault(english, translation, fault):
    assert fault in " ".join(faults(english, translation, 2))


def test_an_entry_that_is_fuzzy_empty_or_broken_shows_the_english(speak):
    entries = """
msgid "Good {a}."\nmsgstr "Bone {a}, 0.5 kaj «0.5»."\n
#, fuzzy\nmsgid "Fuzzy"\nmsgstr "Malklara"\n
msgid "Empty"\nmsgstr ""\n
msgid "Other {a}."\nmsgstr "Alia {b}."\n
msgid "Lost {a}."\nmsgstr "Perdita."\n
msgid "Torn {a}."\nmsgstr "Ŝirita {a."\n
msgid "Reaching {a}."\nmsgstr "{a.real} {a}"\n
msgctxt "tree"\nmsgid "Leaves"\nmsgstr "Folioj"\n
msgid "{n} x"\nmsgid_plural "{n} xs"\nmsgstr[0] "unu x"\nmsgstr[1] "{n} x-oj"\n
msgid "{n} y"\nmsgid_plural "{n} ys of {old}"\nmsgstr[0] "{n} y"\nmsgstr[1] "{n} y-oj de {old}"\n
what is this
"""
    speak("eo", entries)
    assert tr("Good {a}.", a=1.5) == "Bone 1,5, 0,5 kaj «0.5»."
    assert [tr("Fuzzy"), tr("Empty"), tr("Leaves"), trc("tree", "Leaves")] == [
        "Fuzzy",
        "Empty",
        "Leaves",
        "Folioj",
    ]
    for english in ("Other {a}.", "Lost {a}.", "Torn {a}.", "Reaching {a}."):
        assert tr(english, a=1) == english.format(a=1)
    assert [trn("{n} x", "{n} xs", count) for count in (1, 2)] == ["unu x", "2 x-oj"]
    assert trn("{n} y", "{n} ys", 2) == "2 ys"


def test_a_users_catalogue_goes_first_and_an_edit_shows_at_the_next_start(speak):
    for word in ("Fichero", "Carpeta"):
        speak("es", f'msgid "&File"\nmsgstr "{word}"\n')
        assert tr("&File") == word
    (user_folder() / "languages" / "es.po").write_bytes(b"\xff\x00 no catalogue")
    speak("es")
    assert tr("&File") == (shipped("es")["&File"].string or "&File")


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        (["es-MX", "en-US"], ("es", "MX")),
        (["es_ES.UTF-8"], ("es", "ES")),
        (["es_ES@euro"], ("es", "ES")),
        (["es-419"], ("es", "419")),
        (["ca-ES", "es-Latn-ES"], ("es", "ES")),
        (["en-GB", "es-ES"], ("en", "GB")),
        (["zh-Hans"], ("zh_CN", "")),
        (["zh_SG"], ("zh_CN", "SG")),
        (["zh-Hans-HK"], ("zh_CN", "HK")),
        (["zh-Hant-TW"], ("en", "")),
        (["zh_HK.UTF-8"], ("en", "")),
        (["C.UTF-8", ""], ("en", "")),
        (["../es"], ("en", "")),
    ],
)
def test_the_systems_names_for_a_language(tags, expected):
    assert best_for(tags) == expected


def test_a_choice_goes_before_the_system(speak, monkeypatch):
    monkeypatch.setattr(choice, "system_tags", lambda: ["es-MX"])
    found = []
    for language in ("", "zh_CN", "es", "en", "gone"):
        choose(language)
        found.append(next_spoken())
    assert found == [("es", "MX"), ("zh_CN", ""), ("es", "MX"), ("en", ""), ("es", "MX")]


def test_chinese_sentences_stand_side_by_side_without_a_space():
    assert closed_up("很好。 J48 对了 96%。 Yes. No.") == "很好。J48 对了 96%。Yes. No."


def test_a_chinese_value_stands_in_its_sentence_without_spaces(speak):
    speak("zh_CN", 'msgid "If {a} then"\nmsgstr "如果 {a} 那么"\n')
    shown = [tr("If {a} then", a=a) for a in ("晴 天", "J48", "大于 5", "")]
    assert shown == ["如果晴 天那么", "如果 J48 那么", "如果大于 5 那么", "如果  那么"]
