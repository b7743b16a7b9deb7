import pytest

from workbench import WorkbenchError, open_table
from workbench.data.cells import plain_rows

FASTA = "; a remark\r\n>a coding\r\nACGT\r\nacgt\r\n\r\n>b coding\r\nTT GG\r\n>c other\r\n>d other\r\nN-*\r\n"


@pytest.mark.parametrize("name", ["genes.fasta", "genes.txt"])
def test_each_record_is_a_row_and_a_repeated_description_is_the_class(tmp_path, name):
    (tmp_path / name).write_bytes(FASTA.encode("utf-8-sig"))
    opened = open_table(tmp_path / name)
    rows = [["a", "ACGTACGT", "coding"], ["b", "TTGG", "coding"], ["c", None, "other"], ["d", "N-*", "other"]]
    assert [[*row] for row in plain_rows(opened.data)] == rows
    assert opened.data.schema.class_attribute.labels == ("coding", "other")
    assert "capitals" in opened.notes[0].text


@pytest.mark.parametrize(
    ("text", "message"), [("ACGT\n", "line 1"), (">a\nAC\nA7\n", "line 3: '7'"), ("; no\n", "no sequence")]
)
def test_faults_are_placed(tmp_path, text, message):
    (tmp_path / "genes.fa").write_text(text)
    with pytest.raises(WorkbenchError, match=message):
        open_table(tmp_path / "genes.fa")


@pytest.mark.parametrize("text", [">50K,age\nyes,30\nno,20\n", ">50K;job\nyes;cook\nno;maid\n"])
def test_a_table_whose_heading_starts_like_fasta_stays_a_table(tmp_path, text):
    (tmp_path / "pay.csv").write_text(text)
    assert open_table(tmp_path / "pay.csv").data.schema.names[0] == ">50K"
