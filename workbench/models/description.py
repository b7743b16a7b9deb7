"""A model in words, for when its training data and its test are no longer at hand."""

from workbench.data import Note
from workbench.language import in_english, tr, trn
from workbench.plugins import FittedClusterer
from workbench.plugins.packing import holds_training_rows
from workbench.wording import listed, quoted

from .model import Model


def model_summary(model: Model) -> str:
    return f"{_what_it_does(model)} {needs_of(model)}".rstrip()


def needs_of(model: Model) -> str:
    """What new rows must bring, where its table was reshaped."""
    return model.shaping.needs() if model.shaping else ""


def _what_it_does(model: Model) -> str:
    learner, title, count = model.learner, model.scheme.title, len(model.asked_names)
    steps = trn("{n} step", "{n} steps", len(model.steps))
    if isinstance(learner, FittedClusterer):
        clusters = trn("{n} cluster", "{n} clusters", learner.cluster_count)
        if model.steps:
            return trn(
                "{title} sorts rows into {clusters} from {n} attribute after {steps}.",
                "{title} sorts rows into {clusters} from {n} attributes after {steps}.",
                count,
                title=title,
                clusters=clusters,
                steps=steps,
            )
        return trn(
            "{title} sorts rows into {clusters} from {n} attribute.",
            "{title} sorts rows into {clusters} from {n} attributes.",
            count,
            title=title,
            clusters=clusters,
        )
    target = quoted(learner.schema.class_attribute.name)
    if model.steps:
        return trn(
            "{title} predicts {target} from {n} attribute after {steps}.",
            "{title} predicts {target} from {n} attributes after {steps}.",
            count,
            title=title,
            target=target,
            steps=steps,
        )
    return trn(
        "{title} predicts {target} from {n} attribute.",
        "{title} predicts {target} from {n} attributes.",
        count,
        title=title,
        target=target,
    )


@in_english()
def model_text(model: Model) -> str:
    lines = [f"Scheme:     {model.scheme}", f"Attributes: {listed(model.asked_names, 100)}"]
    steps = [step.text for step in model.shaping.steps] if model.shaping else []
    steps += [str(step.scheme) for step in model.steps]
    lines += [f"Step {number}:     {text}" for number, text in enumerate(steps, 1)]
    return "\n".join([*lines, "", model.learner.describe()])


def saving_notes(model: Model) -> tuple[Note, ...]:
    """What someone should know before they pass the model's file on."""
    text = tr("The model's file holds rows of the training data. Share it only with people who may see them.")
    return (Note(text, warning=True),) if holds_training_rows(model) else ()
