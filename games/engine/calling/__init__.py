"""Version 2 of each game, in which a player calls the total of an addition card as part of the move.

Each wraps its version 1. A released version's file is never edited, so its steps are used here under their
private names.
"""
