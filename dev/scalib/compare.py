"""Compares the t that `ecc19 leakage --save FOLDER` wrote with SCALib's, on the same traces."""

import sys
from pathlib import Path

import numpy as np
from scalib.metrics import Ttest


def main(folder: Path) -> None:
    traces, groups, ours = (np.load(folder / f"{name}.npy") for name in ("traces", "groups", "t"))
    for number in range(2):
        is_member = groups[:, 0] == number
        samples, labels = traces[is_member].astype(np.int16), groups[is_member, 1].astype(np.uint16)
        test = Ttest(d=1)
        test.fit_u(np.ascontiguousarray(samples), labels)
        # SCALib divides a variance by n, where Welch's test has n - 1. The groups are of one size.
        size = len(labels) / 2
        theirs = test.get_ttest()[0] * np.sqrt((size - 1) / size)

        varies = samples[labels == 0].var(axis=0) + samples[labels == 1].var(axis=0) > 0
        difference = np.abs(ours[varies, number] - theirs[varies]).max()
        greatest = np.abs(theirs[varies]).max()
        print(f"set {number}: {varies.sum()} points, |t| up to {greatest:.1f}")
        print(f"  the two differ by at most {difference:.1e}")
        if not (difference < 1e-6 * greatest and greatest > 4.5):
            sys.exit("the two statistics differ")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
