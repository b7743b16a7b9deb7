"""The choice between straight and city-block distance, written as Weka writes it."""

from workbench.language import tr, translatable
from workbench.plugins import Choice

EUCLIDEAN, MANHATTAN = translatable("Euclidean"), translatable("Manhattan")


class DistanceChoice(Choice):
    def __init__(self) -> None:
        help = tr(
            "Euclidean is the straight line. Manhattan adds up the differences, so outliers count for less."
        )
        names = {EUCLIDEAN: "weka.core.EuclideanDistance", MANHATTAN: "weka.core.ManhattanDistance"}
        super().__init__("-A", EUCLIDEAN, tr("Distance"), help, names, advanced=True, weka="distanceFunction")

    def parse(self, text: str) -> str:
        name = " ".join(text.split()).removesuffix(" -R first-last")
        return super().parse(name.removeprefix("weka.core.").removesuffix("Distance"))
