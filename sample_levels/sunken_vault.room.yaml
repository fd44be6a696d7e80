format: 1
kind: room
name: Sunken Vault
background: dusk
map: |
  ##################################
  ##################################
  ####################...#####....##
  ###....############.....###.....##
  ##.....############......##.....##
  ###...########..####.....###....##
  ##....#######....####.....#.....##
  ##................###...........##
  ##..............................##
  #....######.......#.......##.....#
  #.S..#####........#.......##...E.#
  #.....####...##..................#
  #.......##...##..................#
  ##.......#...........#...........#
  ###.................###...##....##
  ###.................###...##...###
  #####................##........###
  ###############...............####
  ################.............#####
  #################..###...#########
  ##################################
bonuses:
  - {type: repair, at: [4, 4]}
  - {type: repair, at: [24, 18]}
  - {type: shield, at: [21, 3]}
  - {type: haste, at: [9, 15]}
monsters:
  crab:
    sprite: crab
    stats: {attack: 3, life: 80, processor: 0, dodge: 0, critical: 0, propulsion: 2, range: 6, precision: 90}
    movement: horizontal
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: spread, cooldown: 2, chance: 100}
    shields:
      - {type: absorb, cooldown: 7, chance: 100}
  hunter:
    sprite: hunter
    stats: {attack: 3, life: 50, processor: 0, dodge: 20, critical: 0, propulsion: 4.5, range: 6, precision: 90}
    movement: constant
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 1.2, chance: 100}
  manta:
    sprite: manta
    stats: {attack: 3, life: 60, processor: 0, dodge: 0, critical: 0, propulsion: 3, range: 6, precision: 90}
    movement: straight
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: spread, cooldown: 2, chance: 100}
  sniper:
    sprite: sniper
    stats: {attack: 6, life: 30, processor: 0, dodge: 0, critical: 20, propulsion: 2.5, range: 11, precision: 90}
    movement: retreat
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: laser, cooldown: 4, chance: 100}
  bomber:
    sprite: bomber
    stats: {attack: 4, life: 70, processor: 0, dodge: 0, critical: 0, propulsion: 1.5, range: 8, precision: 90}
    movement: advance
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: blast, cooldown: 2.5, chance: 100}
  leviathan:
    sprite: leviathan
    boss: true
    stats: {attack: 4, life: 700, processor: 0, dodge: 0, critical: 0, propulsion: 2, range: 8, precision: 90}
    movement: constant
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: blast, cooldown: 4, chance: 100}
      - {type: spread, cooldown: 2.5, chance: 100}
    shields:
      - {type: reflect, cooldown: 9, chance: 100}
    poison: {every: 2, aim: self, radius: 1.2, duration: 5, power: 2}
    loot:
      - {id: chitin_greaves, kind: gear, tier: 2, count: 1, chance: 20}
      - {id: elite_scrap_tiny, kind: material, tier: 1, count: 2, chance: 60}
  turret:
    sprite: turret
    stats: {attack: 4, life: 60, processor: 0, dodge: 0, critical: 0, propulsion: 0, range: 8, precision: 90}
    movement: still
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 1.5, chance: 100}
groups:
  - name: Lookouts
    monsters:
      - {type: crab, at: [12, 15]}
      - {type: hunter, at: [15, 8]}
      - {type: hunter, at: [17, 14]}
  - name: The tide
    monsters:
      - {type: manta, at: [23, 7]}
      - {type: sniper, at: [29, 4]}
      - {type: sniper, at: [21, 4]}
      - {type: bomber, at: [18, 18]}
  - name: The keeper
    monsters:
      - {type: leviathan, at: [24, 11]}
      - {type: turret, at: [29, 14]}
