"""A model in words, for when its training data and its test are no longer at hand."""

from workbench.data import Note
from workbench.plugins import FittedClusterer
from workbench.plugins.packing import holds_training_rows
from workbench.wording import counted, listed, quoted

from .model import Model


def model_summary(model: Model) -> str:
    learner, steps = model.learner, f" after {counted(len(model.steps), 'step')}" if model.steps else ""
    job = (
        f"sorts rows into {counted(learner.cluster_count, 'cluster')}"
        if isinstance(learner, FittedClusterer)
        else f"predicts {quoted(learner.schema.class_attribute.name)}"
    )
    return f"{model.scheme.title} {job} from {counted(len(model.asked_names), 'attribute')}{steps}."


def model_text(model: Model) -> str:
    lines = [f"Scheme:     {model.scheme}", f"Attributes: {listed(model.asked_names, 100)}"]
    lines += [f"Step {number}:     {step.scheme}" for number, step in enumerate(model.steps, 1)]
    return "\n".join([*lines, "", model.learner.describe()])


def saving_notes(model: Model) -> tuple[Note, ...]:
    """What someone should know before they pass the model's file on."""
    text = "The model's file holds rows of the training data. Share it only with people who may see them."
    return (Note(text, warning=True),) if holds_training_rows(model) else ()
