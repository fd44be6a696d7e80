# The enchanter's challenge for one player. Our own design.
format: 1
kind: boss
name: Rune Keeper
own_design: true
sprite: angel
background: nebula
life: 1700
arena: {radius: 11}
phases:
  - name: First reading
    movement: constant
    propulsion: 2
    range: 6
    every: 2.4
    attacks:
      - name: Underline
        shape: {type: line, length: 18, width: 2}
        warning: 1.2
        damage: 20
      - name: Seal
        shape: {type: circle, radius: 2.5}
        aim: predicted
        lead: [0, 0.8]
        warning: 1.5
        damage: 22
    minions:
      - {type: glyph, count: 2}
  - name: Last word
    from_life: 45
    movement: constant
    propulsion: 2.5
    range: 5
    every: 2
    attacks:
      - name: Turning page
        shape: {type: cross, length: 18, width: 2}
        aim: boss
        warning: 1.3
        damage: 22
        repeat: 2
        interval: 1.3
        turn: 45
      - name: Full stop
        shape: {type: circle, radius: 3.5}
        warning: 1.5
        damage: 28
    minions:
      - {type: glyph, count: 2}
contact: 6
enrage: {after: 90, damage: 2, pace: 1.2}
monsters:
  glyph:
    sprite: orb
    stats: {attack: 2.3, life: 40, propulsion: 2, range: 7}
    weapons:
      - {type: laser, cooldown: 1.5}
