"""A game in progress: who may see it, its moves, its clocks and its log."""
