"""Holds a lesson's words to what its engine computes.

    with Claims("boundaries") as text:
        text.figure("120 points suggest about 11", 120, scene.facts["rule"])
        text.says("both errors are worse", worse)
        text.answer("About 30", is_so)

On leaving, every number in the text, every thing to try and every question must have been checked.
"""

import re

import pytest

from workbench.language.catalogues import FORMULA
from workbench.lessons.texts import course
from workbench.plugins.progress import SILENT

# Not the digits of a name, such as J48 or C4.5.
NUMBER = re.compile(r"(?<![\w.])[−-]?\d+(?:,\d{3})*(?:\.\d+)?")


class Claims:
    def __init__(self, name):
        self.text = course()[name]
        self.lesson = self.text.lesson()
        self._checked, self._answered = [], set()

    def scene(self, **settings):
        return self.lesson.with_settings(settings).scene(SILENT)

    def trial(self, words):
        """The scene that "Show me" gives for the thing to try that has these words."""
        (trial,) = [trial for trial in self.text.trials if words in trial.text]
        return self.scene(**trial.settings)

    def says(self, phrase, holds):
        assert any(phrase in passage for passage in self._passages()), f"The text does not say: {phrase}"
        assert holds, f"Not so: {phrase}"
        self._checked.append(phrase)

    def figure(self, phrase, *values):
        """The phrase's numbers are these values, rounded as it has them."""
        for written, value in zip(NUMBER.findall(phrase), values, strict=True):
            half = 0.5 * 10 ** -len(written.partition(".")[2])
            assert float(written.replace(",", "").replace("−", "-")) == pytest.approx(value, abs=half), phrase
        self.says(phrase, True)

    def answer(self, words, holds):
        """The answer with these words is the right one. That covers the numbers in the question and its choices."""
        (question,) = [q for q in self.text.questions if any(words in a.text and a.right for a in q.answers)]
        assert holds, f"Not so: {words}"
        self._answered.add(question)

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        if kind is not None:
            return
        assert self._answered == set(self.text.questions), "A question's answer is not checked"
        for trial in self.text.trials:
            assert any(phrase in _plain(trial.text) for phrase in self._checked), f"Not checked: {trial.text}"
        for passage in self._passages():
            for phrase in sorted(self._checked, key=len, reverse=True):
                passage = passage.replace(phrase, " ")
            assert not NUMBER.findall(FORMULA.sub(" ", passage)), f"A number is not checked in: {passage}"

    def _passages(self):
        feedback = [answer.feedback for question in self.text.questions for answer in question.answers]
        return map(
            _plain,
            [
                self.text.question,
                self.text.body,
                *self.text.walk.values(),
                *(t.text for t in self.text.trials),
                *feedback,
            ],
        )


def _plain(markdown):
    return re.sub(r"\[([^]]+)\]\(#[^)]+\)", r"\1", markdown).replace("**", "")
