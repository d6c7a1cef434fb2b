"""Benchmarks print Markdown rows, ready for docs/figures.md."""


def heading():
    print("\n| Measure | Ours | Yardstick | Ratio | Target | |\n|---|---|---|---|---|---|", flush=True)


def row(measure, ours, yardstick, figure, unit, *, least=None, most=None):
    target, verdict = "", ""
    if least is not None:
        target, verdict = f"at least {least}{unit}", "met" if figure >= least else "missed"
    if most is not None:
        target, verdict = f"at most {most}{unit}", "met" if figure <= most else "missed"
    print(f"| {measure} | {ours} | {yardstick} | {figure:.2f}{unit} | {target} | {verdict} |", flush=True)


def ms(seconds):
    return f"{seconds * 1000:.2f} ms"
