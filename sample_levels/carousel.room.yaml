format: 1
kind: room
name: Carousel
background: aurora
map: |
  #############################
  ###########.......###########
  #########...........#########
  #######...............#######
  ######.................######
  #####...................#####
  ####.....................####
  ###.........#...#.........###
  ###.......###...###.......###
  ##.......###.....###.......##
  ##......###.......###......##
  #.......##....E....##.......#
  #......##...........##......#
  #.............#.............#
  #............###............#
  #.............#.............#
  #......##...........##......#
  #.......##.........##.......#
  ##......###.......###......##
  ##.......###.....###.......##
  ###.......###...###.......###
  ###.........#...#.........###
  ####.....................####
  #####...................#####
  ######.................######
  #######...............#######
  #########.....S.....#########
  ###########.......###########
  #############################
bonuses:
  - {type: haste, at: [14, 23]}
  - {type: recharge, at: [14, 5]}
  - {type: repair, at: [14, 17]}
  - {type: overdrive, at: [5, 14]}
monsters:
  dancer:
    sprite: manta
    stats: {attack: 5, life: 60, processor: 0, dodge: 15, critical: 0, propulsion: 4.5, range: 7, precision: 90}
    movement: constant
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: cannon, cooldown: 1.1, chance: 100}
  horse:
    sprite: wasp
    stats: {attack: 5, life: 60, processor: 0, dodge: 0, critical: 0, propulsion: 5, range: 9, precision: 90}
    movement: straight
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: spread, cooldown: 1.2, chance: 100}
  organ:
    sprite: orb
    stats: {attack: 5, life: 130, processor: 25, dodge: 0, critical: 0, propulsion: 0, range: 12, precision: 90}
    movement: still
    attack_mode: direct
    life_rule: normal
    weapons:
      - {type: nova, cooldown: 2.4, chance: 100}
      - {type: cannon, cooldown: 1.5, chance: 60}
    shields:
      - {type: absorb, cooldown: 6, chance: 100}
groups:
  - name: First waltz
    monsters:
      - {type: dancer, at: [3, 14]}
      - {type: dancer, at: [25, 14]}
      - {type: dancer, at: [14, 3]}
  - name: Painted horses
    monsters:
      - {type: horse, at: [8, 4]}
      - {type: horse, at: [20, 24]}
      - {type: horse, at: [4, 20]}
      - {type: horse, at: [24, 8]}
      - {type: dancer, at: [11, 14]}
      - {type: dancer, at: [17, 14]}
  - name: Grand finale
    monsters:
      - {type: organ, at: [14, 7]}
      - {type: organ, at: [7, 14]}
      - {type: organ, at: [21, 14]}
      - {type: organ, at: [14, 21]}
      - {type: dancer, at: [6, 6]}
      - {type: dancer, at: [22, 6]}
      - {type: dancer, at: [6, 22]}
      - {type: dancer, at: [22, 22]}
