"""A training step on one GPU: palmc, JAX and PyTorch, from the same weights and batches."""
