"""Makes and verifies 1,000 signatures in one process, which assembles and loads once."""

import argparse
import sys
import time

import ecc19


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--curve", choices=ecc19.CURVES, default="secp256k1")
    parser.add_argument("--engine", choices=["interp", "jit", "rtl"], default="interp")
    parser.add_argument("--count", type=int, default=1000)
    options = parser.parse_args()

    key = ecc19.PrivateKey.generate(options.curve)
    messages = [f"message {number}".encode() for number in range(options.count)]
    with ecc19.Engine(options.engine) as engine:
        public = engine.public_key(key)
        start = time.perf_counter()
        signatures = {message: engine.sign(key, message) for message in messages}
        signed = time.perf_counter()
        valid = sum(engine.verify(public, *pair) for pair in signatures.items())
        verified = time.perf_counter()

    print(f"made {len(signatures)} signatures on {key.curve} in {signed - start:.1f} s")
    print(f"verified {valid} in {verified - signed:.1f} s")
    if valid != options.count:
        sys.exit("some signatures are invalid")


if __name__ == "__main__":
    main()
