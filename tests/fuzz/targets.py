"""Every target by name. One that is added here also gets a short run in the ordinary tests."""

from tests.fuzz import options, other_formats, saved, tables

TARGETS = {
    "arff": tables.ARFF,
    "arff-rows": tables.ARFF_ROWS,
    "delimited": tables.DELIMITED,
    "delimited-rows": tables.DELIMITED_ROWS,
    "fasta": tables.FASTA,
    "json": other_formats.JSON,
    "c45": other_formats.C45,
    "libsvm": other_formats.LIBSVM,
    "xrff": other_formats.XRFF,
    "zip": other_formats.ZIP,
    "dates": tables.DATES,
    "xmlbif": tables.XMLBIF,
    "schemes": options.SCHEMES,
    "options": options.OPTIONS,
    "expressions": options.EXPRESSIONS,
    "models": saved.MODELS,
    "projects": saved.PROJECTS,
}
