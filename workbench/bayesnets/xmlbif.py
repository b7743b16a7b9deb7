"""XMLBIF 0.3, the format in which Weka and other programs exchange networks."""

import re
from math import prod
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from workbench.data import Array
from workbench.errors import FileError, WorkbenchError
from workbench.formats.files import read_bytes, replacing_file
from workbench.formats.xml_trees import read_tree
from workbench.language import tr, trn
from workbench.limits import MAX_XML_BYTES, MAX_XML_TAGS
from workbench.locations import resource
from workbench.wording import exact, quoted

from .editing import check_values
from .network import MAX_NODES, BayesianNetwork, Node, check_table_size, normalised

MAX_BYTES, MAX_TAGS = MAX_XML_BYTES, MAX_XML_TAGS
SUFFIXES = (".xml", ".xmlbif", ".bif")
_ROUNDING = 0.0201
# Weka writes a name as it would in ARFF: in quotes, if it holds a space or a special character.
_WEKA_QUOTED = re.compile(r"'(?=.*[\s\\,{}])((?:[^'\\]++|\\.)*+)'")
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
# Weka validates what it reads, and complains of a file that does not declare its elements.
_PROLOGUE = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE BIF [
  <!ELEMENT BIF (NETWORK)> <!ATTLIST BIF VERSION CDATA #REQUIRED>
  <!ELEMENT NETWORK (NAME, PROPERTY*, VARIABLE*, DEFINITION*)>
  <!ELEMENT VARIABLE (NAME, OUTCOME+, PROPERTY*)> <!ATTLIST VARIABLE TYPE CDATA #REQUIRED>
  <!ELEMENT DEFINITION (FOR, GIVEN*, TABLE)>
  <!ELEMENT NAME (#PCDATA)> <!ELEMENT OUTCOME (#PCDATA)> <!ELEMENT PROPERTY (#PCDATA)>
  <!ELEMENT FOR (#PCDATA)> <!ELEMENT GIVEN (#PCDATA)> <!ELEMENT TABLE (#PCDATA)>
]>
"""


def example() -> BayesianNetwork:
    return open_network(resource("networks", "burglary.xml"))


def open_network(path: Path) -> BayesianNetwork:
    try:
        return _network(_parsed(read_bytes(path, MAX_BYTES + 1)), path.stem)
    except WorkbenchError as fault:
        raise FileError(
            tr("{name} could not be opened. {message}", name=path.name, message=fault.message), fault.advice
        ) from fault


def save_network(network: BayesianNetwork, path: Path) -> None:
    root = Element("BIF", VERSION="0.3")
    body = SubElement(root, "NETWORK")
    _add(body, "NAME", _written(network.name))
    _add(body, "PROPERTY", *network.properties)
    for node in network.nodes:
        variable = SubElement(body, "VARIABLE", TYPE="nature")
        _add(variable, "NAME", _written(node.name))
        _add(variable, "OUTCOME", *map(_written, node.values))
        _add(variable, "PROPERTY", *node.properties)
    for node in network.nodes:
        definition = SubElement(body, "DEFINITION")
        _add(definition, "FOR", _written(node.name))
        _add(definition, "GIVEN", *(_written(network.names[parent]) for parent in node.parents))
        _add(definition, "TABLE", "".join(f"\n{' '.join(map(exact, row))} " for row in node.table) + "\n")
    indent(root)
    content = (_PROLOGUE + tostring(root, "unicode") + "\n").encode()
    _check_size(content)
    with replacing_file(path) as stream:
        stream.write(content)


def _add(parent: Element, tag: str, *texts: str) -> None:
    for text in texts:
        if _NOT_XML.search(text):
            raise FileError(
                tr("The name {text} holds a character that XML cannot store.", text=f"{text[:60]!r}"),
                tr("Rename it."),
            )
        SubElement(parent, tag).text = text


def _written(name: str) -> str:
    if name == _read(name):
        return name
    return "'" + re.sub(r"(['\\])", r"\\\1", name) + "'"


def _read(text: str) -> str:
    inside = _WEKA_QUOTED.fullmatch(text := text.strip())
    return re.sub(r"\\(['\"\\%])", r"\1", inside[1]) if inside else text


def _names(parent: Element, *tags: str) -> list[str]:
    return [_read(child.text or "") for child in parent if child.tag in tags]


def _properties(parent: Element) -> tuple[str, ...]:
    return tuple(child.text for child in parent.findall("PROPERTY") if child.text)


def _check_size(content: bytes) -> None:
    if len(content) > MAX_BYTES or content.count(b"<") > MAX_TAGS:
        raise FileError(
            tr(
                "It is over the limit of {limit} MB or {tags:,} tags for a network.",
                limit=MAX_BYTES // 1024**2,
                tags=MAX_TAGS,
            )
        )


def _parsed(content: bytes) -> Element:
    _check_size(content)
    root = read_tree(content, tr("Networks are read from XMLBIF."))
    if len(found := list(root.iter("NETWORK"))) != 1:
        raise FileError(tr("An XMLBIF file needs one NETWORK, and this has {count}.", count=len(found)))
    return found[0]


def _network(body: Element, fallback_name: str) -> BayesianNetwork:
    variables: dict[str, Element] = {}
    for variable in body.findall("VARIABLE"):
        name = "".join(_names(variable, "NAME")[:1])
        if not name or name in variables:
            raise FileError(
                tr("Two nodes are called {name}.", name=quoted(name)) if name else tr("A node has no name.")
            )
        if variable.get("TYPE", "nature").lower() in ("decision", "utility"):
            raise FileError(
                tr("{name} is a decision or utility node, and only chance nodes are read.", name=quoted(name))
            )
        variables[name] = variable
    if len(variables) > MAX_NODES:
        raise FileError(tr("It is over the limit of {limit:,} nodes.", limit=MAX_NODES))
    values = {name: _names(variable, "OUTCOME", "VALUE") for name, variable in variables.items()}
    definitions: dict[str, Element] = {}
    for definition in (*body.findall("DEFINITION"), *body.findall("PROBABILITY")):
        name = "".join(_names(definition, "FOR")[:1])
        for mentioned in (name, *_names(definition, "GIVEN")):
            if mentioned not in variables:
                raise FileError(
                    tr("A table mentions {mentioned}, which is not a node.", mentioned=quoted(mentioned))
                )
        if definitions.setdefault(name, definition) is not definition:
            raise FileError(tr("The node {name} has two tables.", name=quoted(name)))
    places, nodes = {name: index for index, name in enumerate(variables)}, []
    for name, variable in variables.items():
        check_values(name, values[name])
        if name not in definitions:
            raise FileError(tr("The node {name} has no table.", name=quoted(name)))
        given = _names(definitions[name], "GIVEN")
        if len(set(given)) < len(given):
            raise FileError(tr("The node {name} has the same parent twice.", name=quoted(name)))
        check_table_size(name, sizes := [len(values[parent]) for parent in given], len(values[name]))
        table = _table(name, definitions[name].findtext("TABLE", ""), prod(sizes), len(values[name]))
        nodes.append(
            Node(
                name, tuple(values[name]), tuple(map(places.__getitem__, given)), table, _properties(variable)
            )
        )
    network = BayesianNetwork(
        "".join(_names(body, "NAME")[:1]) or fallback_name, tuple(nodes), _properties(body)
    )
    network.order()
    return network


def _table(name: str, text: str, rows: int, columns: int) -> Array:
    node, words = quoted(name), text.split(maxsplit=rows * columns)
    if len(words) != rows * columns:
        raise FileError(
            trn(
                "The table of {node} needs {n} number, and has more.",
                "The table of {node} needs {n} numbers, and has more.",
                rows * columns,
                node=node,
            )
            if len(words) > rows * columns
            else trn(
                "The table of {node} needs {n} number, and has {count}.",
                "The table of {node} needs {n} numbers, and has {count}.",
                rows * columns,
                node=node,
                count=len(words),
            )
        )
    try:
        table = np.array([float(word) for word in words]).reshape(rows, columns)
    except ValueError as fault:
        raise FileError(
            tr("The table of {node} holds something that is not a number.", node=node),
            tr("Write them like 0.25."),
        ) from fault
    if not ((table >= 0) & (table <= 1 + _ROUNDING)).all():
        raise FileError(tr("The table of {node} holds a number that is not from 0 to 1.", node=node))
    errors = np.abs(table.sum(axis=1) - 1)
    if errors.max() > _ROUNDING:
        raise FileError(
            tr(
                "Row {number} in the table of {node} sums to {total:.4g}, not 1.",
                number=errors.argmax() + 1,
                node=node,
                total=table[errors.argmax()].sum(),
            ),
            tr("Each row lists the node's values for one combination of its parents."),
        )
    return normalised(table) if errors.max() > 1e-12 else table
