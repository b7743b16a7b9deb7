"""A class's marks: the automatic verdicts, with the teacher's own over them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.project.coursework.assignment import Key, Question
from workbench.project.coursework.marks import GivenMark, Marks
from workbench.wording import readable

from .copying import signs_of_copying
from .files import MARKS, edition_of
from .marking import Paper, SetAside


@dataclass(frozen=True)
class Mark:
    """`points` are None while it waits for the teacher. `earlier` was given to an answer that has changed."""

    points: float | None
    comment: str = ""
    is_given: bool = False
    earlier: GivenMark | None = None


def marks_file(key_file: Path) -> Path:
    return key_file.with_suffix(MARKS.suffix)


class Sheet:
    """`papers` has the one that counts for each student. Each decision is in `file` before it shows here."""

    def __init__(self, key: Key, found: Sequence[Paper | SetAside], file: Path) -> None:
        self.key, self.questions, self.file, self._found = key, key.assignment.questions, file, found
        self._take(self._saved())
        self._sort_out()

    def automatic_points(self, paper: Paper, question: Question) -> float | None:
        outcome = paper.verdicts[question.name].outcome
        return None if outcome == "open" else question.points if outcome == "right" else 0.0

    def mark_of(self, paper: Paper, question: Question) -> Mark:
        automatic = self.automatic_points(paper, question)
        given = self._given.get((paper.student, question.name), [])
        own = next((each for each in given if each.answer == paper.answers[question.name]), None)
        if own is None:
            return Mark(automatic, earlier=given[-1] if given else None)
        if own.points is None:
            return Mark(automatic, own.comment)
        return Mark(min(own.points, question.points), own.comment, True)

    def total_of(self, paper: Paper) -> float:
        return sum(self.mark_of(paper, question).points or 0 for question in self.questions)

    def waiting(self, question: Question) -> list[Paper]:
        return [paper for paper in self.papers if self.mark_of(paper, question).points is None]

    def remarks_on(self, paper: Paper) -> list[str]:
        """For the teacher alone, since they may name other students."""
        remarks = list(self._signs.get(paper.student, ()))
        if paper.student in self._doubled:
            remarks.append(tr("Handed in more than once."))
        if paper.hand_in.edition != self._edition:
            remarks.append(tr("Answered another version of the assignment."))
        marks = (self.mark_of(paper, question) for question in self.questions)
        if changed := [str(number) for number, mark in enumerate(marks, 1) if mark.earlier]:
            remarks.append(tr("Changed since you marked it: question {numbers}.", numbers=", ".join(changed)))
        return remarks

    def give(self, paper: Paper, question: Question, points: float | None, comment: str) -> None:
        """Without `points`, the automatic mark holds."""
        if points is not None and not 0 <= points <= question.points:
            raise WorkbenchError(tr("Give from 0 to {most} points.", most=readable(question.points)))
        about = (self.key.assignment.name, paper.student, question.name, paper.answers[question.name])
        saved, mark = self._saved(), GivenMark(*about, points, comment)
        self._save(replace(saved, given=(*(old for old in saved.given if old.place != mark.place), mark)))

    def choose(self, paper: Paper) -> None:
        """Count this one of a student's hand-ins."""
        saved = self._saved()
        self._save(replace(saved, chosen=(*(d for d in saved.chosen if d != paper.digest), paper.digest)))
        self._sort_out()

    def _saved(self) -> Marks:
        """Read anew each time, so that another window's marks are not written over."""
        return MARKS.read(self.file) if self.file.exists() else Marks()

    def _save(self, marks: Marks) -> None:
        MARKS.write(marks, self.file)
        self._take(marks)

    def _take(self, marks: Marks) -> None:
        self._chosen = {digest: place for place, digest in enumerate(marks.chosen)}
        self._given: dict[tuple[str, str], list[GivenMark]] = defaultdict(list)
        for each in marks.given:
            if each.assignment == self.key.assignment.name:
                self._given[each.student, each.question].append(each)

    def _sort_out(self) -> None:
        papers = [each for each in self._found if isinstance(each, Paper)]
        counting: dict[str, Paper] = {}
        for paper in sorted(
            papers, key=lambda p: (self._chosen.get(p.digest, -1), p.hand_in.time), reverse=True
        ):
            counting.setdefault(paper.student, paper)
        self.papers = sorted(counting.values(), key=lambda paper: paper.student)
        self.set_aside = [each for each in self._found if isinstance(each, SetAside)]
        for paper in papers:
            if (other := counting[paper.student]).digest != paper.digest:
                text = tr(
                    "{student} also handed in {file}, which counts.",
                    student=other.hand_in.student,
                    file=other.file,
                )
                self.set_aside.append(SetAside(paper.file, text, paper))
            elif other is not paper:
                self.set_aside.append(SetAside(paper.file, tr("It is a copy of {file}.", file=other.file)))
        versions = Counter(student for student, _ in {(paper.student, paper.digest) for paper in papers})
        self._doubled = {student for student, count in versions.items() if count > 1}
        self._signs, self._edition = signs_of_copying(self.key, self.papers), edition_of(self.key.assignment)
