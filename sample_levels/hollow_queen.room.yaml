format: 1
kind: room
name: The Hollow Queen
background: void
map: |
  ################################################
  ############.....##############...##############
  ###########.......############.....#############
  ###########.......############.....#############
  ##########.........#######.............#########
  #########.....#.........................########
  ########.................................#######
  #######........................###.......#######
  #######...........#####...................######
  #######...##.....#####.....................#####
  #######...############....##.........##....#####
  ####......###########.....##.........##.....####
  ###.......###########.......................####
  ###.......##########.........................###
  ##.....................#.................#.....#
  #..S...................#.................#....E#
  ##.....................#.................#.....#
  ###.......##########.........................###
  ###.......###########.......................####
  ####......###########.....##.........##.....####
  #######...############....##.........##....#####
  #######...##.....#####.....................#####
  #######...........#####...................######
  #######........................###.......#######
  ########.................................#######
  #########.....#.........................########
  ##########.........#######.............#########
  ###########.......############.....#############
  ###########.......############.....#############
  ############.....##############...##############
  ################################################
bonuses:
  - {type: shield, at: [15, 15]}
  - {type: repair, at: [22, 6]}
  - {type: repair, at: [32, 27]}
  - {type: overdrive, at: [32, 3]}
  - {type: recharge, at: [43, 15]}
  - {type: haste, at: [12, 27]}
  - {type: repair, at: [39, 15]}
monsters:
  larva:
    sprite: mite
    stats: {attack: 4, life: 2, processor: 0, dodge: 0, critical: 0, propulsion: 4, range: 1.5, precision: 90}
    movement: adjacent
    attack_mode: direct
    life_rule: one_per_hit
    weapons:
      - {type: laser, cooldown: 0.8, chance: 100}
  worker:
    sprite: wasp
    stats: {attack: 6, life: 40, processor: 0, dodge: 10, critical: 0, propulsion: 4.5, range: 7, precision: 90}
    movement: constant
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 1.4, chance: 100}
  nest:
    sprite: spore
    stats: {attack: 7, life: 200, processor: 0, dodge: 0, critical: 0, propulsion: 0, range: 10, precision: 90}
    movement: still
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: nova, cooldown: 2.2, chance: 100}
    children: {type: larva, every: 2.5, limit: 3, total: 8}
  consort:
    sprite: leviathan
    stats: {attack: 6, life: 220, processor: 0, dodge: 0, critical: 10, propulsion: 2.2, range: 9, precision: 90}
    movement: advance
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: spread, cooldown: 1.5, chance: 100}
      - {type: laser, cooldown: 3, chance: 50}
    shields:
      - {type: reflect, cooldown: 6, chance: 70}
      - {type: absorb, cooldown: 9, chance: 100}
  queen:
    sprite: queen
    boss: true
    stats: {attack: 8, life: 1100, processor: 20, dodge: 0, critical: 0, propulsion: 1.4, range: 11, precision: 90}
    movement: advance
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: nova, cooldown: 2.2, chance: 100}
      - {type: spread, cooldown: 1.6, chance: 100}
      - {type: blast, cooldown: 5, chance: 70}
    shields:
      - {type: absorb, cooldown: 14, chance: 50}
      - {type: reflect, cooldown: 9, chance: 60}
    global_attack: {every: 15, warning: 3, power: 4}
    poison: {every: 8, aim: target, radius: 2, duration: 6, power: 2}
    children: {type: worker, every: 7, limit: 2, total: 0}
    loot:
      - {id: withered_blade, kind: gear, tier: 4, count: 1, chance: 25}
      - {id: riftscale_cuirass, kind: gear, tier: 4, count: 1, chance: 15}
      - {id: lucky_ticket, kind: material, tier: 1, count: 1, chance: 30}
groups:
  - name: The nurseries
    monsters:
      - {type: nest, at: [16, 3]}
      - {type: nest, at: [16, 27]}
      - {type: worker, at: [20, 15]}
      - {type: worker, at: [25, 6]}
      - {type: worker, at: [25, 24]}
  - name: Royal guard
    monsters:
      - {type: consort, at: [32, 10]}
      - {type: consort, at: [32, 20]}
      - {type: worker, at: [32, 2]}
      - {type: worker, at: [32, 28]}
      - {type: worker, at: [44, 15]}
  - name: Her Majesty
    monsters:
      - {type: queen, at: [32, 15]}
      - {type: larva, at: [29, 13]}
      - {type: larva, at: [35, 13]}
      - {type: larva, at: [29, 17]}
      - {type: larva, at: [35, 17]}
