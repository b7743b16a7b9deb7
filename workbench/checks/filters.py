"""What honest evaluation relies on in a filter. English on purpose: programmers read it."""

import numpy as np

from workbench.plugins import Column, RowFilter, Scheme, apply_filter
from workbench.plugins.packing import Packer, Unpacker
from workbench.plugins.reshaping import Reshaper

from .made_up_data import data_for
from .promises import expect, promise_of


@promise_of("filter")
def it_is_honest_about_looking_at_the_class(scheme: Scheme) -> None:
    data = data_for(scheme)
    if scheme.build().uses_class(data.schema):
        return
    backwards = Column(data.schema["answer"], data.class_values[::-1])
    shuffled = data.replacing({data.schema.index("answer"): [backwards]})
    first, second = (apply_filter(scheme, rows)[1].with_class_hidden() for rows in (data, shuffled))
    expect(first.equals(second), "The class steers it, so `uses_class` must say so.")


@promise_of("filter")
def it_is_honest_about_rows_and_keeps_the_class(scheme: Scheme) -> None:
    data, plugin = data_for(scheme), scheme.build()
    fitted, filtered = apply_filter(scheme, data)
    expect(filtered.schema.class_index is not None, "It lost the class.")
    # A model aligns new rows after a step that reshapes, so there the labels may differ.
    new, old = fitted.transform(data).schema, filtered.schema
    is_alike = new.names == old.names if isinstance(plugin, Reshaper) else new == old
    expect(is_alike, "New rows get other attributes than training rows.")
    if isinstance(plugin, Reshaper) and plugin.makes_rows:
        expect(len(set(filtered.row_ids)) == len(filtered), "Rows that it makes need ids of their own.")
    elif not isinstance(plugin, RowFilter):
        expect(
            np.array_equal(filtered.row_ids, data.row_ids), "It changes the rows, so it must be a RowFilter."
        )
    elif not plugin.invents_rows(data.schema):
        kept = set(filtered.row_ids) & set(data.row_ids)
        expect(len(kept) == len(filtered), "It copies or makes up rows, so `invents_rows` must say so.")
    packer = Packer()
    packed = packer.pack(fitted)
    unpacked = Unpacker(packer.arrays).unpack(packed)
    expect(unpacked.transform(data).equals(fitted.transform(data)), "It changes when it is saved.")
