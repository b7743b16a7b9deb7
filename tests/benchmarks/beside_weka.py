"""Time building plus 10-fold cross-validation, here and in Weka, one after the other.

    beside_weka.py WEKA_JAR_FOLDER FILE.arff SCHEME...

Starting up and reading the file are left out on both sides: Weka's time is the sum that it prints,
and ours is taken after a small run has loaded the compiled code.
"""

import re
import subprocess
import sys
import time

from workbench import Scheme, TrainingSet, classify, open_table
from workbench.plugins.progress import available_threads


def ours(data, scheme):
    classify(data.take(slice(0, None, max(1, len(data) // 200))), scheme, TrainingSet())
    start = time.perf_counter()
    accuracy = classify(data, scheme).metrics.accuracy
    return time.perf_counter() - start, accuracy


def wekas(jars, file, text):
    name, *flags = text.split()
    java = ["java", "-Xmx8g", "--add-opens", "java.base/java.lang=ALL-UNNAMED", "-cp", f"{jars}/*"]
    slots = ["-num-slots", str(available_threads())] if name in ("RandomForest", "Bagging") else []
    command = [*java, Scheme.parse(name).name, "-t", file, "-v", *slots, *flags]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    seconds = re.findall(r"Time taken to (?:build model|perform cross-validation): ([\d.]+)", report)
    assert len(seconds) == 2, report
    return sum(map(float, seconds)), float(
        re.search(r"Correctly Classified Instances +\S+ +(\S+)", report)[1]
    )


if __name__ == "__main__":
    jars, file, *schemes = sys.argv[1:]
    data = open_table(file).data
    print(
        "| Scheme | Instances | Weka | Workbench | Ratio | Weka's accuracy | Ours |\n|---|---|---|---|---|---|---|"
    )
    for text in schemes:
        (their_time, their_accuracy), (our_time, our_accuracy) = wekas(jars, file, text), ours(data, text)
        times = f"{their_time:.1f} s | {our_time:.1f} s | {their_time / our_time:.1f}×"
        print(
            f"| {text} | {len(data):,} | {times} | {their_accuracy:.3f}% | {our_accuracy:.3f}% |", flush=True
        )
