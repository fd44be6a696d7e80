format: 1
kind: room
name: Solar Flare
background: ember
map: |
  #####################################
  ##################.##################
  #################...#################
  ######...########...########...######
  #####.....#####.......#####.....#####
  #####.....##.............##.....#####
  #####............###............#####
  ######.........................######
  ########.##...............##.########
  #######..#.................#..#######
  ######.......##.......##.......######
  ######.......##.......##.......######
  #####...........................#####
  ###......#.................#......###
  #.S......#.................#......E.#
  ###......#.................#......###
  #####...........................#####
  ######.......##.......##.......######
  ######.......##.......##.......######
  #######..#.................#..#######
  ########.##...............##.########
  ######.........................######
  #####............###............#####
  #####.....##.............##.....#####
  #####.....#####.......#####.....#####
  ######...########...########...######
  #################...#################
  ##################.##################
  #####################################
bonuses:
  - {type: shield, at: [18, 5]}
  - {type: repair, at: [18, 23]}
  - {type: repair, at: [29, 14]}
  - {type: overdrive, at: [6, 4]}
monsters:
  ember:
    sprite: drone
    stats: {attack: 7, life: 45, processor: 0, dodge: 0, critical: 0, propulsion: 4, range: 7, precision: 90}
    movement: constant
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 1.1, chance: 100}
  beacon:
    sprite: turret
    stats: {attack: 8, life: 220, processor: 0, dodge: 0, critical: 0, propulsion: 0, range: 11, precision: 90}
    movement: still
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: spread, cooldown: 1.3, chance: 100}
    global_attack: {every: 6, warning: 3, power: 3}
  cinder:
    sprite: bomber
    stats: {attack: 7, life: 90, processor: 0, dodge: 0, critical: 0, propulsion: 2.2, range: 8, precision: 90}
    movement: advance
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: blast, cooldown: 3, chance: 100}
      - {type: laser, cooldown: 2, chance: 60}
  sun:
    sprite: warden
    boss: true
    stats: {attack: 11, life: 1000, processor: 0, dodge: 0, critical: 0, propulsion: 0, range: 13, precision: 90}
    movement: still
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: nova, cooldown: 1.6, chance: 100}
      - {type: cannon, cooldown: 1, chance: 100}
      - {type: blast, cooldown: 5, chance: 60}
    shields:
      - {type: absorb, cooldown: 10, chance: 70}
    global_attack: {every: 8, warning: 2.5, power: 4}
    loot:
      - {id: cinder_maul, kind: gear, tier: 3, count: 1, chance: 20}
      - {id: blastproof_helm, kind: gear, tier: 3, count: 1, chance: 20}
      - {id: elite_scrap_small, kind: material, tier: 1, count: 2, chance: 60}
groups:
  - name: First light
    monsters:
      - {type: beacon, at: [18, 11]}
      - {type: ember, at: [14, 6]}
      - {type: ember, at: [22, 22]}
  - name: Corona
    monsters:
      - {type: beacon, at: [29, 5]}
      - {type: cinder, at: [7, 23]}
      - {type: cinder, at: [29, 23]}
      - {type: cinder, at: [7, 5]}
      - {type: ember, at: [31, 14]}
      - {type: ember, at: [18, 3]}
      - {type: ember, at: [18, 25]}
  - name: The sun wakes
    monsters:
      - {type: sun, at: [18, 14]}
      - {type: ember, at: [11, 11]}
      - {type: ember, at: [25, 11]}
      - {type: ember, at: [11, 17]}
      - {type: ember, at: [25, 17]}
      - {type: cinder, at: [18, 1]}
      - {type: cinder, at: [18, 27]}
