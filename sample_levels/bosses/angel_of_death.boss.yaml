# The final boss of a survivors run. With a `wave`, life and damage are multiples of that wave's.
format: 1
kind: boss
name: Angel of Death
sprite: angel
background: void
life: 25  # 2.5 times a boss's 10
wave: 20
arena:
  radius: 33
  pillars: {count: 10, radius: 31, size: 2}
phases:
  - name: Judgement
    from_life: 100
    every: 5
    attacks:
      - name: Sweep
        when: {within: 10}
        shape: {type: circle, radius: 9}
        aim: player
        warning: 2.5
        damage: 2  # ours: a boss's contact damage
      - name: Pillars
        when: {beyond: 10}
        shape: {type: circle, radius: 5}
        aim: predicted
        lead: [0.6, 1.2, 1.8]
        warning: 2
        damage: 2
        element: fire
# The game gives the minions' life and the ghost's and orb's touch. Speeds and the burst are ours.
monsters:
  volatile:
    sprite: volatile
    stats: {attack: 1, life: 1, propulsion: 3.5}
    movement: adjacent
    burst: {radius: 3, warning: 1.5, power: 2}
  ghost:
    sprite: ghost
    stats: {attack: 1, life: 5, propulsion: 2.5}
    contact: 1
    ghostly: true
  orb:
    sprite: orb
    stats: {attack: 1, life: 1, propulsion: 2}
    contact: 1
    ghostly: true
    indestructible: true
tributes:
  - {pace: 2}
  - minions:
      - {type: volatile, count: 2, every: 15}
      - {type: ghost, every: 15}
  - minions:
      - {type: orb, count: 2}
echoes: 100
