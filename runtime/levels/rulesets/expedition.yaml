# The standard rules of rewarded dungeon runs, on top of the dungeon rules, which hold the growth
# of x1.2 and the protection. Copy this file to make your own; keys that you leave out keep the
# values below. Distances are cells, times are seconds, chances and shares are percent.
# The game's description gives these rules but none of their numbers: all are Roomwright's own.
format: 1
kind: ruleset
mode: expedition
name: Standard

portal:
  life: 900
  rates: {crystal: 1, plutonium: 2, deuterium: 4, iridium: 8}   # life for one unit
  per_hit: 5               # the most units of each resource that one hit converts
  cooldown: 10             # from the start of a run

supplies:
  starting: 300            # of each resource, until a player's first run
  daily: 180               # of each, topped up until the day's first run
  relief: true             # crystal makes up whatever a player lacks to fill the portal

lobby:
  capacity: 4

transition:
  duration: 3              # nothing can hurt the party meanwhile
  repair: 50               # percent of full life that the living get back
  revival: 50              # percent of full life with which the dead return; 0 for never

room:
  time_limit: 480
  support:
    radius: 4              # allies this near get each bonus too...
    shield: 50             # ...and this share of a raised shield
  drops:
    reach: 1.2             # from which a ship takes what lies on the floor
    lifetime: 45
    most_monsters: 80      # in one room; later deaths leave nothing
    most_children: 10      # of those, children and minions
    most_bosses: 3         # later ones count as ordinary monsters
    monster:
      experience: 6        # times the round, shared among the living
      coins: {chance: 25, amount: 5}
      gems: {chance: 6, amount: 1}
      recruits: {chance: 3, amount: 1}
      resources: {chance: 35, amount: 20}    # of one of the four
      item: 4              # the chance of one
    boss:
      experience: 60
      coins: {chance: 100, amount: 25}
      gems: {chance: 100, amount: 10}
      recruits: {chance: 50, amount: 1}
      resources: {chance: 100, amount: 40}
      item: 20             # besides its chest, which holds its loot table or else one item
  reserved:                # round N gives base + N x per_round
    lifetime: 20
    experience: {base: 25, per_round: 25}
    coins: {base: 40, per_round: 40}
    gems: {base: 1, per_round: 1}

items:
  first_level: 5           # of an item that drops in round 1
  levels_per_round: 5
  most_per_line: 20        # that one line of a boss's loot table can give

weekend:
  days: [saturday, sunday]
  factors: {experience: 2, coins: 2, gems: 2}   # of the reserved pickups

streak:
  coins: 25                # for the day's first run, times the days in a row...
  longest: 7               # ...counting no more than these

levels:
  first: 100               # experience from level 1 to level 2
  step: 50                 # each later level costs this much more than the one before
  highest: 100
