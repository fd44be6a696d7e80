# The monster presets that every palette offers. Placing one copies it into the room.
format: 1
kind: bestiary
monsters:
  drone:
    sprite: drone
    stats: {attack: 3, life: 30, propulsion: 2, range: 5}
    movement: advance
    weapons: [{type: laser, cooldown: 2}]
  turret:
    sprite: turret
    stats: {attack: 4, life: 60, propulsion: 0, range: 8}
    movement: still
    weapons: [{type: cannon, cooldown: 1.5}]
  hunter:
    sprite: hunter
    stats: {attack: 3, life: 50, propulsion: 4.5, range: 6, dodge: 20}
    movement: constant
    weapons: [{type: cannon, cooldown: 1.2}]
  sniper:
    sprite: sniper
    stats: {attack: 6, life: 30, propulsion: 2.5, range: 11, critical: 20}
    movement: retreat
    weapons: [{type: laser, cooldown: 4}]
  mite:
    sprite: mite
    stats: {attack: 2, life: 15, propulsion: 5.5, range: 1.5, dodge: 25}
    movement: adjacent
    weapons: [{type: laser, cooldown: 1}]
  orb:
    sprite: orb
    stats: {attack: 3, life: 8, propulsion: 2, range: 6}
    movement: random
    life_rule: one_per_hit
    weapons: [{type: nova, cooldown: 3}]
  crab:
    sprite: crab
    stats: {attack: 3, life: 80, propulsion: 2, range: 6}
    movement: horizontal
    weapons: [{type: spread, cooldown: 2}]
    shields: [{type: absorb, cooldown: 7}]
  wasp:
    sprite: wasp
    stats: {attack: 3, life: 30, propulsion: 4, range: 7, processor: 25}
    movement: vertical
    weapons: [{type: cannon, cooldown: 1.5, chance: 75}]
  spore:
    sprite: spore
    stats: {attack: 4, life: 50, propulsion: 1.5, range: 8}
    movement: random
    poison: {every: 2.5, aim: target, radius: 1.5, duration: 7}
  prism:
    sprite: prism
    stats: {attack: 4, life: 60, propulsion: 0, range: 9}
    movement: still
    attack_mode: riposte
    weapons: [{type: spread, cooldown: 1}]
    shields: [{type: reflect, cooldown: 5}]
  bomber:
    sprite: bomber
    stats: {attack: 4, life: 70, propulsion: 1.5, range: 8}
    movement: advance
    weapons: [{type: blast, cooldown: 2.5}]
  manta:
    sprite: manta
    stats: {attack: 3, life: 60, propulsion: 3, range: 6}
    movement: straight
    weapons: [{type: spread, cooldown: 2}]
  warden:
    sprite: warden
    boss: true
    stats: {attack: 5, life: 600, propulsion: 0, range: 9}
    movement: still
    weapons: [{type: nova, cooldown: 3}, {type: cannon, cooldown: 2}]
    global_attack: {every: 12, warning: 3, power: 5}
  queen:
    sprite: queen
    boss: true
    stats: {attack: 4, life: 500, propulsion: 1, range: 8}
    movement: retreat
    weapons: [{type: spread, cooldown: 2}]
    children: {type: mite, every: 4, limit: 3, total: 12}
  leviathan:
    sprite: leviathan
    boss: true
    stats: {attack: 4, life: 700, propulsion: 2, range: 8}
    movement: constant
    weapons: [{type: blast, cooldown: 4}, {type: spread, cooldown: 2.5}]
    shields: [{type: reflect, cooldown: 9}]
    poison: {every: 2, aim: self, radius: 1.2, duration: 5}
