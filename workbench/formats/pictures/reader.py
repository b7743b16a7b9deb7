"""Each picture is an instance, with an attribute for each pixel."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Column, Dataset, Kind, Note, Role
from workbench.data.arrays import object_array
from workbench.data.pixels import COLOURS, GREY, pixel_names
from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_CELLS, MAX_PICTURE_PIXELS
from workbench.wording import listed

from ..folders.reader import check_folder_size, entries
from ..opened import Opened
from ..records import check_size
from ..settings import ImportSettings

USUAL_SIZE = 32
_SUFFIXES = {
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".webp",
    ".pgm",
    ".ppm",
    ".pbm",
    ".heic",
}
# Pillow knows more, and for some of those it starts other programs.
_KINDS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM")
# English on purpose: they are looked for among folders' names.
_PARTS_OF_A_SPLIT = {"train", "training", "test", "testing", "val", "valid", "validation"}


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def loose_pictures(folder: Path) -> list[Path]:
    """Those outside the sub-folders, which have no class."""
    found = [path for path in entries(folder) if is_picture(path) and path.is_file()]
    check_folder_size(len(found), sum(path.stat().st_size for path in found))
    return found


def with_usual_size(settings: ImportSettings) -> ImportSettings:
    return replace(settings, picture_size=settings.picture_size or USUAL_SIZE, colour=bool(settings.colour))


def read_pictures(folder: Path, files: Sequence[Path], settings: ImportSettings) -> Opened:
    side, channels = settings.picture_size or USUAL_SIZE, COLOURS if settings.colour else GREY
    names, places = pixel_names(side, channels), [path.relative_to(folder) for path in files]
    check_size(len(files), len(names), MAX_CELLS)
    _refuse_split(places)
    read = {place: _pixels(folder / place, side, bool(settings.colour)) for place in places}
    rows = {place: pixels for place, pixels in read.items() if pixels is not None}
    if not rows:
        advice = tr(
            "Pictures open as {kinds}, with up to {most:,} pixels.",
            kinds=", ".join(_KINDS),
            most=MAX_PICTURE_PIXELS,
        )
        raise FileError(tr("No picture could be read."), advice)
    values = np.array(list(rows.values())).T.astype(np.float64, order="C")
    columns = [Column(Attribute("file", Kind.STRING), object_array([_text(place) for place in rows]))]
    columns += (Column(Attribute(name), each) for name, each in zip(names, values, strict=True))
    size = tr(
        "Each picture is an instance of {side} × {side} pixels. The import settings have other sizes, and colour.",
        side=side,
    )
    notes = [Note(size)] if settings.picture_size is None else []
    classes = [_text(Path(place.parts[0])) if place.parts[1:] else "" for place in rows]
    if labels := tuple(filter(None, dict.fromkeys(classes))):
        target = Attribute.nominal("class", labels)
        columns.append(Column(target, np.array([target.codes.get(each, MISSING_LABEL) for each in classes])))
        notes.append(Note(tr("A picture's sub-folder is its class: {labels}.", labels=listed(labels))))
        if loose := [place.name for place in rows if not place.parts[1:]]:
            notes.append(
                Note(tr("Pictures outside the sub-folders have no class: {loose}.", loose=listed(loose)))
            )
    if unread := [_text(place) for place in places if place not in rows]:
        text = tr(
            "Left out, as damaged, too large or not a picture that opens: {unread}.", unread=listed(unread)
        )
        notes.append(Note(text, warning=True))
    data = Dataset.of(columns).with_class(-1 if labels else None).with_roles({"file": Role.CARRIED})
    return Opened(data, tuple(notes), with_usual_size(settings))


def _refuse_split(places: Sequence[Path]) -> None:
    outer = sorted({place.parts[0] for place in places if place.parts[2:]})
    if outer and {name.lower() for name in outer} <= _PARTS_OF_A_SPLIT:
        cause = tr("Its sub-folders {names} are parts of a split, and not classes.", names=listed(outer))
        raise FileError(cause, tr("Open the one for training, and choose another as the test set."))


def _text(place: Path) -> str:
    """A name on the disk need not be whole characters."""
    return place.as_posix().encode(errors="replace").decode()


def _pixels(path: Path, side: int, colour: bool) -> Array | None:
    """From 0 for dark to 255 for light. The whole picture is made square, upright, and on white."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_KINDS) as opened:
            if opened.width * opened.height > MAX_PICTURE_PIXELS or opened.mode == "F":
                return None
            # A JPEG file can be decoded at a fraction of its size, which is much quicker.
            opened.draft(None, (4 * side, 4 * side))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):
                # Converting would make all but the darkest of 16 bits white.
                picture = Image.fromarray((np.asarray(picture).clip(0, 65535) >> 8).astype(np.uint8))
            if picture.has_transparency_data:
                picture = Image.alpha_composite(
                    Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")
                )
            small = picture.convert("RGB" if colour else "L").resize((side, side), Image.Resampling.BILINEAR)
            return np.asarray(small).ravel()
    except MemoryError:
        raise
    except Exception:
        # Each of the library's decoders has faults of its own kind.
        return None
