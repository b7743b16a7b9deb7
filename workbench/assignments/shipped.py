"""The assignments that come with the product, and the practice that a user has added to the Learn tab.

A shipped one is Markdown with a TOML head, as a lesson is. Its answers are worked out when it is opened.
"""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from workbench.analyses.associate.runner import associate
from workbench.analyses.classify.runner import classify
from workbench.analyses.cluster.runner import cluster
from workbench.errors import FileError
from workbench.formats.files import plain_name
from workbench.language import translated, translated_paragraphs
from workbench.locations import resource, user_folder
from workbench.plugins import Progress
from workbench.project.coursework.assignment import Assignment, Key, Question, Solution
from workbench.project.opening import from_sample
from workbench.project.runs import run_on

from . import drafts
from .files import PRACTICE, digest
from .procedures import attached

_RUNNERS: dict[str, Any] = {"classify": classify, "cluster": cluster, "associate": associate}


@dataclass(frozen=True)
class Shipped:
    """`head` and `body` are in English."""

    name: str
    head: dict[str, Any]
    body: str

    @property
    def title(self) -> str:
        return translated(self.head["title"])

    @property
    def summary(self) -> str:
        return translated(self.head["summary"])


@cache
def shipped() -> dict[str, Shipped]:
    parts = {
        path.stem: path.read_text("utf-8").split("+++\n", 2) for path in resource("assignments").glob("*.md")
    }
    found = [Shipped(name, tomllib.loads(head), body) for name, (_, head, body) in parts.items()]
    return {each.name: each for each in sorted(found, key=lambda each: each.head["place"])}


def shipped_key(name: str, progress: Progress) -> Key:
    source = shipped()[name]
    state, asked = from_sample(source.head["sample"], progress), source.head["ask"]
    questions, solutions = [], {}
    for number, entry in enumerate(asked, 1):
        choices = tuple(map(translated, entry.get("choices", ())))
        questions.append(
            Question(entry["kind"], translated(entry["text"]), entry.get("points", 1), choices, f"q{number}")
        )
        solutions[f"q{number}"] = Solution(
            choices[0] if choices else "", explanation=translated(entry["why"])
        )
    text = translated_paragraphs(source.body)
    task = Assignment(
        source.title, text, questions=tuple(questions), name=name, **source.head.get("rules", {})
    )
    key = drafts.with_data_of(Key(task, solutions), state)

    @cache
    def result_of(command: str, scheme: str) -> Any:
        return attached(run_on(state, _RUNNERS[command], scheme, progress=progress), progress)

    for place, entry in enumerate(asked):
        if "run" in entry:
            key = drafts.with_result(key, place, result_of(*entry["run"]), entry.get("figure", ""))
    return key


def own_lessons() -> list[Path]:
    return sorted(lessons_folder().glob(f"*{PRACTICE.suffix}"), key=lambda path: path.stem.casefold())


def lessons_folder() -> Path:
    return user_folder() / "lessons"


def lesson_files(key: Key) -> list[Path]:
    """Where this assignment is among them, under whatever title."""
    return [path for path in own_lessons() if path.name.endswith(_ending(key))]


def add_to_lessons(key: Key) -> None:
    """It takes the place of an earlier version of itself."""
    path = lessons_folder() / (plain_name(key.assignment.title[:60]) + _ending(key))
    with _changing_lessons():
        lessons_folder().mkdir(parents=True, exist_ok=True)
        PRACTICE.write(key, path)
        for old in lesson_files(key):
            if not old.samefile(path):
                old.unlink()


def remove_from_lessons(key: Key) -> None:
    with _changing_lessons():
        for path in lesson_files(key):
            path.unlink()


@contextmanager
def _changing_lessons() -> Iterator[None]:
    try:
        yield
    except OSError as fault:
        raise FileError(f"{lessons_folder()}: {fault.strerror}.") from fault


def _ending(key: Key) -> str:
    return f" ({digest(key.assignment.name)[:8]}){PRACTICE.suffix}"


def lesson_title(path: Path) -> str:
    return path.stem.rpartition(" (")[0] or path.stem
