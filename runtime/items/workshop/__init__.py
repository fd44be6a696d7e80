"""The benches. An operation gives new holdings and its result, or raises `Refusal`."""
