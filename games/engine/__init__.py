"""The rules of the card games, as plain Python: immutable states, with time and chance as arguments.

The three games of the box are registered here, so that the engine plays them without the service.
"""

from games.engine import kinds, memory, quick, war

kinds.register(memory.GAME_TYPE)
kinds.register(war.GAME_TYPE)
kinds.register(quick.GAME_TYPE)
