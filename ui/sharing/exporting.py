"""The job that writes a report. It runs in a worker or a command's process, never in the window's."""

from collections.abc import Sequence
from pathlib import Path

from workbench.export.outline import Cover, Reported, outline
from workbench.export.page import html_page
from workbench.formats.files import replacing_file
from workbench.plugins import Progress

from ..garbage import collected_afterwards
from .pdf import pdf_document
from .studio import Studio


@collected_afterwards()
def write_report(items: Sequence[Reported], cover: Cover, path: Path, progress: Progress) -> Path:
    """As PDF if the name ends so, and else as HTML."""
    studio, is_pdf = Studio(), path.suffix.lower() == ".pdf"
    drawing = 0.7 if is_pdf else 1.0

    blocks = [*outline(items, cover, studio, progress.between(0, drawing))]
    content = pdf_document(blocks, progress.between(drawing, 1)) if is_pdf else html_page(blocks).encode()
    with replacing_file(path) as stream:
        stream.write(content)
    return path
