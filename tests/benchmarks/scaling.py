"""What ten times the rows cost."""

from work import Work

_LEARNERS = ["NaiveBayes", "OneR", "J48", "REPTree", "RandomForest -I 10", "Logistic", "IBk"]
_FILTERS = [
    "Normalize",
    "ReplaceMissingValues",
    "unsupervised.attribute.NominalToBinary",
    "unsupervised.attribute.Discretize",
    "supervised.attribute.Discretize",
    "unsupervised.instance.Resample",
    "PrincipalComponents",
]

# Each names the smaller file. The rounds of k-means are fixed, since their number is luck.
SCALED = [
    Work("Open ARFF", "open", "big100k.arff"),
    Work("Open CSV", "open", "big100k.csv"),
    *(Work(scheme, "filter", "big100k.arff", scheme) for scheme in _FILTERS),
    *(Work(scheme, "classify", "big10k.arff", scheme) for scheme in _LEARNERS),
    Work("SimpleKMeans -N 10 -I 20", "cluster", "big100k.arff", "SimpleKMeans -N 10 -I 20"),
    Work("CfsSubsetEval", "select", "big100k.arff", "CfsSubsetEval"),
]


def tenfold(name: str) -> str:
    return name.replace("big100k", "big1m").replace("big10k", "big100k")
