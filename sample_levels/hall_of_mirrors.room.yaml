format: 1
kind: room
name: Hall of Mirrors
background: frost
map: |
  ###############################
  ##############...##############
  ############.......############
  ##########...........##########
  ########......###......########
  ######...................######
  ####.....#...........#.....####
  ##......##...........##......##
  #.............................#
  #...........#.....#...........#
  #.S.........#.....#.........E.#
  #...........#.....#...........#
  #.............................#
  ##......##...........##......##
  ####.....#...........#.....####
  ######...................######
  ########......###......########
  ##########...........##########
  ############.......############
  ##############...##############
  ###############################
bonuses:
  - {type: shield, at: [15, 3]}
  - {type: repair, at: [15, 17]}
monsters:
  prism:
    sprite: prism
    stats: {attack: 6, life: 110, processor: 0, dodge: 0, critical: 0, propulsion: 0, range: 10, precision: 90}
    movement: still
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: spread, cooldown: 1.3, chance: 100}
    shields:
      - {type: reflect, cooldown: 4, chance: 100}
  echo:
    sprite: orb
    stats: {attack: 6, life: 90, processor: 0, dodge: 0, critical: 0, propulsion: 1.5, range: 10, precision: 90}
    movement: random
    attack_mode: riposte
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 0.7, chance: 100}
      - {type: laser, cooldown: 2, chance: 75}
  shard:
    sprite: mite
    stats: {attack: 5, life: 5, processor: 0, dodge: 0, critical: 0, propulsion: 4, range: 8, precision: 90}
    movement: straight
    attack_mode: direct
    life_rule: one_per_hit
    weapons:
      - {type: cannon, cooldown: 1.1, chance: 100}
groups:
  - name: Reflections
    monsters:
      - {type: prism, at: [15, 6]}
      - {type: prism, at: [15, 14]}
  - name: Echoes
    monsters:
      - {type: echo, at: [15, 2]}
      - {type: echo, at: [15, 18]}
      - {type: echo, at: [22, 10]}
  - name: Shattered glass
    monsters:
      - {type: shard, at: [8, 5]}
      - {type: shard, at: [22, 5]}
      - {type: shard, at: [8, 15]}
      - {type: shard, at: [22, 15]}
      - {type: prism, at: [15, 10]}
      - {type: prism, at: [25, 10]}
      - {type: echo, at: [20, 10]}
