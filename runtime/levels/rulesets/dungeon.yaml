# The standard dungeon rules. Copy this file to make your own; keys that you leave out keep
# the values below. Distances are cells, times are seconds, chances and shares are percent.
# "Given" marks a number from the game's description. All others are Roomwright's own.
format: 1
kind: ruleset
mode: dungeon
name: Standard

test:
  round: 1
  time_limit: 480          # given: eight minutes

rounds:
  growth: 1.2              # given: multiplies attack and life each round
  fragile_life_cap: 3      # the most that `life: 1` and `one_per_hit` are multiplied by

arrival:
  protection: 3            # players take no damage at first
  announcement: 1          # each group is shown before it acts

combat:
  least_chance: 5          # a shot that reaches its target lands at least this often
  critical_multiplier: 2
  riposte_window: 2        # how long a riposte monster answers a hit
  pool_warning: 1
  pool_pulse: 0.5          # a pool hurts this often
  top_speed: 18            # cells per second; more propulsion than this is wasted
  monster_radius: 0.4      # what a shot has to touch
  boss_radius: 0.9
  ship_radius: 0.3

weapons:
  laser: {delivery: beam, power: 1}
  cannon: {delivery: projectile, power: 2, speed: 7, radius: 0.15}
  spread: {delivery: projectile, power: 1.5, speed: 6, radius: 0.12, count: 3, arc: 18}
  nova: {delivery: projectile, power: 1.5, speed: 4, radius: 0.12, count: 12, arc: 30}
  blast: {delivery: blast, power: 4, radius: 1.8, warning: 1.2}
  pulse: {delivery: projectile, power: 1, speed: 18, radius: 0.15}
  scatter: {delivery: projectile, power: 1.2, speed: 15, radius: 0.15, count: 5, arc: 7}

shields:
  absorb: {duration: 2, absorbs: 40}      # percent of the bearer's full life
  reflect: {duration: 1.5, returns: 50}   # percent of each shot's damage, sent back

bonuses:
  repair: 40               # percent of full life
  shield: 40               # percent of full life, kept until it is used up
  overdrive: {duration: 8, factor: 2}     # damage
  haste: {duration: 8, factor: 1.5}       # speed

ship:                      # the standard test ship
  stats: {attack: 10, life: 100, processor: 0, dodge: 5, critical: 5, propulsion: 5, range: 8, precision: 100}
  primary: {type: pulse, cooldown: 0.25}
  secondary: {type: scatter, cooldown: 3}
  shield: {type: absorb, cooldown: 8}
  dash: {distance: 3, duration: 0.2, cooldown: 2.5}

rating:                    # the verdict on bots' results; changing these voids no proof
  least_expert_clears: 60  # too hard if the expert bot clears fewer percent of its runs
  easy_novice_clears: 95   # too easy if the novice bot clears this many...
  easy_novice_toll: 20     # ...and a run costs it less than this percent of its life
