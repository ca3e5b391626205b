"""How many pupils one machine holds in a lesson: `script/bench lesson`."""
