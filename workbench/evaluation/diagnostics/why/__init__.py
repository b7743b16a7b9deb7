"""What matters most to any model, which way, and for whom."""

from .telling import say_why

__all__ = ["say_why"]
