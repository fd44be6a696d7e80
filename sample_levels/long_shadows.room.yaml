format: 1
kind: room
name: Long Shadows
background: dusk
map: |
  ###############################################
  ##############################........#########
  ###########################..............######
  ########################..........#........####
  ####.#################............#.........###
  ##.....#############....##........#.........###
  #.........#######.......##...................##
  #.............................##..............#
  #...............##............##......##......#
  #.S.....#.......##....................##....E.#
  #.......#.............#.......................#
  #.......#.............#.......................#
  ##....................#.......#######.........#
  ###..........##............#############.....##
  ####.........##..........#################.####
  ####...................########################
  #######.............###########################
  #########.........#############################
  ###############################################
bonuses:
  - {type: shield, at: [12, 8]}
  - {type: repair, at: [23, 13]}
  - {type: recharge, at: [33, 2]}
  - {type: repair, at: [40, 12]}
monsters:
  sniper:
    sprite: sniper
    stats: {attack: 6, life: 60, processor: 0, dodge: 0, critical: 25, propulsion: 3, range: 11, precision: 100}
    movement: retreat
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: laser, cooldown: 2.4, chance: 80}
  bomber:
    sprite: bomber
    stats: {attack: 8, life: 110, processor: 0, dodge: 0, critical: 0, propulsion: 1.8, range: 9, precision: 90}
    movement: advance
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: blast, cooldown: 2.6, chance: 100}
      - {type: cannon, cooldown: 1.5, chance: 100}
  stalker:
    sprite: hunter
    stats: {attack: 6, life: 50, processor: 0, dodge: 25, critical: 0, propulsion: 4.2, range: 5, precision: 90}
    movement: adjacent
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: spread, cooldown: 1.4, chance: 100}
groups:
  - name: Eyes on the ridge
    monsters:
      - {type: sniper, at: [15, 11]}
      - {type: sniper, at: [20, 13]}
      - {type: sniper, at: [27, 4]}
  - name: Barrage
    monsters:
      - {type: bomber, at: [11, 14]}
      - {type: bomber, at: [33, 9]}
      - {type: bomber, at: [36, 5]}
      - {type: stalker, at: [6, 12]}
      - {type: stalker, at: [41, 7]}
      - {type: stalker, at: [41, 10]}
      - {type: sniper, at: [28, 9]}
  - name: Last light
    monsters:
      - {type: sniper, at: [10, 9]}
      - {type: sniper, at: [36, 3]}
      - {type: sniper, at: [43, 11]}
      - {type: bomber, at: [19, 12]}
      - {type: bomber, at: [32, 4]}
      - {type: stalker, at: [5, 7]}
      - {type: stalker, at: [13, 16]}
      - {type: stalker, at: [43, 6]}
      - {type: stalker, at: [26, 11]}
