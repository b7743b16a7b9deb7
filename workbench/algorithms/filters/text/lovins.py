"""Lovins (1968), Development of a stemming algorithm: take off the longest ending, then respell the stem."""

import re

# English on purpose: the paper's endings, under the letter of the condition on which each comes off.
_ENDINGS = {
    "A": """arizability antialness arisations arizations entialness antaneous antiality arisation arization
        ativeness entations entiality entialize entiation ionalness istically itousness izability izational
        ableness arizable entation entially eousness ibleness icalness ionalism ionality ionalize iousness
        izations lessness ability aically alities aristic arizing ateness atingly atively ativism encible
        entally entials entiate entness fulness ibility icalism icalist icality icalize icianry ination
        ingness ionally isation ishness istical iteness iveness ivistic ivities izement oidally ousness
        aceous alness ancial ancies ariser arized arizer atable atives efully encies encing ential entist
        eously ialist iality ialize ically icance icians icists ifully ionals ioning ionist iously istics
        lessly nesses oidism acies acity aical alist ality alize arial aries arily arize aroid ately ative
        ators atory ehood eless elily ement enced ences ental ently fully ially icant ician icide icism icist
        icity iedly ihood inate iness ional ioned ished istic ities itous ively ivity oidal oides otide ously
        able ably aric ates ator eful eity ence ency eous hood ials ians ible ibly ical iers iful ious ists
        less lily ness ogen ward wise yish acy aic ata ate ese ful ial ian ics ied ier ily ist ity ium ive
        oid ous ae ia ic is 's s' a e i o""",
    "B": """alistically izationally ationally alistic ational acious ancing ations aging alism anced ances arity ation ingly
        ages ally ance ancy ants atic ions isms ying age ant ism as ly y""",
    "C": "allically enting antic ented ent ish",
    "D": "ionate",
    "E": "eableness ariness elihood izable ature eness ening edly ened enly ely ene ery ed es",
    "F": "ization izers izing ized izer ary ize en",
    "G": "ication action",
    "H": "itic",
    "I": "ating idine ated",
    "J": "inism",
    "K": "arly",
    "L": "ides ide",
    "M": "ines ine",
    "N": "ings ing",
    "O": "ars",
    "P": "ies",
    "Q": "ion",
    "R": "one yl",
    "S": "on",
    "T": "or",
    "U": "um",
    "V": "us",
    "W": "s",
    "X": "ar",
    "Y": "early ealy eal ear",
    "Z": "eature",
    "AA": "ite",
    "BB": "allic als al",
    "CC": "inity",
}
# How the stem must end. Every stem has two letters at least.
_CONDITIONS = {
    "A": "", "B": "...", "C": "....", "D": ".....", "E": "[^e]", "F": "..[^e]", "G": "..f", "H": "t|ll",
    "I": "[^oe]", "J": "[^ae]", "K": "..[li]|u.e", "L": "[^uxs]|os", "M": "[^acem]", "N": "[^s]..|....",
    "O": "[li]", "P": "[^c]", "Q": "..[^ln]", "R": "[nr]", "S": "dr|[^t]t", "T": "s|[^o]t", "U": "[lmnr]",
    "V": "c", "W": "[^su]", "X": "[li]|u.e", "Y": "in", "Z": "[^f]", "AA": "[dflt]|ph|th|er|or|es",
    "BB": "...(?<!met)(?<!ryst)", "CC": "l",
}  # fmt: skip
_ALLOWED = {
    ending: re.compile(f"(?:{_CONDITIONS[letter]})$")
    for letter, endings in _ENDINGS.items()
    for ending in endings.split()
}
_LONGEST = max(map(len, _ALLOWED))
_DOUBLED = re.compile(r"([bdglmnprst])\1$")
# As printed, the paper has two rules for end, which leave no exception, and none for ent.
_RESPELLINGS = {
    "iev": "ief", "uct": "uc", "umpt": "um", "rpt": "rb", "urs": "ur", "istr": "ister", "metr": "meter",
    "olv": "olut", "(?<![aio])ul": "l", "bex": "bic", "dex": "dic", "pex": "pic", "tex": "tic", "ax": "ac",
    "ex": "ec", "ix": "ic", "lux": "luc", "uad": "uas", "vad": "vas", "cid": "cis", "lid": "lis",
    "erid": "eris", "pand": "pans", "end": "ens", "ond": "ons", "lud": "lus", "rud": "rus",
    "(?<![pt])her": "hes", "mit": "mis", "ert": "ers", "(?<!n)et": "es", "yt": "ys",
    "yz": "ys",
}  # fmt: skip
_RESPELLED = re.compile("|".join(f"({old})$" for old in _RESPELLINGS))
_NEW_SPELLINGS = tuple(_RESPELLINGS.values())


def stem(word: str) -> str:
    """`word` is in lower case."""
    if len(word) <= 2:
        return word
    for cut in range(max(2, len(word) - _LONGEST), len(word)):
        if (condition := _ALLOWED.get(word[cut:])) and condition.search(word, max(0, cut - 5), cut):
            word = word[:cut]
            break
    word = _DOUBLED.sub(r"\1", word)
    found = _RESPELLED.search(word)
    return word[: found.start()] + _NEW_SPELLINGS[(found.lastindex or 1) - 1] if found else word


def iterated_stem(word: str) -> str:
    """Again and again, until nothing new comes of it."""
    seen = set()
    while word not in seen:
        seen.add(word)
        word = stem(word)
    return word
