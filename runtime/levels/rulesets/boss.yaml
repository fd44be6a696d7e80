# The standard rules of boss fights, on top of the dungeon rules. All are given by the games'
# descriptions, except where marked as ours.
format: 1
kind: ruleset
mode: boss
name: Standard

waves:                     # what 1 life and 1 damage are worth in a boss that has a `wave`
  life_per_level: 1.6      # life is level x 1.6 - 1
  life_less: 1
  levels_per_damage: 2.5   # damage is level / 2.5 rounded down, and at least 1

echo_growth: 1.5           # for each tribute

rewards:
  ranks: [100, 70, 50, 30] # percent, by rank of damage; the last holds for all further ranks
  least_share: 5           # percent of all damage, below which a player gets nothing

essences:                  # the three families are given; the ids are ours
  - {id: greater_arthropod_essence, family: arthropod}
  - {id: greater_explosive_essence, family: explosive}
  - {id: greater_infernal_essence, family: infernal}

reaction: 0.5              # ours: seconds before a player starts to leave a warning
