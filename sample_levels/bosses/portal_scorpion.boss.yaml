# The guardian of a survivors portal. Its rarities and catching up are the game's; its arena,
# speed and attacks are ours.
format: 1
kind: boss
name: Portal Scorpion
sprite: scorpion
background: ember
life: 10
wave: 20
arena: {radius: 60}
phases:
  - name: Hunt
    movement: adjacent
    propulsion: 3
    every: 3
    attacks:
      - name: Pincers
        when: {within: 5}
        shape: {type: cone, radius: 5, angle: 80}
        warning: 1.3
        damage: 2
      - name: Sting
        when: {beyond: 5, within: 14}
        shape: {type: line, length: 14, width: 1.5}
        warning: 1.2
        damage: 2
        element: poison
contact: 2
catch_up: {beyond: 50, full_at: 200, factor: 4}
rarities:
  - {name: Normal, chance: 88, scale: 1, least_echoes: 10, most_echoes: 15}
  - {name: Elite, chance: 10, stats: 4, loot: 4, scale: 1.5, least_echoes: 15, most_echoes: 24}
  - {name: Nightmare, chance: 2, stats: 8, loot: 8, scale: 2, least_echoes: 25, most_echoes: 35}
