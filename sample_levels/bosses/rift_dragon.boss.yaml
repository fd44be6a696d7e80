# Our own design. Only its ritual, twelve eyes in portal frames, is the game's.
format: 1
kind: boss
name: Rift Dragon
own_design: true
sprite: dragon
background: dusk
life: 15000
arena:
  radius: 18
  pillars: {count: 6, radius: 12, size: 1}
scale: 1.7
ritual: {receptacle: frames, site: Temporary End, piece: Eye, pieces: 12}
phases:
  - name: Perched  # still: its answer depends on how near you stand
    every: 3.5
    choose: distance
    attacks:
      - name: Wing buffet
        when: {within: 4}
        shape: {type: circle, radius: 5}
        aim: boss
        warning: 2
        damage: 22
      - name: Breath
        shape: {type: cone, radius: 13, angle: 40}
        warning: 2.1
        damage: 26
        element: void
  - name: In flight  # circles the party and bombs where it is going
    from_life: 65
    movement: constant
    propulsion: 4
    range: 6
    every: 3.5
    attacks:
      - name: Strafing run
        shape: {type: circle, radius: 2.5}
        aim: predicted
        lead: [0.5, 1, 1.5]
        warning: 1.7
        stagger: 0.3
        damage: 20
        element: void
      - name: Dive
        shape: {type: line, length: 20, width: 3}
        warning: 1.6
        damage: 28
  - name: Last stand  # lands, gives chase, and calls its brood
    from_life: 30
    movement: adjacent
    propulsion: 2.5
    every: 3
    choose: weight
    attacks:
      - name: Breath
        shape: {type: cone, radius: 11, angle: 45}
        warning: 2.1
        damage: 30
        weight: 2
        element: void
      - name: Rift
        shape: {type: ring, radius: 8, inner: 4.5}
        aim: boss
        warning: 1.8
        damage: 30
        element: void
    minions:
      - {type: whelp, count: 2, every: 12}
contact: 12
enrage: {after: 180, damage: 2, pace: 1.2}
monsters:
  whelp:
    sprite: manta
    stats: {attack: 4, life: 50, propulsion: 3}
    weapons:
      - {type: cannon, cooldown: 2}
loot:
  - {id: riftscale_cuirass, kind: gear, tier: 5, chance: 40}
  - {id: dragon_scale, kind: material, count: 10}
  - {id: rift_wings, kind: cosmetic, chance: 5}
