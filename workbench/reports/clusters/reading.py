"""What a clustering means, in a few plain sentences."""

from workbench.evaluation.result import Clustering
from workbench.wording import counted

from ..figures import Figure, decimal
from ..reading import Reading


def read_clustering(result: Clustering) -> Reading:
    sizes, clusters = result.sizes, counted(result.cluster_count, "cluster")
    used = counted(len(result.model.learner.schema), "attribute")
    text = f"It grouped {counted(int(sizes.sum()), 'instance')} by how alike they are on {used}."
    if result.cluster_count > 1:
        text += f" The largest cluster has {sizes.max():,} of them and the smallest {sizes.min():,}."
    text += (
        " Clusters always come out, even from noise, so check in the picture that they really stand apart."
    )
    figures = [Figure("Clusters", str(result.cluster_count), "", f"The data was split into {clusters}.")]
    if (error := result.figures.get("sse")) is not None:
        explanation = (
            f"The squared distances from each instance to its cluster's centre add up to {decimal(error)}, with each "
            "attribute scaled from 0 to 1. Lower is tighter, but more clusters always lower it."
        )
        figures.append(Figure("Squared error", decimal(error), "", explanation))
    if (rounds := result.figures.get("iterations")) is not None:
        explanation = f"It took {counted(rounds, 'round')} of assigning instances and moving the centres."
        figures.append(Figure("Iterations", f"{rounds:.0f}", "", explanation))
    return Reading(f"{result.scheme.title} found {clusters}", clusters, text, tuple(figures), result.notes)
