format: 1
kind: room
name: Spore Garden
background: toxic
map: |
  #####################################
  ########.....##############.....#####
  ######.........##########.........###
  ####.............#######...........##
  ####.............######..........E..#
  ###......##.......#####......##.....#
  ###......###.......####.....###.....#
  ###........#.......###..............#
  ####................................#
  ####...............................##
  #####.............................###
  #####.....................#......####
  ####.....###...............##....####
  ###.......##......###......##....####
  ##.........#......###......#.....####
  #.................###..............##
  #..................................##
  #...................................#
  #.............................##....#
  #...S...............................#
  ##.........######.....####.........##
  ###.......################.........##
  ####.....###################.....####
  #####################################
bonuses:
  - {type: repair, at: [10, 3]}
  - {type: haste, at: [11, 18]}
  - {type: repair, at: [32, 20]}
monsters:
  puffball:
    sprite: spore
    stats: {attack: 6, life: 80, processor: 0, dodge: 0, critical: 0, propulsion: 2, range: 7, precision: 90}
    movement: random
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: nova, cooldown: 3.5, chance: 70}
    poison: {every: 2.5, aim: self, radius: 1.5, duration: 7, power: 2}
  spitter:
    sprite: crab
    stats: {attack: 6, life: 90, processor: 0, dodge: 0, critical: 0, propulsion: 2, range: 8, precision: 90}
    movement: advance
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: spread, cooldown: 1.8, chance: 100}
    poison: {every: 4, aim: target, radius: 1.8, duration: 5, power: 2.5}
  tick:
    sprite: mite
    stats: {attack: 5, life: 25, processor: 0, dodge: 0, critical: 0, propulsion: 4.5, range: 1.5, precision: 90}
    movement: adjacent
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: laser, cooldown: 0.7, chance: 100}
groups:
  - name: Puffballs
    monsters:
      - {type: puffball, at: [7, 6]}
      - {type: puffball, at: [13, 4]}
      - {type: puffball, at: [16, 16]}
      - {type: puffball, at: [21, 11]}
  - name: Ticks in the moss
    monsters:
      - {type: tick, at: [5, 15]}
      - {type: tick, at: [7, 20]}
      - {type: tick, at: [27, 3]}
      - {type: tick, at: [33, 8]}
      - {type: tick, at: [33, 19]}
      - {type: tick, at: [28, 20]}
      - {type: spitter, at: [13, 8]}
      - {type: spitter, at: [23, 15]}
  - name: Full bloom
    monsters:
      - {type: puffball, at: [17, 11]}
      - {type: puffball, at: [21, 17]}
      - {type: puffball, at: [31, 8]}
      - {type: spitter, at: [26, 6]}
      - {type: spitter, at: [30, 16]}
      - {type: spitter, at: [7, 9]}
      - {type: tick, at: [10, 2]}
      - {type: tick, at: [3, 16]}
      - {type: tick, at: [19, 19]}
      - {type: tick, at: [34, 17]}
      - {type: tick, at: [30, 2]}
