"""The ways to add up differences into a distance, and Weka's text for each."""

from workbench.language import tr
from workbench.plugins import Choice, WorkbenchError
from workbench.plugins.words import join_words, split_words
from workbench.wording import quoted

EUCLIDEAN, MANHATTAN, CHEBYSHEV = range(3)
# English on purpose: a Choice's values.
METRICS = {"Euclidean": EUCLIDEAN, "Manhattan": MANHATTAN, "Chebyshev": CHEBYSHEV}
# English on purpose: a Choice's values.
UNSCALED = {
    "Euclidean, unscaled": "Euclidean",
    "Manhattan, unscaled": "Manhattan",
    "Chebyshev, unscaled": "Chebyshev",
}

# These differ in how they look for the neighbours, not in which they find.
_SEARCHES = ("LinearNNSearch", "KDTree", "BallTree", "CoverTree")
_SEARCH_TUNING = {"KDTree": ("-S", "-W", "-L"), "BallTree": ("-C",), "CoverTree": ("-B",)}


class MetricChoice(Choice):
    """A plain choice, which also reads Weka's nested `LinearNNSearch -A "ManhattanDistance -R first-last"`."""

    def __init__(self) -> None:
        help = tr(
            "Euclidean is the straight line. Manhattan adds up the differences, and Chebyshev takes the largest."
        )
        weka = "nearestNeighbourSearchAlgorithm/distanceFunction"
        # English on purpose: a Choice's value.
        super().__init__(
            "-A", "Euclidean", tr("Distance"), help, {name: name for name in METRICS | UNSCALED}, weka=weka
        )

    def parse(self, text: str) -> str:
        if text in UNSCALED:
            return text
        name, *words = split_words(text) or [""]
        search = name.rpartition(".")[2]
        if search not in _SEARCHES:
            return self._distance(text)
        metric, remaining = self.default, iter(words)
        for flag in remaining:
            if flag == "-A":
                metric = self._distance(next(remaining, ""))
            elif flag in _SEARCH_TUNING.get(search, ()):
                next(remaining, None)
            elif flag != "-P" and (search, flag) != ("KDTree", "-N"):
                raise WorkbenchError(
                    tr("{title} cannot honour the flag {flag}.", title=search, flag=quoted(flag))
                )
        return metric

    def _distance(self, text: str) -> str:
        name, *words = split_words(text) or [""]
        metric = super().parse(name.rpartition(".")[2].removesuffix("Distance"))
        if "-D" in words:
            words.remove("-D")
            metric = next(unscaled for unscaled, plain in UNSCALED.items() if plain == metric)
        if words not in ([], ["-R", "first-last"]):
            raise WorkbenchError(
                tr("The distance cannot honour {setting}.", setting=quoted(join_words(words))),
                tr("It always uses all attributes. Remove those that should not count."),
            )
        return metric

    def write(self, value: str, full: bool) -> list[str]:
        if value == self.default:
            return []
        distance = f"{UNSCALED[value]}Distance -D" if value in UNSCALED else f"{value}Distance"
        weka = f'weka.core.neighboursearch.LinearNNSearch -A "weka.core.{distance} -R first-last"'
        return [self.flag, weka if full else value]
