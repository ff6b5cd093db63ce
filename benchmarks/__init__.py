"""Speed, shown beside its targets. Run `python -m benchmarks [TOPIC...]` from the repository."""
