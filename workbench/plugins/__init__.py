"""What an algorithm needs to plug in: a contract to fulfil, options to declare, views to return."""

from workbench.data import Attribute, Column, Dataset, Kind, Schema, SparseBlock
from workbench.errors import WorkbenchError
from workbench.views.kinds import (
    BarsView,
    ChoiceView,
    CurvesView,
    HeatMapView,
    NetworkView,
    ScatterView,
    Series,
    TableView,
    TextView,
    TreeView,
    View,
)

from .association import Associator, Item, Rule, Rules
from .capabilities import Capabilities, Objection
from .contracts import (
    Classifier,
    Clusterer,
    Filter,
    FittedClassifier,
    FittedClusterer,
    FittedFilter,
    Plugin,
    RowFilter,
)
from .encoding import Encoder
from .evaluators import AttributeEvaluator, Evaluator, Found, Search, SubsetEvaluator, SubsetMerits
from .generator import Generator
from .nested import SchemeList, SchemeOption
from .options import Choice, Integer, Number, Option, Switch, Text
from .progress import Progress
from .ranges import Attributes
from .scheme import Scheme
from .scikit import ScikitClassifier
from .training import apply_filter, train

__all__ = [
    "Associator",
    "Attribute",
    "AttributeEvaluator",
    "Attributes",
    "BarsView",
    "Capabilities",
    "Choice",
    "ChoiceView",
    "Classifier",
    "Clusterer",
    "Column",
    "CurvesView",
    "Dataset",
    "Encoder",
    "Evaluator",
    "Filter",
    "FittedClassifier",
    "FittedClusterer",
    "FittedFilter",
    "Found",
    "Generator",
    "HeatMapView",
    "Integer",
    "Item",
    "Kind",
    "NetworkView",
    "Number",
    "Objection",
    "Option",
    "Plugin",
    "Progress",
    "RowFilter",
    "Rule",
    "Rules",
    "ScatterView",
    "Schema",
    "Scheme",
    "SchemeList",
    "SchemeOption",
    "ScikitClassifier",
    "Search",
    "Series",
    "SparseBlock",
    "SubsetEvaluator",
    "SubsetMerits",
    "Switch",
    "TableView",
    "Text",
    "TextView",
    "TreeView",
    "View",
    "WorkbenchError",
    "apply_filter",
    "train",
]
