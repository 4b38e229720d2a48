"""Public test files beside their reference pictures."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from corpus import BUILD, DATA, comparison, keep_pair, load, render

KNOWN_FAILURES = Path(__file__).with_name("known-failures.txt")


def test_the_suite_cases_that_pass_are_those_pinned(tmp_path):
    count_bad, most = comparison()
    cases = [line.split("\t") for line in (DATA / "svg-suite/cases.tsv").read_text().splitlines()[1:]]

    def passes(case):
        file = DATA / "svg-suite" / case[0]
        reference = load(file.with_suffix(".png"))
        ours = render(file, reference.shape[1], tmp_path)
        bad = count_bad(ours, reference)
        if bad > most and case[1] == "pass":
            print(case[0], bad)
            keep_pair(case[0], ours, reference)
        return bad <= most

    with ThreadPoolExecutor(2) as pool:
        failing = [name for (name, _), passed in zip(cases, pool.map(passes, cases)) if not passed]
    theirs = sum(verdict == "pass" for _, verdict in cases)
    print(f"Deckle passes {len(cases) - len(failing)} of {len(cases)}, and librsvg {theirs}")
    (BUILD / KNOWN_FAILURES.name).write_text("".join(name + "\n" for name in failing))
    assert failing == KNOWN_FAILURES.read_text().splitlines()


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
