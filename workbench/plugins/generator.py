"""The contract of algorithms that make up data."""

from workbench.data import Dataset

from .capabilities import Capabilities
from .contracts import Plugin


class Generator(Plugin):
    """Makes a data set from its options alone, so the same options give the same data.

    >>> class Count(Generator):
    ...     rows = Integer("-n", 10, "Rows", "How many to make.", low=1)
    ...     def generate(self):
    ...         return Dataset.of([Column(Attribute("n"), np.arange(self.rows))], "count").with_class("n")
    >>> len(Count(rows=3).generate())
    3
    """

    kind = "generator"
    capabilities = Capabilities(attributes=())

    def generate(self) -> Dataset:
        """Data with a class, a name, and a description which says that it is generated."""
        raise NotImplementedError
