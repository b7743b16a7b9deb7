"""Small files of the formats that the product reads and does not write."""

import io
import zipfile

import numpy as np
from PIL import Image

from workbench.data.cells import plain_rows
from workbench.formats import ImportSettings, open_table

C45_NAMES = """| Plants
sun, shade.   | the classes

height: continuous.
serial: ignore.
soil: sand, clay\\, wet,
  peat.
pot: discrete 5.
"""
C45_DATA = "| a remark\n1.5, 7, sand, red, sun.\n?, 8, clay\\, wet, blue, shade | why\n"
XRFF_TEXT = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE dataset [ <!ELEMENT dataset (header,body)> <!ATTLIST value missing (yes|no) "no"> ]>
<dataset name="plants"><header><notes>Made up.</notes><attributes>
<attribute class="yes" name="site" type="nominal"><labels><label>sun</label><label>shade</label></labels></attribute>
<attribute name="height" type="numeric"><metadata><property name="weight">2</property></metadata></attribute>
<attribute name="sown" type="date" format="yyyy-MM-dd"/>
<attribute name="remark" type="string"/>
<attribute name="leaves" type="relational"><attributes><attribute name="size" type="numeric"/></attributes></attribute>
</attributes></header><body><instances>
<instance weight="0.5"><value>shade</value><value>1.5</value><value>2024-01-31</value><value>a &amp; b</value>
<value><instances><instance><value>3</value></instance></instances></value></instance>
<instance type="sparse"><value index="3">?</value><value index="5" missing="yes"/></instance>
</instances></body></dataset>
"""


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def written(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def cells(path, **settings):
    """The names, and then the rows."""
    data = open_table(path, ImportSettings(**settings)).data
    return [list(data.schema.names), *plain_rows(data)]


def picture_folder(folder, count=6):
    """Reddish pictures that are light above, and bluish ones that are light below. One is in the wrong place."""
    random = np.random.default_rng(1)
    for name, tint, half in (("sky", (0, 0, 60), slice(20, None)), ("sun", (60, 0, 0), slice(20))):
        (folder / name).mkdir(parents=True)
        for number in range(count):
            pixels = random.integers(0, 40, (40, 60, 3)) + tint
            pixels[half] += 150
            Image.fromarray(pixels.astype(np.uint8)).save(folder / name / f"{number}.png")
    (folder / "sun" / "0.png").rename(folder / "sky" / "stray.png")
    return folder
