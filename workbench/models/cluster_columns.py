"""Columns of clusters. A classifier may learn from them, but any search for structure would only find them again."""

from collections.abc import Sequence

from workbench.data import Dataset, Note, Role
from workbench.language import trn
from workbench.wording import listed

from .recipe import Prepared


def cluster_columns(prepared: Prepared) -> list[str]:
    """The inputs that a step made of clusters, unless the user chose their role."""
    names: list[str] = []
    chosen = dict(prepared.recipe.roles)
    for stage in prepared.stages:
        plugin, before = stage.plugin, stage.before.schema
        if names or plugin.adds_clusters:
            names = [
                name
                for name in stage.after.schema.names
                if name not in chosen
                and (
                    plugin.name_before(name) in names
                    # NominalToBinary calls its columns `cluster=cluster1`.
                    or (name not in before and (plugin.adds_clusters or name.partition("=")[0] in names))
                )
            ]
    return [name for name in names if prepared.data.schema.role(name) is Role.INPUT]


def carrying(data: Dataset, names: Sequence[str]) -> Dataset:
    return data.with_roles({**dict(data.schema.roles), **dict.fromkeys(names, Role.CARRIED)})


def left_out_notes(names: Sequence[str]) -> list[Note]:
    text = trn(
        "{names} holds clusters that were found from the other attributes, so it was left out. To let it "
        "in, choose the role input for it.",
        "{names} hold clusters that were found from the other attributes, so they were left out. To let "
        "them in, choose the role input for them.",
        len(names),
        names=listed(names, 3),
    )
    return [Note(text)] if names else []
