"""Every target by name. One that is added here also gets a short run in the ordinary tests."""

from tests.fuzz import options, saved, tables

TARGETS = {
    "arff": tables.ARFF,
    "arff-rows": tables.ARFF_ROWS,
    "delimited": tables.DELIMITED,
    "delimited-rows": tables.DELIMITED_ROWS,
    "fasta": tables.FASTA,
    "dates": tables.DATES,
    "xmlbif": tables.XMLBIF,
    "schemes": options.SCHEMES,
    "options": options.OPTIONS,
    "expressions": options.EXPRESSIONS,
    "models": saved.MODELS,
    "projects": saved.PROJECTS,
}
