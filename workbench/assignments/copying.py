"""Wrong answers that are right for another student. They are facts for the teacher, and change no mark."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.project.coursework.assignment import Key
from workbench.wording import listed

from .figures import is_percentage
from .marking import Paper
from .numbers import read_number
from .variants import Variant, rows_digest

# One number fits somebody in a large class by chance, and so do numbers that fit many.
_FEWEST_NUMBERS, _MOST_NAMED = 2, 2


def signs_of_copying(key: Key, papers: Sequence[Paper]) -> dict[str, list[str]]:
    """By student."""
    signs: dict[str, list[str]] = defaultdict(list)
    if key.assignment.variation != "none":
        for student, text in (*_on_numbers(key, papers), *_on_results(key, papers)):
            signs[student].append(text)
    return signs


def _on_numbers(key: Key, papers: Sequence[Paper]) -> Iterator[tuple[str, str]]:
    varying = [q for q in key.assignment.questions if q.kind == "number" and key.solution_of(q).procedure]
    expected = {q: np.array([paper.verdicts[q.name].value for paper in papers], float) for q in varying}
    for paper in papers:
        outcomes = {q: paper.verdicts[q.name].outcome for q in varying}
        if [*outcomes.values()].count("wrong") < _FEWEST_NUMBERS:
            continue
        fits: Array = np.ones(len(papers), bool)
        for question in (q for q in varying if outcomes[q] in ("right", "wrong")):
            solution, typed = key.solution_of(question), read_number(paper.answer_to(question.name).text)
            fits &= typed.is_near(expected[question], solution.room, is_percentage(solution.figure))
        if 0 < fits.sum() <= _MOST_NAMED:
            names = listed([papers[place].hand_in.student for place in np.flatnonzero(fits)])
            yield paper.student, tr("The numbers are those that are right for {students}.", students=names)


def _on_results(key: Key, papers: Sequence[Paper]) -> Iterator[tuple[str, str]]:
    claims = [
        (paper, result.data)
        for paper in papers
        for name, verdict in paper.verdicts.items()
        if verdict.is_on_other_data and (result := paper.answer_to(name).result)
    ]
    if claims and key.assignment.variation == "sample":
        owners = {rows_digest(Variant(key.assignment, each.student).data): each for each in papers}
        for paper, owner in dict.fromkeys((paper, owners.get(data)) for paper, data in claims):
            if owner is not None and owner is not paper:
                name = listed([owner.hand_in.student])
                yield paper.student, tr("A result was made on the sample of {student}.", student=name)
