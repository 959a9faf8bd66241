"""Memory and set-up time, each measured in a fresh process. Memory is read from Linux's /proc."""

import subprocess
import sys
from collections.abc import Iterator

PROBE = """
import ctypes, gc, time
import numpy as np
import pokereval as pe

def megabytes(key):
    return int(next(line for line in open("/proc/self/status") if line.startswith(key)).split()[1]) / 1024

def settle():
    gc.collect()
    getattr(ctypes.CDLL(None), "malloc_trim", int)(0)

{before}
settle()
open("/proc/self/clear_refs", "w").write("5")
resident, start = megabytes("VmRSS"), time.perf_counter()
{work}
seconds, peak = time.perf_counter() - start, megabytes("VmHWM") - resident
settle()
print(seconds, megabytes("VmRSS") - resident, peak)
"""
SPECIALS = "tigers dogs skeet blaze four-flush skip-straight round-the-corner"
SAMPLE = "pe.equity(['AhKh', 'random'], method='sample', samples={})"
SIX_CARDS = "pe.equity(['AA', 'KK'], '2c 7d 9h Js', game='omaha'); pe.game('omaha-6')"
SIX_CARD_PARTS = "AA,KK$ds,QQ$ds,AKQJ-T987:xxyy,AxKx[Q-T],RROO:[T+][T+],JT98-$ss,K!RRR,AsKh,A$op"
# Each probe has a name, the code to run first, and the code to measure.
PROBES = [
    (
        "Tables for high and all Omahas",
        "pe.game('holdem'); hands = pe.Deck(seed=1).deal_many(50_000, 7).tolist()",
        "games = [pe.game(n) for n in ('omaha', 'omaha-5', 'omaha-6')]; all(map(pe.evaluate, hands))",
    ),
    ("A new ranking: razz", "pe.ranking", "kept = pe.ranking('razz')"),
    (
        "A new ranking: every special hand and the bug",
        "pe.ranking",
        f"kept = pe.ranking('high', specials='{SPECIALS}'.split(), jokers=1, bug=True)",
    ),
    ("frequencies(7), high", "high = pe.ranking('high'); high.describe(256)", "high.frequencies(7)"),
    ("frequencies(7), one-eyed cards wild", "wild = pe.ranking('high', wild='one-eyed')", "wild.frequencies(7)"),
    ("frequencies(7), deuce-to-seven", "low = pe.ranking('2-7')", "low.frequencies(7)"),
    (
        "A batch of 10M hands, beyond its output",
        "rows = pe.Deck(seed=1).deal_many(10**7, 7); out = np.ones(10**7, np.uint16); pe.evaluate_many(rows[:999])",
        "pe.evaluate_many(rows, out=out)",
    ),
    ("100M samples", SAMPLE.format(10**6), SAMPLE.format(10**8)),
    (
        "A flop's Board, and its histogram",
        "pe.Board('2c 3c 4c 5c 6c').histogram()",
        "kept = pe.Board('2h 7d 9c'); kept.histogram()",
    ),
    ("Board().matrix(), with its 7 MB result", "pe.Board", "kept = pe.Board().matrix()"),
    ("Board().histogram(), before the flop", "pe.Board", "kept = pe.Board().histogram()"),
    (
        "equity_many on 1M rivers, with its 8 MB result",
        "rows = pe.Deck(seed=1).deal_many(10**6, 7); pe.equity_many(rows[:9, :2], rows[:9, 2:])",
        "kept = pe.equity_many(rows[:, :2], rows[:, 2:])",
    ),
    ("Reading a six-card range of ten parts", SIX_CARDS, f"kept = pe.Range('{SIX_CARD_PARTS}', 'omaha-6')"),
    ("The same, with weights on all 20M hands", SIX_CARDS, f"kept = pe.Range('*@10,{SIX_CARD_PARTS}@50', 'omaha-6')"),
    ("1M samples of six-card AA v *!AA", SIX_CARDS, "pe.equity(['AA', '*!AA'], game='omaha-6', seed=1)"),
    ("Simulating 20,000 deals", "holdem = pe.game('holdem'); holdem.simulate(6, 500)", "holdem.simulate(6, 20_000)"),
]


def footprints() -> Iterator[tuple[str, float, float, float]]:
    """Yields each probe's name, its seconds, the megabytes that it keeps and the megabytes at its peak."""
    for name, before, work in PROBES if sys.platform == "linux" else ():
        code = PROBE.format(before=before, work=work)
        seconds, kept, peak = map(float, subprocess.check_output([sys.executable, "-c", code], text=True).split())
        yield name, seconds, max(0, kept), max(0, peak)
