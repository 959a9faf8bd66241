"""Sorts all 1,286,792 classes of hole cards and flop into buckets, by how their equity may turn out.

The result is an array with the bucket of each index of `pe.Indexer([2, 3])`. It needs scikit-learn.
"""

import argparse
import os
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
from rich.progress import track

import pokereval as pe

FLOPS, HANDS = pe.Indexer([3]), pe.Indexer([2, 3])
BINS, FITTED_HANDS = 50, 200_000


def describe_flop(number: int) -> tuple[np.ndarray, np.ndarray]:
    """Returns the indices of the hands on one flop, and the cumulative equity histogram of each.

    Between cumulative histograms, plain distance is close to the earth mover's distance, so k-means can use it.
    """
    flop = FLOPS.cards(number)
    board = pe.Board(flop)
    live = np.flatnonzero(board.values)
    deals = np.hstack([pe.COMBOS[live], np.tile(flop, (len(live), 1))])
    indices, firsts = np.unique(HANDS.index_many(deals), return_index=True)
    return indices, board.histogram(BINS)[live[firsts]].cumsum(axis=1).astype(np.float16)


def find_buckets(executor: Executor, flops: int = FLOPS.size, buckets: int = 200) -> np.ndarray:
    """Returns the bucket of each index, or -1 for a hand on a flop that is left out.

    Any executor will do, such as Dask's `client.get_executor()`.
    """
    from sklearn.cluster import MiniBatchKMeans

    curves, is_done = np.zeros((HANDS.size, BINS), np.float16), np.zeros(HANDS.size, bool)
    for indices, found in track(executor.map(describe_flop, range(flops)), "Flops", flops):
        curves[indices], is_done[indices] = found, True
    done = np.flatnonzero(is_done)
    deals = HANDS.counts(done)  # A class is drawn as often as it would be dealt.
    drawn = np.random.default_rng(1).choice(done, min(len(done), FITTED_HANDS), p=deals / deals.sum())
    model = MiniBatchKMeans(buckets, batch_size=4096, random_state=1).fit(curves[drawn].astype(np.float32))
    labels = np.full(HANDS.size, -1, np.int16)
    for part in np.array_split(done, 20):
        labels[part] = model.predict(curves[part].astype(np.float32))
    return labels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flops", type=int, default=FLOPS.size, help="use only this many flops, for a quick try")
    parser.add_argument("--buckets", type=int, default=200)
    parser.add_argument("--processes", action="store_true", help="use processes instead of threads")
    parser.add_argument("--output", default="flop_buckets.npy")
    arguments = parser.parse_args()
    with (ProcessPoolExecutor if arguments.processes else ThreadPoolExecutor)(os.cpu_count()) as executor:
        labels = find_buckets(executor, arguments.flops, arguments.buckets)
    np.save(arguments.output, labels)
    print(f"Wrote the buckets of {np.count_nonzero(labels >= 0):,} classes to {arguments.output}")


if __name__ == "__main__":
    main()
