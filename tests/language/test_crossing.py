"""What is saved in one language opens in another, in that language."""

import json
from functools import cache

import pytest

from tests.language.made_up import made_up
from tests.sharing.results import after, classified, opened
from workbench.data import Note
from workbench.language import messages, tr, trn
from workbench.plugins.packing import Packer, Unpacker
from workbench.plugins.progress import SILENT
from workbench.project import steps
from workbench.project.saved.on_disk import read_project, write_project
from workbench.project.saved.project import Project
from workbench.wording import listed, roughly

ENTRIES = """
msgid "Left out {names}, at {share:.1%} of {total}."\nmsgstr "Je {share:.1%} de {total}: sen {names}."\n
msgid "{n} gap."\nmsgid_plural "{n} gaps."\nmsgstr[0] "{n} truo."\nmsgstr[1] "{n} truoj."\n
msgid "{others} and {last}"\nmsgstr "{others} kaj {last}"\n
msgid "Class"\nmsgstr "Klaso"\n
msgid "Uses {name}."\nmsgstr "Uzas {name}."
"""
SAID = {
    "en": "Left out 'a 1.5' and 'b', at 12.5% of 12,500. 2 gaps. My own words. Uses Class.",
    "eo": "Je 12,5% de 12\xa0500: sen 'a 1.5' kaj 'b'. 2 truoj. My own words. Uzas Class.",
}


@cache
def _made_up(english, context, plural, number):
    return made_up(plural if plural and number != 1 else english)


def saved_note():
    tr("Class")
    first = tr(
        "Left out {names}, at {share:.1%} of {total}.",
        names=listed(["a 1.5", "b"]),
        share=0.125,
        total=roughly(12_500),
    )
    text = f"{first} {trn('{n} gap.', '{n} gaps.', 2)} My own words. {tr('Uses {name}.', name='Class')}"
    return json.loads(json.dumps(Packer().pack(Note(text))))


@pytest.mark.parametrize(("first", "second"), [("en", "eo"), ("eo", "en"), ("eo", "eo")])
def test_a_note_is_said_again_with_its_figures_and_its_names(speak, first, second):
    speak(first, ENTRIES)
    saved = saved_note()
    assert saved["fields"] == {"text": SAID[first], "warning": False}
    speak(second, ENTRIES)
    assert (note := Unpacker([]).unpack(saved)).text == SAID[second]
    speak(first)
    assert Unpacker([]).unpack(Packer().pack(note)).text == SAID[first]


def test_a_damaged_or_swelling_wording_leaves_the_text_as_saved():
    swelling = "x"
    for _ in range(12):
        swelling = {"english": "{a}" * 50, "values": {"a": swelling}}
    for wording in (
        7,
        {"english": "{a.__class__}", "values": {"a": "b"}},
        {"what": 1},
        {"english": 3},
        swelling,
    ):
        saved = {"id": 0, "type": "Note", "fields": {"text": "As saved."}, "wordings": {"text": wording}}
        assert Unpacker([]).unpack(saved).text == "As saved."


def test_a_project_opens_with_its_notes_and_undo_labels_in_the_other_language(speak, tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "_translation", _made_up)
    speak("eo", "")
    rows = "".join(f"{n if n else 'gap'},{n / 4},{'ab'[n % 2]}\n" for n in range(30))
    (tmp_path / "t.csv").write_text(f"count,size,kind\n{rows}")
    state = after(opened(tmp_path / "t.csv"), "supervised.attribute.Discretize")
    run = classified(state, "ZeroR")
    state = after(state, steps.remove_attributes(["size"]))
    write_project(Project(state, {"classify": {"results": (run,)}}), tmp_path / "p.workbench", None, SILENT)

    def said():
        project, _ = read_project(tmp_path / "p.workbench", SILENT)
        (run,) = project.tabs["classify"]["results"]
        notes = (*project.state.origin.opened.notes, *run.result.notes)
        return [project.state.action, *run.result.departures, *(note.text for note in notes)]

    assert sum("⟦" in text for text in said()) >= 3
    speak("en")
    assert "⟦" not in "".join(english := said())
    assert "In 'count', the values are read as words, because 'gap' on line 2" in "".join(english)
