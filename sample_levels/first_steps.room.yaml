format: 1
kind: room
name: First Steps
background: nebula
map: |
  #####################
  ####.............####
  ##.................##
  #.....##.....##.....#
  #.....##.....##.....#
  #...................#
  #.S...............E.#
  #...................#
  #.....##.....##.....#
  #.....##.....##.....#
  ##.................##
  ####.............####
  #####################
bonuses:
  - {type: repair, at: [10, 6]}
monsters:
  buoy:
    sprite: orb
    stats: {attack: 0, life: 20, processor: 0, dodge: 0, critical: 0, propulsion: 0, range: 5, precision: 90}
    movement: still
    attack_mode: direct
    life_rule: normal
  drifter:
    sprite: drone
    stats: {attack: 2, life: 30, processor: 0, dodge: 0, critical: 0, propulsion: 1.5, range: 6, precision: 90}
    movement: random
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 2.5, chance: 100}
  scout:
    sprite: hunter
    stats: {attack: 3, life: 50, processor: 0, dodge: 0, critical: 0, propulsion: 2, range: 5, precision: 90}
    movement: advance
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 2, chance: 100}
groups:
  - name: Target practice
    monsters:
      - {type: buoy, at: [9, 6]}
      - {type: buoy, at: [11, 3]}
      - {type: buoy, at: [11, 9]}
  - name: They shoot back
    monsters:
      - {type: drifter, at: [16, 3]}
      - {type: drifter, at: [16, 9]}
  - name: Scouts
    monsters:
      - {type: scout, at: [10, 1]}
      - {type: scout, at: [10, 11]}
