format: 1
kind: room
map: |
  ..................
  ..................
  .....#............
  .S..............E.
  ..................
  ..........#.......
  ..................
monsters:
  boss:
    boss: true
    stats: {life: 900}
    fight:
      contact: 1
      enrage: {after: 8}
      catch_up: {beyond: 3, full_at: 9}
      monsters:
        volatile: {movement: adjacent, stats: {attack: 1, life: 60, propulsion: 6}, burst: {}}
        orb: {stats: {attack: 1, propulsion: 1}, contact: 1, ghostly: true, indestructible: true}
      minions: [{type: orb}]
      phases:
        - every: 1
          attacks:
            - {shape: {type: cone, radius: 8}, damage: 2, cover: true}
            - {shape: {type: cross}, aim: boss, repeat: 3, turn: 30, damage: 1}
            - {aim: predicted, lead: [0.5, 1], stagger: 0.3, damage: 2}
        - from_life: 60
          movement: constant
          every: 2
          choose: weight
          minions: [{type: volatile, every: 4}]
          attacks:
            - {shape: {type: ring, radius: 4}, aim: fixed, points: [[-3, 0]], damage: 2, weight: 2}
            - {shape: {type: line}, damage: 2}
groups:
  - monsters: [{type: boss, at: [12, 3]}]
