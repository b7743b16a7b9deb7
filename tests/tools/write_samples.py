"""Write resources/samples from the examples of Debian's `weka` package:  write_samples.py EXAMPLES_FOLDER"""

import sys
from dataclasses import replace
from pathlib import Path

from workbench import open_table, save_table
from workbench.formats.samples import samples
from workbench.locations import resource

for name, sample in samples().items():
    example = Path(sys.argv[1], f"{name}.arff")
    if example.exists():
        data = replace(open_table(example).data, description=sample.header)
        save_table(data, resource("samples", example.name))
        print(name, len(data), len(data.schema))
