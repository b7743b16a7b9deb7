"""What an algorithm needs to plug in: a contract to fulfil, options to declare, views to return."""

from workbench.data import Attribute, Column, Dataset, Kind, Schema, SparseBlock
from workbench.errors import WorkbenchError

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
from .nested import SchemeOption
from .options import Choice, Integer, Number, Option, Switch, Text
from .progress import Progress
from .ranges import Attributes
from .scheme import Scheme
from .training import apply_filter, train
from .views import TableView, TreeView, View

__all__ = [
    "Attribute",
    "Attributes",
    "Capabilities",
    "Choice",
    "Classifier",
    "Clusterer",
    "Column",
    "Dataset",
    "Filter",
    "FittedClassifier",
    "FittedClusterer",
    "FittedFilter",
    "Integer",
    "Kind",
    "Number",
    "Objection",
    "Option",
    "Plugin",
    "Progress",
    "RowFilter",
    "Schema",
    "Scheme",
    "SchemeOption",
    "SparseBlock",
    "Switch",
    "TableView",
    "Text",
    "TreeView",
    "View",
    "WorkbenchError",
    "apply_filter",
    "train",
]
