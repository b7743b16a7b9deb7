"""Targets for the files that hold tables and networks."""

from functools import cache

import numpy as np

from tests.formats.large import as_if_large
from tests.fuzz.target import Target, as_text, surely
from workbench import Kind, WorkbenchError, open_sample, open_table
from workbench.bayesnets.xmlbif import open_network, save_network
from workbench.data.cells import plain_rows
from workbench.formats import preview
from workbench.formats.arff import read_arff
from workbench.formats.arff.writer import write_arff
from workbench.formats.java_dates import DatePattern
from workbench.formats.saving import save_table
from workbench.locations import resource

_EVERY_TYPE = b"""% Comment
@relation all
@attribute n numeric {2}
@attribute l {a, 'b c'}
@attribute s string
@attribute d date 'yyyy-MM-dd HH:mm'
@attribute r relational
@attribute x real
@attribute y {p,q}
@end r
@data
1.5,a,'it\\'s','2024-01-31 10:00','1,p\\n2,q',{0.5}
{0 2, 1 'b c', 4 '3,?'}
?,?,?,?,?
"""
_SPARSE = "".join(
    ["@relation s\n", *(f"@attribute w{n} numeric\n" for n in range(9)), "@data\n{1 2,8 1}\n{}\n"]
)
_PLAIN_HEADER = b"@relation r\n@attribute n real\n@attribute l {a,1,'b c',True}\n@attribute m real\n@data\n"
_UNTIDY = [
    "Sales\n\nday;price;share\n;EUR;%\n31.01.2024;1.234,5;12\n01.02.2024;(2,5);N/A\nTotal;1.232;12\n\nSource: us\n",
    'id\tname\twhen\n007\t"a ""b""\nc"\tJan 2, 2024 1:30 PM\n008\t\'=1\t3-Feb-24 10:00:00+01:00\n',
    "sep=|\r\na|b|\r\n$5|3 kg|\r\n$1,000|-|\r\n",
    "x  y\n1  2.5\n3  1e3\n",
    "score\n1\n\n3\n",
]
_NUMBERS = (
    "1e999",
    "-0",
    "nan",
    "inf",
    "9007199254740993",
    "1_0",
    "0x1",
    "+.5",
    "1e-400",
    "?",
    "True",
    "\u0663",
)
_BLANKS = ("\r", "\r\n", "\t", "\0", "\x0b", "\x1c", "\x85", "\xa0", "\u2028", "\ufeff")
_CELLS = (
    *("1", "a", "2.5", "", " ", "'", '"', "''", '""', "'b c'", '"a"', "'1'", '"1"', "'?'", "b c", ",", "\n"),
    *("007", "-", "+", ".", "e", "E5", "d2", "NA", "%", "#", "{2}", "1e22", "1e23", "0.1234567890123456789"),
    *_NUMBERS,
    *_BLANKS,
)


@cache
def _samples():
    names = ("weather.numeric", "iris", "contact-lenses", "cpu")
    return [open_sample(name).take(slice(3)) for name in names]


def _facts(data):
    return data.schema.attributes, plain_rows(data), data.weights.tolist()


def _outcome(path):
    try:
        return _facts(open_table(path).data)
    except WorkbenchError as fault:
        return str(fault)


def _opened(content, path):
    """The data, which the way of large files must read or refuse alike."""
    path.write_bytes(content)
    preview(path)
    careful = _outcome(path)
    with as_if_large(len(content)):
        assert (fast := _outcome(path)) == careful, f"the paths differ: {careful} {fast}"
    with as_if_large(len(content) // 3):
        cut = _outcome(path)
    # Of two faults, pieces may name the other one.
    assert cut == careful or type(cut) is type(careful) is str, f"pieces differ: {careful} {cut}"
    return open_table(path).data


def check_as_arff(data):
    again = surely(read_arff, "".join(surely(list, write_arff(data)))).data
    assert again.schema.names == data.schema.names, "names changed in ARFF"
    assert _facts(again)[1:] == _facts(data)[1:], "values changed in ARFF"


def _read_arff(content, folder):
    check_as_arff(_opened(content, folder / "f.arff"))


def _arff_seeds():
    plain = ["".join(write_arff(data)).split("@relation")[1] for data in _samples()]
    return [_EVERY_TYPE, _SPARSE.encode(), *(f"@relation{text}".encode() for text in plain)]


def _rows(choices):
    """Three cells a row, each picked by two bytes. Bytes changed at random would seldom leave a table."""
    cells = [
        _CELLS[first % len(_CELLS)] + (_CELLS[second % len(_CELLS)] if second > 127 else "")
        for first, second in zip(choices[::2], choices[1::2], strict=False)
    ]
    return "".join(
        ",".join(cells[start : start + 3]) + "\n" for start in range(0, len(cells) - 2, 3)
    ).encode()


def _row_seeds():
    return [bytes([0, 0, 1, 0, 2, 0] * rows) for rows in (1, 2)]


def _read_arff_rows(choices, folder):
    _read_arff(_PLAIN_HEADER + _rows(choices), folder)


def _read_delimited_rows(choices, folder):
    _read_delimited(b"n,l,m\n4,a,5.5\n" + _rows(choices), folder)


def _read_delimited(content, folder):
    data = _opened(content, folder / "f.csv")
    check_as_arff(data)
    if len(data) and not any(attribute.kind is Kind.RELATIONAL for attribute in data.schema):
        surely(save_table, data, folder / "again.csv")
        again = surely(open_table, folder / "again.csv").data
        assert (again.schema.names, plain_rows(again)) == (data.schema.names, plain_rows(data)), "CSV changed"


def _delimited_seeds():
    tables = [[data.schema.names, *plain_rows(data)] for data in _samples()]
    tidy = ["".join(",".join(map(str, row)) + "\n" for row in rows) for rows in tables]
    return [text.encode() for text in (*tidy, *_UNTIDY)]


def _read_fasta(content, folder):
    check_as_arff(_opened(content, folder / "f.fasta"))


def _fasta_seeds():
    return [b">a one\nACGT\nacgn\n>b one\nTT-*\n", b";old\r\n>sp|P1|X two words\r\nMKV LA\r\n\r\n>\r\n"]


def _read_dates(content, folder):
    """A pattern, and on the next line a date."""
    text, _, cell = as_text(content).partition("\n")
    pattern = DatePattern(text)
    moment = pattern.parse(cell or pattern.format(1e12))
    assert np.isfinite(moment)
    pattern.format(moment)


def _date_seeds():
    patterns = (
        "yyyy-MM-dd'T'HH:mm:ss.SSSZ",
        "EEE, d MMM yy h:mm a z",
        "yyyyDDD",
        "YYYY-'W'ww-u",
        "F E MMMM y G",
    )
    return [f"{text}\n{DatePattern(text).format(1e12)}".encode() for text in patterns]


def _read_network(content, folder):
    (folder / "f.xml").write_bytes(content)
    network = open_network(folder / "f.xml")
    save_network(network, folder / "again.xml")
    again = surely(open_network, folder / "again.xml")
    for node, other in zip(network.nodes, again.nodes, strict=True):
        assert (node.name, node.values, node.parents) == (other.name, other.values, other.parents)
        assert np.allclose(node.table, other.table) and np.allclose(node.table.sum(axis=1), 1)


def _network_seeds():
    small = "<BIF><NETWORK><VARIABLE><NAME>'a b'</NAME><OUTCOME>x</OUTCOME><OUTCOME>y</OUTCOME></VARIABLE>"
    small += "<DEFINITION><FOR>'a b'</FOR><TABLE>0.5 0.5</TABLE></DEFINITION></NETWORK></BIF>"
    return [resource("networks", "burglary.xml").read_bytes(), small.encode()]


_ARFF_WORDS = ("@attribute a ", "@end\n", "relational\n", "date ", "string", "{}", ",{2}", "''", "\\n", "%")
_TEXT_WORDS = ('"', '""', "'", ";", "Total", "NA", "1,234", "0001-01-01", "9999-12-31 23:59-05", "```", "#")
_XML_WORDS = (
    "<GIVEN>Alarm</GIVEN>",
    "<OUTCOME/>",
    "&#13;",
    "&#10;",
    "<!--x-->",
    "<![CDATA[ ]]>",
    "\\'",
    "<b/>",
)
ARFF = Target(_read_arff, _arff_seeds, (*_ARFF_WORDS, *_NUMBERS, *_BLANKS))
ARFF_ROWS = Target(_read_arff_rows, _row_seeds)
DELIMITED_ROWS = Target(_read_delimited_rows, _row_seeds)
DELIMITED = Target(_read_delimited, _delimited_seeds, (*_TEXT_WORDS, *_NUMBERS, *_BLANKS))
FASTA = Target(_read_fasta, _fasta_seeds, (">", ";", *_BLANKS))
DATES = Target(_read_dates, _date_seeds, ("''", "9999", "0001", "999999999", "GMT+14", "W", "kk", "X"))
XMLBIF = Target(_read_network, _network_seeds, (*_XML_WORDS, *_NUMBERS))
