"""What users call the encodings."""

from workbench.language import tr

ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": tr("UTF-16 without a mark"),
    "cp1252": tr("Western European"),
    "cp1250": tr("Central European"),
    "cp1251": tr("Cyrillic"),
    "cp1253": tr("Greek"),
    "cp1254": tr("Turkish"),
    "cp1255": tr("Hebrew"),
    "cp1256": tr("Arabic"),
    "cp1257": tr("Baltic"),
    "cp1258": tr("Vietnamese"),
    "cp874": tr("Thai"),
    "mac-roman": tr("Old Macintosh"),
    "cp932": tr("Japanese"),
    "gb18030": tr("Simplified Chinese"),
    "cp950": tr("Traditional Chinese"),
    "cp949": tr("Korean"),
}


def encoding_title(encoding: str) -> str:
    title = ENCODINGS.get(encoding, encoding)
    if encoding.startswith("utf") or encoding not in ENCODINGS:
        return title
    return tr("{code} ({script})", code=encoding.replace("cp", "Windows-").replace("gb", "GB "), script=title)
