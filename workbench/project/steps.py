"""The filters behind the Preprocess tab's own buttons, so that every change is a step of the recipe."""

from collections.abc import Iterable

from workbench.data import Kind
from workbench.plugins import Scheme
from workbench.plugins.ranges import by_name


def remove_attributes(names: Iterable[str]) -> Scheme:
    return Scheme.of("unsupervised.attribute.Remove", attributes=by_name(names))


def rename(name: str, new_name: str) -> Scheme:
    return Scheme.of("attribute.Rename", attributes=by_name([name]), new_name=new_name)


def change_type(name: str, kind: Kind) -> Scheme:
    return Scheme.of("ChangeType", attributes=by_name([name]), type=str(kind))


def edit_cell(row_id: int, name: str, text: str) -> Scheme:
    return Scheme.of("EditCell", row=row_id, attributes=by_name([name]), value=text)


def remove_rows(row_ids: Iterable[int], training_only: bool = False) -> Scheme:
    return Scheme.of("RemoveRows", row_ids=list(row_ids), training_only=training_only)


def keep_rows(row_ids: Iterable[int], training_only: bool = False) -> Scheme:
    return Scheme.of("RemoveRows", row_ids=list(row_ids), invert=True, training_only=training_only)
