# The rules that golden replays and hand-worked tests rely on. Retuning the standard rules
# leaves these alone.
format: 1
kind: ruleset
mode: dungeon
name: Frozen

test:
  round: 1
  time_limit: 480

rounds:
  growth: 1.2
  fragile_life_cap: 3

arrival:
  protection: 3
  announcement: 1

combat:
  least_chance: 5
  critical_multiplier: 2
  riposte_window: 2
  pool_warning: 1
  pool_pulse: 0.5
  top_speed: 18
  monster_radius: 0.4
  boss_radius: 0.9
  ship_radius: 0.3

weapons:
  laser: {delivery: beam, power: 1}
  cannon: {delivery: projectile, power: 2, speed: 7, radius: 0.15}
  spread: {delivery: projectile, power: 1.5, speed: 6, radius: 0.12, count: 3, arc: 18}
  nova: {delivery: projectile, power: 1.5, speed: 4, radius: 0.12, count: 12, arc: 30}
  blast: {delivery: blast, power: 4, radius: 1.8, warning: 1.2}
  pulse: {delivery: projectile, power: 1, speed: 18, radius: 0.15}
  scatter: {delivery: projectile, power: 1.2, speed: 15, radius: 0.15, count: 5, arc: 7}

shields:
  absorb: {duration: 2, absorbs: 40}
  reflect: {duration: 1.5, returns: 50}

bonuses:
  repair: 40
  shield: 40
  overdrive: {duration: 8, factor: 2}
  haste: {duration: 8, factor: 1.5}

ship:
  stats: {attack: 10, life: 100, processor: 0, dodge: 5, critical: 5, propulsion: 5, range: 8, precision: 100}
  primary: {type: pulse, cooldown: 0.25}
  secondary: {type: scatter, cooldown: 3}
  shield: {type: absorb, cooldown: 8}
  dash: {distance: 3, duration: 0.2, cooldown: 2.5}
