"""The flags that hold rows out for testing, which `classify` and `cluster` share."""

import argparse
from dataclasses import replace

from workbench.data import Note
from workbench.errors import WorkbenchError
from workbench.evaluation.folds import PercentageSplit, SuppliedTest
from workbench.formats.expected import open_expecting
from workbench.formats.samples import open_sample
from workbench.models.recipe import Prepared

from .inputs import import_settings
from .sources import sample_in


def split_or_test_set(
    arguments: argparse.Namespace, training: Prepared
) -> tuple[PercentageSplit | SuppliedTest, tuple[Note, ...]] | None:
    """What --split or --test asks for, with the notes from reading the test set."""
    if arguments.split is not None:
        return PercentageSplit(arguments.split, arguments.seed, not arguments.in_order), ()
    if arguments.in_order:
        raise WorkbenchError("--in-order goes with --split.")
    if not arguments.test:
        return None
    if (sample := sample_in(arguments.test)) is not None:
        return SuppliedTest(open_sample(sample), sample=sample), ()
    opened = open_expecting(
        arguments.test, training.raw.schema, import_settings(arguments), training.habits.settings
    )
    return SuppliedTest(opened.data, str(arguments.test)), tuple(
        replace(note, text=f"Test set: {note.text}") for note in opened.notes
    )
