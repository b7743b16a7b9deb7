"""Record which flags each property of Weka's object editor sets:  write_weka_names.py JARS OLDER_JARS

The first folder is that of write_weka_answers.py. The second has Weka 3.6, as in Debian's `weka` package,
for the schemes that have since moved into Weka's packages.
"""

import sys
from pathlib import Path

from write_weka_answers import HERE, ask_java

from workbench.plugins.registry import registry

PARTS_OF_BAYES_NET = ["search.local.HillClimber", "estimate.SimpleEstimator"]
EVERYWHERE = {"batchSize", "debug", "doNotCheckCapabilities", "numDecimalPlaces"}

if __name__ == "__main__":
    names = {plugin.name for plugin in registry().plugins() if plugin.name.startswith("weka.")}
    names |= {f"weka.classifiers.bayes.net.{part}" for part in PARTS_OF_BAYES_NET}
    found = []
    for jars in sys.argv[1:]:
        found += map(str.split, ask_java("WekaProperties.java", Path(jars), sorted(names)))
        names -= {words[0] for words in found}
    lines = (" ".join(words) + "\n" for words in sorted(found) if words[1] not in EVERYWHERE)
    (HERE.parent / "weka" / "properties.txt").write_text("".join(lines), "utf-8", newline="\n")
