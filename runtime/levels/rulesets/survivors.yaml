# The rules of a Survivors run. All are given by the game's description, except where marked as ours.
# Distances are cells, times are seconds, speeds are cells a second, chances and shares are percent.
# Four more keys take their values from other rulesets unless you give them here: `cells` and `loot`
# from structures.yaml, `curves` (its `waves`) and `echo_growth` from boss.yaml.
format: 1
kind: ruleset
mode: survivors
name: Standard

preset: as_shipped         # every switch off; as_designed turns every one on
switches:                  # true is what the game shows, false what it does; empty follows the preset
  charges_shown_price:
  refuses_debt:
  waves_on_time:
  dodge_is_rolled:
  critical_is_rolled:
  censer_hits_every_tick:
  shields_have_capacity:
  orbs_do_damage:
  gravity_applies:
  experience_bonus_applies:
  altar_takes_run_life:
  revival_protects:
  jump_count_is_fixed:
  bans_always_hold:
  screen_per_level:
  boss_level_opens_screen:
  new_weapons_keep_rarity:
  twilight_coin_is_offered:
  passive_stone_is_common:
  lost_passives_never_repeat:
  clears_gather_all_loot:
  ghosts_can_be_killed:
  passives_are_worn:
  rewards_are_animated:
  scoreboard_labels_match:

countdown: 3

difficulties:              # multiply the base and the slope of enemies' acceleration
  easy: {base: 0.9, slope: 0.8}
  medium: {base: 1, slope: 1}
  hard: {base: 1.1, slope: 1.2}

growth:
  acceleration: 0.15       # cells a tick: acceleration + slope x the root of the wave level
  slope: 0.0163296
  top_speed: 1.1           # times the acceleration
  budget: 5
  budget_per_level: 1.5
  emeralds: 9              # (level + 9 + level / 10) x level, rounded down
  emerald_divisor: 10
  experience: 5            # leaving level L takes L x ln(L) + 5
  mix:                     # relative weights, from a wave level on
    - {from_level: 1, weights: {slime: 100}}
    - {from_level: 3, weights: {slime: 70, volatile: 25, artillery: 5, sentinel: 10}}
    - {from_level: 6, weights: {slime: 50, volatile: 25, artillery: 20, sentinel: 15}}
    - {from_level: 10, weights: {slime: 35, volatile: 25, artillery: 25, sentinel: 18}}
    - {from_level: 15, weights: {slime: 25, volatile: 25, artillery: 25, sentinel: 13}}

waves:
  every: 8                 # as shipped, a wave waits for the next whole second
  level_every: 36
  nearest: 40
  farthest: 90
  cone: 90                 # degrees, ahead of a moving player
  cone_chance: 80
  threats: [6, 11, 21, 36] # the levels from which the threat is medium, hard, very hard, extreme

enemies:                   # cost and life are given; all the rest is ours
  slime: {cost: 1, life: 1, speed: 1, radius: 0.45, range: 3, every: 6, warning: 0.8, blast: 0.6}
  volatile: {cost: 2, life: 1, speed: 1.1, radius: 0.4, range: 2.5, warning: 1.2, blast: 3, power: 2}
  artillery: {cost: 2, life: 0.5, speed: 0.8, radius: 0.45, range: 14, every: 5, warning: 1.5, blast: 2}
  sentinel: {cost: 2, life: 1, speed: 0.8, radius: 0.45, range: 11, every: 6, warning: 1.3, blast: 0.5}

scorpion:
  sacrifices: [100, 200, 400]
  warning: 5
  life: 10
  damage: 2
  catch_up_from: 50
  catch_up_to: 200
  catch_up_factor: 4
  tiers:                   # a normal one takes whatever chance the others leave
    normal: {stats: 1, loot: 1, scale: 2, least_echoes: 10, most_echoes: 15}
    elite: {chance: 10, stats: 4, loot: 4, scale: 3, least_echoes: 15, most_echoes: 24}
    nightmare: {chance: 2, stats: 8, loot: 8, scale: 4, least_echoes: 25, most_echoes: 35}

ghosts:
  after: 300
  faster_every: 30
  faster: 1.2
  life: 5
  speed: 3                 # ours
  every: 5                 # ours
  count: 2                 # ours

drops:
  shards: 1                # ours: how many an enemy leaves
  chicken: 10
  chicken_heals: 1
  magnet: 5
  magnet_lasts: 15
  nuke: 0.1
  echo: 1
  pickup: 1                # ours: within this, a drop is taken
  attraction: 6            # ours: within this, shards fly to the player
  flight: 18               # ours

player:
  life: 10
  speed: 5.6               # ours
  radius: 0.35             # ours
  reach: 3                 # ours: how near a thing must be to be used
  recovery: 0.5            # ours: after a hit, no other lands for this long
  weapon_slots: 1
  passive_slots: 2
  shield: 5                # ours, with shields_have_capacity; otherwise 0
  shield_regeneration: 1   # ours, likewise: points a second
  shield_delay: 3
  critical_factor: 2       # ours
  most_dodge: 75           # ours
  revival_protection: 3
  jumps: 2                 # as shipped, each passive adds one
  jump_lasts: 0.6          # ours: in the air, for each jump
  jump_speed: 1.2          # ours: times the speed on foot

balance:                   # a hit deals dps x cooldown / (targets x hits)
  dps: 10
  targets: 3
  upgrade: 20              # percent more damage for each step of rarity

weapons:
  scythe: {cooldown: 2, reach: 5, arc: 150}                    # reach and arc are ours
  censer: {cooldown: 2, reach: 4.5, hits: 12}                  # reach is ours
  whip: {cooldown: 1.5, reach: 10, count: 3, levels_per_extra: 2}
  crossbow: {cooldown: 2, reach: 30, count: 1, levels_per_extra: 4, arc: 10, speed: 30}  # arc, speed: ours

passives:                  # what a common one gives; `chest` is the percent of it that a chest's gives
  ebony_heart: {base: 10}
  bonus_life: {base: 5}
  shadow_flight: {base: 10}
  shadow_jump: {base: 10}
  shadow_step: {base: 6.67}
  experience: {base: 10}
  luck: {base: 1}
  dodge: {base: 1}
  critical: {base: 5}
  shields: {base: 10}
  attack_speed: {base: 5}
  vampirism: {base: 10, chest: 10}
  chronomancer_token: {base: 10}
  twilight_coin: {base: 1}

rarity:                    # a roll on a bell curve centred on luck
  deviation: 15
  bounds: [20, 40, 60, 80] # where uncommon, rare, epic and legendary begin
  most_luck: 100

places:
  start_portal: 50
  hourglass_radius: 15
  hourglass_tiers: [10, 20, 30, 60]  # uncommon, rare, epic, legendary
  hourglass_most_saved: 50
  chest_price: 50
  chest_price_step: 25
  shrine_price: 25
  shrine_price_step: 12.5
  shrine_stays: 60         # rewards, and stays
  shrine_vanishes: 10      # rewards, and goes
  vase_shards: 5
  vase_magnet: 20
  vase_chicken: 15
  altar_steps: [25, 50, 75]
  altar_floor: 20
  altar_shards: 10         # for each point of life
  altar_pool: 20           # as shipped, it draws on Minecraft's own 20 points
  altar_world: 2
  magnet_lasts: 15
  time_stop_lasts: 10
  time_stop_world: 3
  compass_portals: 3

prizes:
  nearest: 1200
  farthest: 1700
  echoes: 50
  experience: 500
  arcane_area: 10
  arcane_tempo: 10
  arcane_critical: 10
  stone_levels: 5
  banner_radius: 40

upgrades:                  # prices, in soul echoes by rank, are ours; only this file's are ever charged
  life: {step: 2, prices: [10, 25, 50, 100]}
  luck: {step: 2, prices: [10, 25, 50, 100]}
  speed: {step: 5, prices: [15, 35, 70, 140]}
  weapon_slots: {step: 1, prices: [150]}
  passive_slots: {step: 1, prices: [20, 60, 120, 250]}  # the sixth slot is ours
  extra_lives: {step: 1, prices: [100, 300]}
  bans: {step: 1, prices: [15, 30, 60]}
  rerolls: {step: 1, prices: [15, 30, 60]}
