"""What the suite in test_every_game.py needs to know of each game. Each module here gives:

VARIANTS: (deck or a function that writes one, house rules, players).
conceivable(state): many more moves than are legal.
census(state): the copies of each dealt card, wherever they are.
disguise(state, viewer, chance): changes what the viewer may not know, in place.
lines_for(event, names): how a real table would tell the referee of an event.
census_in_a_round(state), if an imagined world leaves out cards that only a later round needs.
sameness(state, move), if some legal moves are offered as one.
"""
