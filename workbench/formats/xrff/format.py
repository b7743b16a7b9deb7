"""XRFF as a format."""

import re

from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_XML_BYTES

from ..contract import Format
from ..opened import Opened
from ..settings import ImportSettings
from ..source import TableSource
from ..xml_trees import read_tree
from .reader import read_xrff

_START = re.compile(r"\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!DOCTYPE\s++)?dataset\b")


class Xrff(Format):
    name = "xrff"
    title = "XRFF"
    suffixes = (".xrff",)
    precedence = -25
    chooses_class = True
    can_review = False

    def recognises(self, source: TableSource) -> bool:
        return super().recognises(source) or bool(_START.match(source.first_text))

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        if len(content := source.content()) > MAX_XML_BYTES:
            cause = tr("It is over the limit of {limit:g} MB for XML.", limit=MAX_XML_BYTES / 1024**2)
            raise FileError(cause, tr("Save it as ARFF."))
        root = read_tree(content, tr("The file may be cut short or damaged."))
        return Opened(read_xrff(root)).named(root.get("name") or source.name)
