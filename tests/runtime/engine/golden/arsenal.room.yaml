format: 1
kind: room
name: Every weapon and special
map: |
  ################
  #S.............#
  #....#....#....#
  #..............#
  #..............#
  #....#....#....#
  #.............E#
  ################
bonuses:
  - {type: repair, at: [3, 3]}
  - {type: shield, at: [1, 1]}
monsters:
  gunner:
    stats: {attack: 1, life: 80, processor: 50, range: 7, precision: 70}
    weapons: [{type: laser, chance: 50}, {type: cannon}, {type: spread, cooldown: 2}]
    shields: [{type: absorb, cooldown: 3, chance: 80}]
  mirror:
    stats: {attack: 1, life: 6, range: 9}
    movement: still
    attack_mode: riposte
    life_rule: one_per_hit
    weapons: [{type: blast}]
    shields: [{type: reflect, cooldown: 4}]
  queen:
    boss: true
    stats: {attack: 1, life: 400, range: 9}
    movement: constant
    weapons: [{type: nova, cooldown: 2}]
    global_attack: {every: 3, warning: 1}
    poison: {every: 2, aim: target}
    children: {type: mite, every: 1, limit: 3, total: 9}
  mite:
    stats: {attack: 1, life: 1, propulsion: 4}
    movement: adjacent
    poison: {every: 0.5, radius: 1, duration: 1}
groups:
  - monsters:
      - {type: gunner, at: [12, 3]}
      - {type: mirror, at: [8, 6]}
  - monsters:
      - {type: queen, at: [13, 4]}
