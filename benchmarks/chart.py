"""The README's chart of headline ratios."""

from matplotlib import rc_context
from matplotlib.figure import Figure


def draw(rows: list[dict], path: str) -> None:
    headlines = {}
    for row in rows:
        if row["headline"]:
            headlines.setdefault(row["headline"], row)  # The first backend is the default one.
    labels = [f"{label}\nv {row['peers'][0][0]}" for label, row in headlines.items()]
    ratios = [row["peers"][0][1] / row["seconds"] for row in headlines.values()]
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    bars = axes.barh(labels, [ratio - 1 for ratio in ratios], left=1, color="#4393c3", log=True)
    axes.bar_label(bars, [f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.1f}×" for ratio in ratios], padding=3)
    axes.set_xlim(1, 2.5 * max(ratios))
    axes.set_xlabel("Times as fast as the peer, on one thread (log scale)")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "pokereval"}):
        figure.savefig(path, metadata={"Date": None})
