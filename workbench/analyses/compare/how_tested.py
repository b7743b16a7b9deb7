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


def differs_from_weka(experiment: Experiment) -> bool:
    return any(each.honest_plan(experiment.test, "all").departures() for each in experiment.subjects)


def outlook(experiment: Experiment) -> str:
    """What the tests will really be, or nothing where they are just what was asked for."""
    if experiment.as_weka:
        text = tr("This experiment is tested as in Weka, so its figures may be too good.")
        return text if differs_from_weka(experiment) else ""
    tests = (each.honest_plan(experiment.test, experiment.refit).test for each in experiment.subjects)
    promises = [
        (title, promise)
        for title, test in zip(experiment.titles, tests, strict=True)
        if (promise := test.promise())
    ]
    if len(promises) > 1:
        return tr("{count} data sets are tested by their groups, copies or time.", count=len(promises))
    if promises and len(experiment.subjects) > 1:
        return tr("{data}: {promise}", data=quoted(promises[0][0]), promise=promises[0][1])
    return promises[0][1] if promises else ""
