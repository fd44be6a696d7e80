# Our own design. The game only names its family: explosive.
format: 1
kind: boss
name: Powder Colossus
own_design: true
sprite: colossus
background: spiral
life: 14000
arena:
  map: |
    #################################
    ####.........................####
    ###...........................###
    ##.............................##
    #...............................#
    #...............................#
    #...............................#
    #...............................#
    #......#.................#......#
    #......#.................#......#
    #...............................#
    #...............................#
    #...............................#
    #...............B...............#
    #...............................#
    #...............................#
    #...............................#
    #......#.................#......#
    #......#.................#......#
    #...............................#
    #...............................#
    #...............................#
    #...............S...............#
    ##.............................##
    ###...........................###
    ####.........................####
    #################################
scale: 1.4
ritual: {receptacle: altar, site: The Blast Quarry, piece: Charge, pieces: 6, cooldown: 60}
phases:
  - name: Shelling  # patrols, and shells the floor
    movement: horizontal
    propulsion: 1.5
    every: 3.5
    choose: weight
    attacks:
      - name: Mortar
        shape: {type: circle, radius: 3.5}
        warning: 1.7
        damage: 24
        weight: 3
      - name: Minefield
        shape: {type: circle, radius: 3}
        aim: fixed
        points: [[-12, 0], [-5, -5], [-5, 5], [5, -5], [5, 5], [12, 0]]
        warning: 2
        stagger: 0.2
        damage: 24
        cooldown: 7
  - name: Live ordnance  # its bombs walk
    from_life: 65
    movement: random
    propulsion: 2
    every: 4
    attacks:
      - name: Arc fuse
        shape: {type: cross, length: 8, width: 2}
        warning: 1.6
        damage: 22
        element: shock
    minions:
      - {type: volatile, count: 3, every: 7}
  - name: Meltdown  # still: step in for one blast, and out for the next
    from_life: 30
    every: 2.8
    attacks:
      - name: Shock wave
        shape: {type: ring, radius: 10, inner: 4.5}
        aim: boss
        warning: 2.2
        damage: 32
        element: shock
      - name: Core blast
        shape: {type: circle, radius: 6.5}
        aim: boss
        warning: 2.3
        damage: 36
        element: fire
enrage: {after: 150, damage: 3, pace: 1}
monsters:
  volatile:
    sprite: volatile
    stats: {attack: 8, life: 30, propulsion: 3.5}
    movement: adjacent
    burst: {radius: 3, warning: 1.6, power: 3}
loot:
  - {id: greater_explosive_essence, kind: essence, count: 2}
  - {id: blastproof_helm, kind: gear, tier: 3, chance: 50}
  - {id: black_powder, kind: material, count: 16}
