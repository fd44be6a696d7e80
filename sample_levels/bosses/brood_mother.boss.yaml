# Our own design. The game only names its family: arthropod.
format: 1
kind: boss
name: Brood Mother
own_design: true
sprite: spider
background: toxic
life: 15000
arena:
  map: |
    #####################################
    #############...........#############
    ##########.................##########
    ########.....................########
    ######.........................######
    #####...........................#####
    ####..............#..............####
    ###...............................###
    ##.................................##
    ##.......#.................#.......##
    #...................................#
    #...................................#
    #...................................#
    #.................B.................#
    #...................................#
    #...................................#
    #...................................#
    ##.......#.................#.......##
    ##.................................##
    ###...............................###
    ####..............#..............####
    #####...........................#####
    ######.........................######
    ########..........S..........########
    ##########.................##########
    #############...........#############
    #####################################
scale: 1.4
ritual: {receptacle: altar, site: The Hollow Nest, piece: Egg, pieces: 8, cooldown: 60}
phases:
  - name: Weaving  # sits in her web, and turns it
    every: 4.5
    attacks:
      - name: Web
        shape: {type: cross, length: 14, width: 2}
        aim: boss
        warning: 1.6
        damage: 18
        repeat: 2
        interval: 1.7
        turn: 45
      - name: Venom spit
        shape: {type: circle, radius: 3}
        warning: 1.6
        damage: 20
        element: poison
  - name: Hatching  # backs away behind a swarm
    from_life: 70
    movement: retreat
    propulsion: 2
    range: 6
    every: 4
    attacks:
      - name: Egg sacs
        shape: {type: circle, radius: 3}
        aim: fixed
        points: [[-6, 0], [0, -4], [6, 0], [0, 4]]
        warning: 2
        stagger: 0.3
        damage: 20
        element: poison
    minions:
      - {type: spiderling, count: 4, every: 8}
  - name: The hunt  # runs the party down
    from_life: 35
    movement: adjacent
    propulsion: 3.4
    every: 2.5
    choose: distance
    attacks:
      - name: Fangs
        when: {within: 4}
        shape: {type: cone, radius: 5, angle: 70}
        warning: 1.6
        damage: 28
        element: poison
      - name: Pounce
        shape: {type: circle, radius: 3}
        aim: predicted
        lead: [0.8]
        warning: 1.6
        damage: 24
contact: 10
monsters:
  spiderling:
    sprite: mite
    stats: {attack: 5, life: 20, propulsion: 3.5}
    movement: adjacent
    contact: 1
loot:
  - {id: greater_arthropod_essence, kind: essence, count: 2}
  - {id: chitin_greaves, kind: gear, tier: 3, chance: 50}
  - {id: royal_silk, kind: material, count: 12}
