"""PaLM's training step in hand-sharded JAX, tuned for the CPU: what palmc is timed against."""
