"""Units of measure, and the conversions between them that are certain.

Currencies have no fixed rate, months no fixed length, and gallons and tons differ by country.
"""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from .arrays import Array


class _Measure(NamedTuple):
    """A value in the quantity's base unit is `(value + offset) * size`."""

    quantity: str
    size: Fraction
    offset: float = 0.0


# English on purpose: these are read from files, and the kinds are keys.
_SIZES = {
    "mass": {
        "µg μg mcg": "1e-6",
        "mg": "1e-3",
        "g gram grams": "1",
        "kg Kg KG kgs kilogram kilograms": "1000",
        "tonne tonnes": "1e6",
        "oz ounce ounces": "28.349523125",
        "lb lbs": "453.59237",
    },
    "length": {
        "µm μm": "1e-6",
        "mm": "1e-3",
        "cm": "1e-2",
        "m metre metres meter meters": "1",
        "km": "1000",
        "in inch inches": "0.0254",
        "ft foot feet": "0.3048",
        "yd": "0.9144",
        "mi mile miles": "1609.344",
    },
    "time": {
        "µs μs": "1e-6",
        "ms": "1e-3",
        "s sec secs second seconds": "1",
        "min mins minute minutes": "60",
        "h hr hrs hour hours": "3600",
        "day days": "86400",
        "week weeks": "604800",
    },
    "volume": {
        "µl µL μl μL": "1e-6",
        "ml mL cm³": "1e-3",
        "cl cL": "1e-2",
        "dl dL": "0.1",
        "l L litre litres liter liters": "1",
        "m³": "1000",
    },
    "area": {"cm²": "1e-4", "m²": "1", "km²": "1e6", "ft²": "0.09290304"},
    "speed": {"km/h": "1", "m/s": "3.6", "mph": "1.609344"},
    "energy": {"kJ": "1", "kcal": "4.184", "Wh": "3.6", "kWh": "3600", "MWh": "3.6e6"},
    "power": {"W": "1", "kW": "1000"},
    "pressure": {"Pa": "1", "hPa": "100", "kPa": "1000"},
    "frequency": {"Hz": "1", "kHz": "1000"},
    "share": {"% percent": "1", "‰": "0.1"},
    "euros": {"€ EUR": "1"},
    "pounds sterling": {"£ GBP": "1"},
    "US dollars": {"US$ USD": "1"},
}
_MEASURES = {
    spelling: _Measure(quantity, Fraction(size))
    for quantity, sizes in _SIZES.items()
    for spellings, size in sizes.items()
    for spelling in spellings.split()
} | {"°C": _Measure("temperature", Fraction(1)), "°F": _Measure("temperature", Fraction(5, 9), -32.0)}

KNOWN_UNITS = frozenset(_MEASURES)


def is_same_unit(first: str, second: str) -> bool:
    """Also for two spellings, such as `h` and `hours`."""
    return _MEASURES.get(first, first) == _MEASURES.get(second, second)


def is_percent(unit: str) -> bool:
    return is_same_unit(unit, "%")


def can_convert(given: str, wanted: str) -> bool:
    known = given in _MEASURES and wanted in _MEASURES
    return _MEASURES[given].quantity == _MEASURES[wanted].quantity if known else given == wanted


def convert(values: Array, given: str, wanted: str) -> Array:
    """For units that `can_convert` allows."""
    if is_same_unit(given, wanted):
        return values
    old, new = _MEASURES[given], _MEASURES[wanted]
    return times(values + old.offset, float(old.size / new.size), -new.offset)


def times(values: Array, factor: float, shift: float = 0.0) -> Array:
    """To 14 digits, so that 1.1 kg is the 1100 g of a split point and not 1100.0000000000002."""
    distinct, places = np.unique(values, return_inverse=True)
    return np.array([float(f"{value * factor + shift:.14g}") for value in distinct.tolist()])[places]
