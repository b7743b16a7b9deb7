"""How each data set was tested, where that is not Weka's way or should not have been."""

from collections.abc import Iterator

from workbench.data import Note
from workbench.language import tr
from workbench.wording import quoted

from .design import Experiment


def testing_notes(experiment: Experiment) -> Iterator[Note]:
    for row, (title, subject) in enumerate(zip(experiment.titles, experiment.subjects, strict=True)):
        # As in Weka, the runs themselves tell of steps that saw the test rows.
        plan = subject.honest_plan(experiment.test, "none" if experiment.as_weka else experiment.refit)
        data, reasons = quoted(title), " ".join(plan.departures())
        if reasons and experiment.as_weka:
            text = tr(
                "The figures for {data} are Weka's, and do not hold for new cases. {reasons}",
                data=data,
                reasons=reasons,
            )
            yield Note(text, warning=True)
        elif reasons:
            texts = [tr("{data} was tested by {test}.", data=data, test=plan.test.description())]
            if plan.is_tied and not experiment.is_worth_repeating(row):
                texts.append(
                    tr("Every run would be the same, so there is one, and its verdicts compare the groups.")
                    if experiment.groups_of(row)
                    else tr(
                        "Every run would be the same, so there is one, and its verdicts compare the periods."
                    )
                )
            yield Note(" ".join([*texts, tr("Weka may give other figures. {reasons}", reasons=reasons)]))
