"""The contract of the whole service: this is where every layer's types meet."""
