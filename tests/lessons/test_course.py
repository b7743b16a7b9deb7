"""What holds for the words of every lesson."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from workbench.lessons.controls import controls_of
from workbench.lessons.formulas import typeset
from workbench.lessons.glossary import glossary, look_up, search
from workbench.lessons.texts import course, lesson_on
from workbench.plugins.registry import registry


@pytest.mark.parametrize("name", course())
def test_a_lesson_is_whole(name):
    text = course()[name]
    assert text.question.endswith("?") and len(text.trials) >= 3 and len(text.questions) >= 2
    for question in text.questions:
        assert sum(answer.right for answer in question.answers) == 1
        assert len(question.answers) >= 2 and all(answer.feedback for answer in question.answers)
    prose = "\n\n".join([text.body, *(trial.text for trial in text.trials)])
    assert [term for term in re.findall(r"\]\(#([^)]+)\)", prose) if look_up(term) is None] == []
    assert all("<path" in drawing for drawing in typeset(prose, 16, "black"))
    for trial in text.trials:
        text.lesson().with_settings(trial.settings or {})
    assert all(control.hint for control in controls_of(text.lesson()).values())
    assert set(text.algorithms) <= {plugin.title() for plugin in registry().plugins()}
    assert all(lesson_on(algorithm) is text for algorithm in text.algorithms)


@pytest.mark.parametrize("name", course())
def test_a_lesson_has_its_claims_checked(name):
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert f'with Claims("{name}")' in tests


def test_the_window_can_load_every_lesson_without_the_heavy_libraries():
    program = (
        "import sys; from workbench.lessons.texts import course; from workbench.lessons.controls import controls_of\n"
        "for text in course().values(): [c.options(text.lesson()) for c in controls_of(text.lesson()).values()]\n"
        "print(*{'sklearn', 'numba', 'scipy', 'pandas', 'ziamath'} & set(sys.modules), end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == ""


def test_no_name_is_in_the_glossary_twice():
    assert all(look_up(name) is term for term in glossary() for name in (term.name, *term.also))


def test_a_search_puts_names_before_meanings():
    assert search("FOLD")[0].name == "Fold"
    assert search("sensitivity")[0].name == "Recall"
    assert "Cross-validation" in [term.name for term in search("fold")]
    assert search("no such word") == []
