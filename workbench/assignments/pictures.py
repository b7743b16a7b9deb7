"""Pictures in assignments and answers. Each is drawn anew, so that nothing but its pixels goes along."""

import io
import re
from pathlib import Path

import numpy as np

from workbench.data import Array
from workbench.errors import FileError
from workbench.formats.files import read_bytes
from workbench.language import tr
from workbench.limits import MAX_PICTURE_PIXELS
from workbench.project.coursework.assignment import Assignment

PICTURE = re.compile(r"!\[[^\]\n]*\]\(picture:(\w+)\)")
MOST_PICTURES = 4
"""For one answer."""
_LONGEST_SIDE = 1400


def plain_png(content: bytes) -> Array:
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG"]) as image:
            if image.width * image.height > MAX_PICTURE_PIXELS:
                raise ValueError("too many pixels")
            upright = ImageOps.exif_transpose(image).convert("RGBA")
        upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        # On white, since a transparent pixel keeps the colour that was rubbed out.
        plain = Image.new("RGB", upright.size, "white")
        plain.paste(upright, mask=upright)
    except Exception as fault:
        # Damage can surface as any error of the decoders.
        raise FileError(tr("The picture cannot be read."), tr("Use a PNG or JPEG file.")) from fault
    plain.save(stream := io.BytesIO(), "PNG", compress_level=3)
    return np.frombuffer(stream.getvalue(), np.uint8)


def picture_from(path: Path) -> Array:
    try:
        return plain_png(read_bytes(path))
    except OSError as fault:
        raise FileError(f"{path.name}: {fault.strerror}.") from fault


def size_of(png: Array) -> tuple[int, int]:
    from PIL import Image

    with Image.open(io.BytesIO(png.tobytes()), formats=["PNG"]) as image:
        return image.size


def used_pictures(assignment: Assignment) -> dict[str, Array]:
    texts = "\n".join([assignment.text, *(question.text for question in assignment.questions)])
    return {name: assignment.pictures[name] for name in PICTURE.findall(texts) if name in assignment.pictures}
