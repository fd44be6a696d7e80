# Our own design. Only its ritual, three heads on a statue, is the game's.
format: 1
kind: boss
name: Withered King
own_design: true
sprite: wither
background: void
life: 14000
arena:
  map: |
    #################################
    ######.....................######
    #####.......................#####
    ####.........................####
    ###...........................###
    ##.............................##
    #...............................#
    #...............................#
    #.......#...............#.......#
    #...............................#
    #...............................#
    #...............................#
    #...............................#
    #...............................#
    #...............B...............#
    #...............................#
    #...............................#
    #...............................#
    #...............................#
    #...............................#
    #.......#...............#.......#
    #...............................#
    #...............................#
    ##.............................##
    ###.............S.............###
    ####.........................####
    #####.......................#####
    ######.....................######
    #################################
scale: 1.4
ritual: {receptacle: statue, site: Temporary Nether, piece: Head, pieces: 3}
phases:
  - name: Awakening  # gathers itself for twelve seconds
    every: 4
    attacks:
      - name: Birth cry
        shape: {type: circle, radius: 7}
        aim: boss
        warning: 2.6
        damage: 30
        cover: true
  - name: Three heads  # keeps away, and each head fires in turn
    from_time: 12
    movement: retreat
    propulsion: 2.5
    range: 6
    every: 4
    attacks:
      - name: Skull volley
        shape: {type: line, length: 18, width: 1.5}
        warning: 1.3
        damage: 16
        repeat: 3
        interval: 1.3
        element: poison
      - name: Blight
        shape: {type: circle, radius: 4}
        warning: 1.8
        damage: 24
        element: poison
        pierce: 50
  - name: Bone court  # closes in behind its guards
    from_life: 45
    movement: advance
    propulsion: 3
    range: 3
    every: 3
    choose: distance
    attacks:
      - name: Reap
        when: {within: 6}
        shape: {type: cone, radius: 7, angle: 90}
        warning: 2.2
        damage: 28
      - name: Grave cold
        shape: {type: cross, length: 6, width: 2, rotation: 45}
        warning: 1.6
        damage: 22
        element: frost
    minions:
      - {type: shade, count: 2, every: 10}
contact: 10
enrage: {after: 180, damage: 2, pace: 1}
monsters:
  shade:
    sprite: ghost
    stats: {attack: 8, life: 60, propulsion: 2.5}
    contact: 1
    ghostly: true
loot:
  - {id: withered_blade, kind: gear, tier: 4, chance: 40}
  - {id: blackened_bone, kind: material, count: 8}
  - {id: triple_crown, kind: cosmetic, chance: 5}
