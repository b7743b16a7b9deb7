"""What holds for the words of every lesson."""

import re
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import pytest

from workbench import associate, classify, cluster
from workbench.lessons.controls import controls_of
from workbench.lessons.formulas import typeset
from workbench.lessons.glossary import glossary, look_up, search
from workbench.lessons.lesson import open_example
from workbench.lessons.texts import course, lesson_on
from workbench.plugins.progress import SILENT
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


@pytest.mark.parametrize(
    ("algorithm", "name"),
    [
        ("LinearRegression", "fitting-a-line"),
        ("JRip", "covering"),
        ("FPGrowth", "baskets"),
        ("StringToWordVector", "words"),
        ("LogitBoost", "crowds"),
        ("DBSCAN", None),
    ],
)
def test_an_algorithm_links_to_its_lesson_or_to_none(algorithm, name):
    assert lesson_on(algorithm) is course().get(name)


def test_no_term_is_used_before_a_lesson_has_explained_it():
    everyday = {"Confidence", "Filter", "Lift", "Probability", "Support", "Unit"}
    explained, early = set(), []
    for text in course().values():
        prose = " ".join([text.body, *(trial.text for trial in text.trials)])
        explained |= {look_up(name) for name in re.findall(r"\]\(#([^)]+)\)", prose)}
        asked = [f"{q.text} {a.text} {a.feedback}" for q in text.questions for a in q.answers]
        words = re.sub(r"\[[^]]+\]\(#[^)]+\)|logistic regression", " ", " ".join([prose, *asked]), flags=re.I)
        for term in set(glossary()) - explained:
            names = "|".join(map(re.escape, [term.name, *(name for name in term.also if not name.islower())]))
            if term.name not in everyday and re.search(rf"\b({names})s?\b", words, re.IGNORECASE):
                early.append((text.name, term.name))
    assert not early, str(early)


@pytest.mark.parametrize("name", [name for name in course() if hasattr(course()[name].lesson(), "show")])
def test_each_further_experiment_has_an_example_that_runs(name):
    """The window's tests open that of the first."""
    first = course()[name].lesson()
    tried = {repr(attrgetter("scheme", "steps")(first.scene(SILENT).example))}
    for show in controls_of(first)["show"].options(first):
        example = first.changed("show", show).scene(SILENT).example
        if (key := repr((example.scheme, example.steps))) in tried:
            continue
        tried.add(key)
        state = open_example(example, SILENT)
        assert len(state.prepared.stages) == len(example.steps)
        if example.tab == "classify":
            assert len(classify(state.prepared, example.scheme).predictions.actual) == len(state.data)
        elif example.tab == "associate":
            assert associate(state.prepared, example.scheme).found.rules
        elif example.tab == "cluster":
            assert cluster(state.data, example.scheme).cluster_count > 1


def test_every_term_leads_to_a_lesson_that_exists():
    assert {term.lesson for term in glossary()} - {""} == set(course())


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
