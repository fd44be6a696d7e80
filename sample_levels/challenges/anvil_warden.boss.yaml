# The enchanter's challenge for one player. Our own design.
format: 1
kind: boss
name: Anvil Warden
own_design: true
sprite: colossus
background: ember
life: 1900
arena: {radius: 10}
phases:
  - name: Cold iron
    movement: advance
    propulsion: 2
    range: 3
    every: 2.4
    attacks:
      - name: Hammer
        shape: {type: circle, radius: 3}
        warning: 1.4
        damage: 24
      - name: Sparks
        shape: {type: line, length: 16, width: 2.5}
        warning: 1.2
        damage: 18
  - name: White heat
    from_life: 50
    movement: advance
    propulsion: 3
    range: 3
    every: 2
    attacks:
      - name: Three blows
        shape: {type: circle, radius: 2.5}
        warning: 1.3
        damage: 22
        repeat: 3
        interval: 0.7
      - name: Quench
        shape: {type: cross, length: 16, width: 2.5}
        aim: boss
        warning: 1.3
        damage: 26
    minions:
      - {type: spark, count: 2}
contact: 8
enrage: {after: 90, damage: 2, pace: 1.2}
monsters:
  spark:
    sprite: orb
    stats: {attack: 6, life: 40, propulsion: 2.5, range: 6}
    weapons:
      - {type: laser, cooldown: 1.5}
