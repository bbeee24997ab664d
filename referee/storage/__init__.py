"""Writing files. Every write passes `guard`, which decides what may be replaced; `atomic` then replaces it."""
