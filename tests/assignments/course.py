"""A small assignment, and students who do it."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import workbench as wb
from workbench.assignments import drafts
from workbench.assignments.handing_in import hand_in
from workbench.assignments.procedures import attached
from workbench.assignments.variants import Variant, open_variant, plain_id
from workbench.plugins.progress import SILENT
from workbench.project.coursework.assignment import Assignment, Key, Question, Solution
from workbench.project.coursework.work import Answer, Work
from workbench.project.opening import from_sample
from workbench.project.runs import make_run

QUESTIONS = (
    Question("number", "Accuracy?", name="accuracy"),
    Question("number", "Kappa?", name="kappa"),
    Question("choice", "Is it good?", choices=("yes", "no", "maybe"), name="choice"),
    Question("result", "Attach it.", name="result"),
    Question("text", "Why?", 2, name="text"),
)


def result_on(state, scheme="J48", seed=1, as_weka=False, test=None):
    result = wb.classify(state.prepared, scheme, test or wb.CrossValidation(seed=seed), as_weka=as_weka)
    return attached(make_run(result, state.origin, state.prepared), SILENT)


@cache
def a_key(variation="sample", as_weka=False, sample="diabetes"):
    state = from_sample(sample, SILENT)
    task = Assignment(
        "Trees", "Run J48.", questions=QUESTIONS, as_weka=as_weka, variation=variation, name="trees"
    )
    key = drafts.with_data_of(Key(task, {"choice": Solution("yes", explanation="Because.")}), state)
    result = result_on(state, as_weka=as_weka)
    for place, figure in ((0, "accuracy"), (1, "kappa"), (3, "")):
        key = drafts.with_result(key, place, result, figure)
    return key


def state_of(key, student):
    return open_variant(Variant(key.assignment, plain_id(student)), SILENT)


@cache
def right_answers(key, student):
    seed = Variant(key.assignment, plain_id(student)).seed or 1
    result = result_on(state_of(key, student), seed=seed, as_weka=bool(key.assignment.as_weka))
    return {
        "accuracy": Answer(f"{result.figures['accuracy']:.2f}%"),
        "kappa": Answer(f"{result.figures['kappa']:.3f}"),
        "choice": Answer("yes"),
        "result": Answer(result=result),
        "text": Answer("It is pruned."),
    }


def handed_in(key, student, answers, student_name="", **changes):
    """The file's bytes. `changes` are to the assignment that the student had."""
    with tempfile.TemporaryDirectory() as folder:
        work = Work(replace(key.assignment, **changes), None, student, student_name, answers)
        hand_in(work, path := Path(folder, "work.handin"))
        return path.read_bytes()
