"""The contract of algorithms that make up data."""

from workbench.data import Dataset

from .capabilities import Capabilities
from .contracts import Plugin


class Generator(Plugin):
    """Makes a data set from its options alone, so the same options give the same data."""

    kind = "generator"
    capabilities = Capabilities(attributes=())

    def generate(self) -> Dataset:
        """Data with a class, a name, and a description which says that it is generated."""
        raise NotImplementedError
