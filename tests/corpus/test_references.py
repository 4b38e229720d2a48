"""Public test files beside their reference pictures."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from corpus import DATA, comparison, keep_pair, load, render

KNOWN_FAILURES = Path(__file__).with_name("known-failures.txt")


def test_the_suite_cases_that_pass_are_those_pinned(tmp_path):
    count_bad, most = comparison()
    more = DATA / "svg-suite-more"
    cases = [("svg-suite", "svg-suite/" + line.split("\t")[0])
             for line in (DATA / "svg-suite/cases.tsv").read_text().splitlines()[1:]]
    cases += [(name.split("/")[0] if name.startswith(("text/", "filters/")) else "the rest",
               "svg-suite-more/tests/" + name) for name in (more / "cases.txt").read_text().splitlines()]

    def passes(case):
        reference = load((DATA / case[1]).with_suffix(".png"))
        ours = render(DATA / case[1], reference.shape[1], tmp_path, fonts=more / "fonts.conf")
        passed = count_bad(ours, reference) <= most
        if not passed:
            keep_pair(case[1], ours, reference)
        return passed

    with ThreadPoolExecutor(2) as pool:
        verdicts = list(pool.map(passes, cases))
    for kind in dict(cases):
        own = [passed for case, passed in zip(cases, verdicts) if case[0] == kind]
        print(f"{kind}: {sum(own)} of {len(own)}")
    failing = [name for (_, name), passed in zip(cases, verdicts) if not passed]
    pinned = [line for line in KNOWN_FAILURES.read_text().splitlines() if line and not line.startswith("#")]
    assert sorted(set(failing) ^ set(pinned)) == []


def test_mesh_gradients_match_their_references(tmp_path):
    count_bad, most = comparison()
    counts = []
    for file in sorted((DATA / "mesh-gradients").glob("*.svg")):
        reference = load(file.with_name(file.stem + "-ref.png"))
        ours = render(file, reference.shape[1], tmp_path)
        counts.append(count_bad(ours, reference))
        keep_pair(file.stem, ours, reference)
    print("mesh gradients' bad pixels:", counts)
    assert len(counts) == 5 and max(counts) <= most
