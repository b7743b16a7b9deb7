"""Runs as the tabs make them."""

from workbench import associate, classify, cluster, select_attributes
from workbench.analyses.classify.thresholds import with_threshold
from workbench.analyses.sequences.runner import study
from workbench.project.runs import revise, run_on


def _job(runner):
    return lambda state, *arguments: run_on(state, runner, *arguments[:-1], progress=arguments[-1])


run_classifier, run_clusterer, run_associator, run_selection, run_sequences = map(
    _job, (classify, cluster, associate, select_attributes, study)
)


def keep_threshold(run, threshold, progress):
    return revise(run, with_threshold, threshold, progress=progress)
