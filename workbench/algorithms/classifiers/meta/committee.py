"""The same random learner with many seeds."""

from workbench.algorithms.as_in_weka import WithWekaChance
from workbench.language import tr
from workbench.plugins import Dataset, Integer, Objection, Progress, Schema, Scheme, train

from .ensemble import Ensemble, described
from .wrapping import MEMBERS_DONE, Wrapper, base_option, members_option, reseeded, takes_seed


class Committee(Ensemble, stored_as="RandomCommittee"):
    def describe(self) -> str:
        return f"{self.heading}\n\n{described(self.members)}"


class RandomCommittee(Wrapper, WithWekaChance):
    name = "weka.classifiers.meta.RandomCommittee"
    group = "Ensembles"
    summary = tr(
        "Trains a learner that makes random choices several times on all the data, and averages the answers."
    )
    paper = "Dietterich (2000). An experimental comparison of three methods for constructing ensembles."
    memorises = True

    seed = Integer("-S", 1, tr("Seed"), tr("Picks the seeds of the members."), weka="seed")
    members = members_option(tr("How many models are trained. More are steadier, and slower."))
    base = base_option("RandomTree", tr("The learner that each member is trained with. It needs a seed."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def model_count(self) -> int:
        return self.members

    def fits_at_once(self) -> int:
        return self.members

    def objection(self, schema: Schema) -> Objection | None:
        if not takes_seed(self.base):
            return Objection(
                tr("{title} has no seed, so all members would be the same.", title=self.base.title),
                tr("Choose a learner such as RandomTree, or use Bagging."),
            )
        return super().objection(schema)

    def fit(self, data: Dataset, progress: Progress) -> Committee:
        random = self.generator(data, self.seed)
        schemes = [reseeded(self.base, random) for _ in range(self.members)]
        members = progress.map(lambda scheme, part: train(scheme, data, part), schemes, MEMBERS_DONE)
        # English on purpose: the text report.
        return Committee(data.schema, "All the base classifiers:", tuple(members))
