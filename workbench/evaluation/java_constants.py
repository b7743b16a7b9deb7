"""The constants of java.util.Random, for its Python form and its kernel."""

MULTIPLIER, INCREMENT, MASK = 0x5DEECE66D, 0xB, 2**48 - 1
