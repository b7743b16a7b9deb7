"""XML from a stranger as a tree, in memory that grows no faster than the file."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import XMLParser

from workbench.errors import FileError, fault_at
from workbench.language import tr
from workbench.limits import MAX_XML_DEPTH

_LONGEST_NAMESPACE = 500


def read_tree(content: bytes, advice: str) -> Element:
    """The root. Tags are in capitals, and without their namespace. `advice` is for what is not XML."""
    parser = XMLParser(target=_Builder())
    # A default that the file declares for an attribute would be copied into every tag.
    parser.parser.specified_attributes = True
    try:
        parser.feed(content.lstrip())
        return parser.close()
    except DefusedXmlException as fault:
        raise FileError(
            tr("It declares XML entities, which are not read."), tr("Remove its ENTITY lines.")
        ) from fault
    except ParseError as fault:
        line = fault.position[0] + content[: len(content) - len(content.lstrip())].count(b"\n")
        raise fault_at(line, tr("this is not well-formed XML."), advice=advice) from fault
    except (LookupError, ValueError) as fault:
        raise FileError(tr("Its encoding cannot be read."), tr("Save it again as UTF-8.")) from fault


class _Builder(TreeBuilder):
    depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        if self.depth > MAX_XML_DEPTH:
            raise FileError(tr("Its tags nest past the limit of {limit}.", limit=MAX_XML_DEPTH))
        return super().start(_plain(tag), attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(_plain(tag))

    def start_ns(self, prefix: str, address: str) -> None:
        """The address is copied into every name that uses it."""
        if len(address) > _LONGEST_NAMESPACE:
            raise FileError(
                tr(
                    "A namespace is longer than the limit of {longest_namespace} characters.",
                    longest_namespace=_LONGEST_NAMESPACE,
                )
            )


def _plain(tag: str) -> str:
    return tag.rpartition("}")[2].upper()
