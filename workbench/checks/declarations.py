"""A plugin does what it declares. English on purpose: programmers read it."""

import os
import pickle
from unittest.mock import patch

from workbench.data.cells import plain_rows
from workbench.plugins import Kind, Progress, Scheme

from .made_up_data import data_for
from .promises import FINDERS, FITTED, expect, promise_of, refusal_about, same
from .running import answers, model_of, outcome


@promise_of()
def it_explains_itself(scheme: Scheme) -> None:
    plugin = scheme.plugin
    expect(plugin.summary.endswith("."), "Its `summary` must be a sentence with a full stop.")
    expect(plugin.group != "Other", "It needs a `group`.")
    for name, option in plugin.options().items():
        expect(option.label and option.help.endswith("."), f"`{name}` needs a label, and a sentence of help.")
    flags = [flag for option in plugin.options().values() for flag in option.flags]
    expect(len(flags) == len(set(flags)), f"Two options share a flag: {flags}.")


@promise_of()
def its_text_reads_back(scheme: Scheme) -> None:
    for text in (str(scheme), scheme.full_text):
        expect(Scheme.parse(text) == scheme, f"{text!r} reads as another scheme.")


@promise_of(*FITTED, *FINDERS)
def it_handles_each_class_that_it_claims_and_refuses_the_others(scheme: Scheme) -> None:
    handles = scheme.build().handles()
    # An associator that needs no class takes that column as one more attribute.
    claimed = handles.classes or (handles.attributes if scheme.plugin.kind == "associator" else Kind)
    for kind in (Kind.NOMINAL, Kind.NUMERIC, Kind.DATE):
        data = data_for(scheme, target=kind)
        if kind in claimed:
            expect(outcome(scheme, data), f"It found nothing with a {kind} class.")
        else:
            with refusal_about("class" if handles.classes else "numbers", "cannot use"):
                outcome(scheme, data)


@promise_of(*FITTED)
def it_learns_with_missing_values_where_it_says_so_and_always_answers_for_them(scheme: Scheme) -> None:
    data = data_for(scheme, missing=True)
    if scheme.build().handles().missing_values:
        outcome(scheme, data)
    else:
        with refusal_about("missing"):
            model_of(scheme, data)
    answers(scheme, model_of(scheme, data_for(scheme)), data)


@promise_of(*FITTED, *FINDERS)
def it_repeats_itself_on_any_number_of_threads_and_leaves_the_data_alone(scheme: Scheme) -> None:
    data = data_for(scheme, missing=scheme.build().handles().missing_values)
    before, shares, outcomes = pickle.dumps(plain_rows(data)), [], []
    for threads in ("1", "3"):
        with patch.dict(os.environ, WORKBENCH_THREADS=threads):
            outcomes.append(outcome(scheme, data, Progress(lambda share, _: shares.append(share))))
    expect(same(*outcomes), "Two runs differ. Draw random numbers from a seed that is an option.")
    expect(pickle.dumps(plain_rows(data)) == before, "It changed the data.")
    expect(all(0 <= share <= 1 for share in shares), "Its progress is not between 0 and 1.")
