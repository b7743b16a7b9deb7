"""The random subspace method: the same learner on many random sets of the attributes."""

import math
from collections.abc import Sequence

import numpy as np

from workbench.algorithms.as_in_weka import WithWekaChance
from workbench.language import in_english, tr, trn
from workbench.plugins import Dataset, Integer, Number, Progress, Scheme, train
from workbench.plugins.training import OnColumns
from workbench.wording import listed

from .ensemble import Ensemble, described
from .wrapping import MEMBERS_DONE, Wrapper, base_option, members_option, reseeded


class Subspaces(Ensemble, stored_as="RandomSubSpace"):
    members: tuple[OnColumns, ...]

    def member_facts(self) -> dict[str, tuple[str, Sequence[str | float]]]:
        schemas = (member.inner.schema for member in self.members)
        names = [listed([schema.names[j] for j in schema.inputs], 12) for schema in schemas]
        return {tr("Attributes"): (tr("The only attributes that this member saw."), names)}

    def describe(self) -> str:
        return f"{self.heading}\n\n{described(self.members)}"


class RandomSubSpace(Wrapper, WithWekaChance):
    name = "weka.classifiers.meta.RandomSubSpace"
    group = "Ensembles"
    summary = tr(
        "Trains the same learner on many random sets of the attributes and averages the answers. "
        "It suits data with many attributes that say similar things."
    )
    paper = "Ho (1998). The random subspace method for constructing decision forests."
    memorises = True

    size = Number(
        "-P",
        0.5,
        tr("Attributes each"),
        tr("How many attributes a member sees: a share of them if under 1, and otherwise their number."),
        above=0,
        weka="subSpaceSize",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the attributes of each member."), weka="seed")
    members = members_option(tr("How many models are trained. More are steadier, and slower."))
    base = base_option("REPTree", tr("The learner that each member is trained with."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def model_count(self) -> int:
        return self.members

    def fits_at_once(self) -> int:
        return self.members

    def fit(self, data: Dataset, progress: Progress) -> Subspaces:
        inputs = np.array(data.schema.inputs, dtype=np.int64)
        wanted = self.size * len(inputs) if self.size < 1 else self.size
        size = min(len(inputs), max(1, math.floor(wanted + 0.5)))
        random, plans = self.generator(data, self.seed), []
        for _ in range(self.members):
            scheme = reseeded(self.base, self.generator(data, random.next_seed()))
            inputs = random.shuffled(inputs)
            plans.append(
                (scheme, [*inputs[:size].tolist(), data.schema.index(data.schema.class_attribute.name)])
            )

        def fit_member(index: int, part: Progress) -> OnColumns:
            scheme, columns = plans[index]
            return OnColumns(data.schema, train(scheme, data.select(columns), part))

        members = tuple(progress.map(fit_member, range(self.members), MEMBERS_DONE))
        with in_english():
            count = trn("{n} member", "{n} members", self.members)
            heading = f"{count} of {self.base}, each on {size:,} of the {len(inputs):,} attributes"
        return Subspaces(data.schema, heading, members)
