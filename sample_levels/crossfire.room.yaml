format: 1
kind: room
name: Crossfire
background: spiral
map: |
  ###########################
  #########.........#########
  ########...........########
  ########...#...#...########
  ###..###...#...#...###..###
  ##.......................##
  #.........................#
  #....##.............##....#
  #....##.....#.#.....##....#
  #.S.....................E.#
  #....##.....#.#.....##....#
  #....##.............##....#
  #.........................#
  ##.......................##
  ###..###...#...#...###..###
  ########...#...#...########
  ########...........########
  #########.........#########
  ###########################
bonuses:
  - {type: repair, at: [13, 9]}
  - {type: overdrive, at: [13, 4]}
monsters:
  turret:
    sprite: turret
    stats: {attack: 5, life: 70, processor: 0, dodge: 0, critical: 0, propulsion: 0, range: 10, precision: 90}
    movement: still
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 1.2, chance: 100}
  sweeper:
    sprite: crab
    stats: {attack: 5, life: 50, processor: 0, dodge: 0, critical: 0, propulsion: 3, range: 8, precision: 90}
    movement: horizontal
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: spread, cooldown: 1.8, chance: 100}
  lift:
    sprite: wasp
    stats: {attack: 5, life: 50, processor: 0, dodge: 0, critical: 0, propulsion: 3, range: 8, precision: 90}
    movement: vertical
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 1.3, chance: 100}
  drone:
    sprite: drone
    stats: {attack: 4, life: 40, processor: 0, dodge: 0, critical: 0, propulsion: 2.5, range: 5, precision: 90}
    movement: advance
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: laser, cooldown: 1.5, chance: 100}
groups:
  - name: Sentries
    monsters:
      - {type: turret, at: [13, 2]}
      - {type: turret, at: [13, 16]}
      - {type: turret, at: [18, 9]}
  - name: Patrols
    monsters:
      - {type: sweeper, at: [20, 5]}
      - {type: sweeper, at: [6, 13]}
      - {type: lift, at: [9, 3]}
      - {type: lift, at: [17, 15]}
  - name: All guns
    monsters:
      - {type: turret, at: [3, 4]}
      - {type: turret, at: [23, 4]}
      - {type: turret, at: [3, 14]}
      - {type: turret, at: [23, 14]}
      - {type: drone, at: [13, 1]}
      - {type: drone, at: [13, 17]}
