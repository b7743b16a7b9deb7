"""The lessons' words: a Markdown file each, with a TOML head between lines of +++."""

import importlib
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from workbench.language import tr, translated, translated_paragraphs, trc
from workbench.locations import resource

from .lesson import Lesson

# English on purpose: the keys name the packages too.
PARTS = {
    "Start": trc("the first part of the course", "Start"),
    "Evaluation": tr("Evaluation"),
    "Features": tr("Features"),
    "Trees": tr("Trees"),
    "Rules": tr("Rules"),
    "Networks": tr("Networks"),
    "Probability": tr("Probability"),
}


@dataclass(frozen=True)
class Trial:
    """A thing to try. `settings` do it, starting from the lesson's defaults."""

    text: str
    settings: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class Answer:
    text: str
    feedback: str
    right: bool = False


@dataclass(frozen=True)
class Question:
    text: str
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class LessonText:
    """`algorithms` are the titles of the plugins that link to this lesson. `walk` has a guided walk's steps."""

    name: str
    part: str
    place: int
    title: str
    question: str
    algorithms: tuple[str, ...]
    trials: tuple[Trial, ...]
    questions: tuple[Question, ...]
    body: str
    walk: Mapping[str, str]

    def lesson(self) -> Lesson:
        """With its default settings. It is the one `Lesson` in the module of the same name and part."""
        module = importlib.import_module(f"{__package__}.{self.part.lower()}.{self.name.replace('-', '_')}")
        (kind,) = (each for each in Lesson.__subclasses__() if each.__module__ == module.__name__)
        return kind()


@cache
def course() -> dict[str, LessonText]:
    """By name, in the order of teaching."""
    texts = [_read(path.stem, path.read_text("utf-8")) for path in resource("lessons").glob("*.md")]
    parts = list(PARTS)
    return {text.name: text for text in sorted(texts, key=lambda text: (parts.index(text.part), text.place))}


def lesson_on(algorithm: str) -> LessonText | None:
    return next((text for text in course().values() if algorithm in text.algorithms), None)


def _read(name: str, content: str) -> LessonText:
    _, head, body = content.split("+++\n", 2)
    facts = tomllib.loads(head)
    return LessonText(
        name,
        facts["part"],
        facts["place"],
        translated(facts["title"]),
        translated(facts["question"]),
        tuple(facts.get("algorithms", ())),
        tuple(Trial(**_with_translations(trial)) for trial in facts["try"]),
        tuple(
            Question(
                translated(asked["text"]),
                tuple(Answer(**_with_translations(answer)) for answer in asked["answers"]),
            )
            for asked in facts["ask"]
        ),
        translated_paragraphs(body),
        {step: translated(text) for step, text in facts.get("walk", {}).items()},
    )


def _with_translations(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: translated(value) if isinstance(value, str) else value for key, value in entry.items()}
