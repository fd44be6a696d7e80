"""Speed, beside a peer or a baseline. `docs/performance.md` has the method and figures."""
