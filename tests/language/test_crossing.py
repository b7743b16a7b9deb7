"""What is saved in one language opens in another, in that language."""

import json

import pytest

from workbench.data import Note
from workbench.language import tr, trn
from workbench.plugins.packing import Packer, Unpacker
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
