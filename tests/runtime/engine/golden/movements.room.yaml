format: 1
kind: room
name: Nine movements
map: |
  ####################
  #S.......#.........#
  #........#....#....#
  #...#....#....#....#
  #...#..............#
  #........#.........#
  #........#..##....E#
  ####################
bonuses:
  - {type: haste, at: [1, 1]}
  - {type: overdrive, at: [2, 1]}
  - {type: shield, at: [1, 2]}
  - {type: recharge, at: [2, 2]}
  - {type: repair, at: [9, 4]}
monsters:
  still: {movement: still, weapons: [{type: laser}]}
  random: {movement: random, stats: {dodge: 30}}
  straight: {movement: straight, stats: {propulsion: 4}}
  retreat: {movement: retreat, weapons: [{type: cannon}]}
  advance: {movement: advance, stats: {attack: 2, critical: 40}, weapons: [{type: laser}]}
  constant: {movement: constant, stats: {propulsion: 4, life: 90}}
  adjacent: {movement: adjacent, stats: {attack: 1, propulsion: 3, range: 1.5}, weapons: [{type: laser}]}
  horizontal: {movement: horizontal}
  vertical: {movement: vertical}
groups:
  - monsters:
      - {type: still, at: [7, 6]}
      - {type: random, at: [6, 2]}
      - {type: straight, at: [2, 5]}
      - {type: horizontal, at: [12, 4]}
      - {type: vertical, at: [16, 2]}
  - monsters:
      - {type: retreat, at: [12, 2]}
      - {type: advance, at: [1, 6]}
      - {type: constant, at: [2, 2]}
      - {type: adjacent, at: [1, 1]}
      - {type: adjacent, at: [1, 1]}
      - {type: adjacent, at: [18, 1]}
