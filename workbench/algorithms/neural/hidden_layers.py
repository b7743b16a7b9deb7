"""The option that says how many hidden units each layer has."""

import re

from workbench.language import tr
from workbench.plugins import Text

MAX_LAYERS = 100


class HiddenLayers(Text):
    """Counts, or Weka's letters for counts that depend on the data, with commas between the layers."""

    def parse(self, text: str) -> str:
        words = re.split(r"\s*,\s*|\s+", text.strip().lower())
        if words == ["0"]:
            return "0"
        if len(words) > MAX_LAYERS or not all(re.fullmatch("[aiot]|[1-9][0-9]{0,8}", word) for word in words):
            raise self.refusal(
                text,
                tr(
                    "a count of units or one of a, i, o and t for each of up to {limit} layers, such as 10,5",
                    limit=MAX_LAYERS,
                ),
            )
        return ",".join(words)


def hidden_sizes(text: str, inputs: int, outputs: int) -> tuple[int, ...]:
    letters = {"a": (inputs + outputs) // 2, "i": inputs, "o": outputs, "t": inputs + outputs}
    return tuple(max(1, letters[w]) if w in letters else int(w) for w in text.split(",") if w != "0")
