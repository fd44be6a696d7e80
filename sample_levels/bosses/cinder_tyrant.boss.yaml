# Our own design. The game only names its family: infernal.
# Its fire pierces a player's immunity: by half at first, and in the end wholly.
format: 1
kind: boss
name: Cinder Tyrant
own_design: true
sprite: tyrant
background: ember
life: 14000
arena:
  map: |
    #################################
    ##########.............##########
    #########...............#########
    ########.................########
    #######...................#######
    ######.....................######
    #####.......................#####
    ####.........................####
    ###...........................###
    ##.......#.............#.......##
    #...............................#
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
    #...............................#
    ##.......#.............#.......##
    ###...........................###
    ####.........................####
    #####.......................#####
    ######..........S..........######
    #######...................#######
    ########.................########
    #########...............#########
    ##########.............##########
    #################################
scale: 1.5
ritual: {receptacle: altar, site: The Caldera, piece: Ember, pieces: 5, cooldown: 120}
phases:
  - name: Smoulder  # stalks the party
    movement: advance
    propulsion: 2
    range: 4
    every: 3.2
    attacks:
      - name: Flame lash
        shape: {type: line, length: 14, width: 2.5}
        warning: 1.5
        damage: 24
        element: fire
        pierce: 50
      - name: Eruption
        shape: {type: circle, radius: 3}
        aim: predicted
        lead: [0, 1]
        warning: 1.8
        damage: 22
        element: fire
        pierce: 50
  - name: Wheel of fire  # still, inside a turning cross; its embers cannot be put out
    from_life: 65
    every: 6
    attacks:
      - name: Wheel
        shape: {type: cross, length: 15, width: 2.5}
        aim: boss
        warning: 1.7
        damage: 24
        repeat: 3
        interval: 1.8
        turn: 30
        element: fire
        pierce: 75
    minions:
      - {type: ember, count: 2}
  - name: Inferno  # circles, and no immunity holds
    from_life: 30
    movement: constant
    propulsion: 3
    range: 5
    every: 2.8
    choose: weight
    attacks:
      - name: Hellfire
        shape: {type: circle, radius: 5}
        warning: 2.1
        damage: 32
        weight: 2
        element: fire
        pierce: 100
      - name: Crown of flame
        shape: {type: ring, radius: 7, inner: 3.5}
        aim: boss
        warning: 1.8
        damage: 28
        element: fire
        pierce: 100
contact: 12
enrage: {after: 170, damage: 2, pace: 1.2}
monsters:
  ember:
    sprite: orb
    stats: {attack: 8, life: 1, propulsion: 2}
    contact: 1
    ghostly: true
    indestructible: true
loot:
  - {id: greater_infernal_essence, kind: essence, count: 2}
  - {id: cinder_maul, kind: gear, tier: 4, chance: 50}
  - {id: living_coal, kind: material, count: 6}
  - {id: ember_trail, kind: cosmetic, chance: 8}
