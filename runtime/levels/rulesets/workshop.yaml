# The standard rules of items and the workshop. Copy this file to make your own; keys that you
# leave out keep the values below. Chances and shares are percent.
# "Given" marks a number from EliteMobs. All others are Roomwright's own.
format: 1
kind: ruleset
mode: workshop
name: Standard

enchanting:                # all given; the price, (weight + 1)^4 coins, is fixed
  lucky_ticket_multiplier: 2
  critical_failure_chance: 1              # of what success leaves; halved by a ticket
  challenge_chance: 30                    # of what those two leave
  critical_failure_during_challenge: 10   # the risk to the item, after a defeat
  scrap_chance: 75                        # for each item scrapped
  announce_above: 10                      # the weight past which a success is announced
  success_announcement: ""                # your own words, with $player and $itemName

challenge:
  shipped: true            # false leaves only the bosses in your own folder
  weight_per_round: 15     # the boss is one round harder for each 15 of the item's weight

scrap:                     # all given
  levels_per_tier: 50
  items: [elite_scrap_tiny, elite_scrap_small, elite_scrap_medium, elite_scrap_large, elite_scrap_huge]
  repairs_per_tier: 100

# Bonuses add up. Processor, dodge, critical and precision are points. The others are percent of
# the ship's own: reload speeds its second weapon, recharge its shield, and dash its dash.
gear:
  growth: 4                # each level adds this percent of the slot's bonus
  slots:                   # at level 0 and quality 1
    weapon: {attack: 8}
    sidearm: {attack: 2, reload: 10}
    shield: {life: 2, recharge: 10}
    helm: {life: 3, critical: 2}
    hull: {life: 10}
    engine: {propulsion: 2, dash: 8}
    charm: {processor: 4}
  limits: {dodge: 40, critical: 70, propulsion: 50, range: 50, processor: 150, reload: 200, recharge: 150, dash: 150}
  plain: {quality: 1, durability: 400}    # a material of none of these grades
  grades:                  # by the first word of the material
    wooden: {quality: 0.6, durability: 200}
    leather: {quality: 0.6, durability: 200}
    stone: {quality: 0.8, durability: 300}
    copper: {quality: 0.8, durability: 300}
    chainmail: {quality: 0.9, durability: 350}
    iron: {quality: 1, durability: 500}
    golden: {quality: 1.2, durability: 150}
    diamond: {quality: 1.3, durability: 900}
    netherite: {quality: 1.6, durability: 1200}

wear:                      # after each room
  shots_per_point: 10      # weapon and sidearm
  points_per_hit: 2        # every other slot
  mending: 15              # points that each level of Mending gives back

inventory: {places: 36, stack: 64}

drops:
  weight: 5                # for an item with no `dropWeight`, or a dynamic one
  levels_per_tier: 20      # gear from a loot table is at least its tier times this level

shop:                      # coins
  gear: 150                # times its quality, and grown by its level as its bonus is
  book: 40
  per_weight: 60           # for each level of enchantment on either
  scrap_per_tier: 25
  unbind: 200
  lucky_ticket: 400
  other: 20
  buys_at: 25              # percent of the price, less for a worn item

start:                     # what a new player holds
  amounts: {coins: 750}
  items:
    - {id: cadet_cutter, equipped: true}
    - {id: patchwork_hull, equipped: true, worn: 50}
    - {id: ion_sabre, worn: 30}    # soulbound, and heavy enough for the enchanter to fail
    - {id: scout_visor}
    - {id: book_sharpness, count: 2}
    - {id: book_protection}
    - {id: elite_scrap_tiny, count: 3}
    - {id: unbind_scroll}
    - {id: lucky_ticket}

enchantments:              # `gives` is for each level; `enabled: false` turns one off
  sharpness: {cap: 100, gives: {attack: 4}}       # the cap is given
  power: {cap: 100, gives: {attack: 3, reload: 2}}   # the cap is given
  protection: {cap: 100, gives: {life: 4}}        # the cap is given
  unbreaking: {cap: 10}                           # the cap is given
  earthquake: {cap: 5, gives: {attack: 2, dash: 6}}  # the cap is given
  drilling: {cap: 4, gives: {attack: 5, precision: 3}}  # the cap is given
  mending: {cap: 3}
  smite: {cap: 100, gives: {attack: 3, critical: 1}}
  bane_of_arthropods: {cap: 100, gives: {attack: 3, precision: 2}}
  impaling: {cap: 10, gives: {attack: 3, range: 1}}
  density: {cap: 10, gives: {attack: 4}}
  breach: {cap: 10, gives: {attack: 2, precision: 4}}
  knockback: {cap: 5, gives: {range: 4}}
  fire_aspect: {cap: 5, gives: {attack: 3}}
  looting: {cap: 5, gives: {critical: 2}}
  sweeping_edge: {cap: 5, gives: {reload: 8}}
  loyalty: {cap: 5, gives: {precision: 4}}
  riptide: {cap: 5, gives: {dash: 10}}
  channeling: {cap: 1, gives: {critical: 5}}
  wind_burst: {cap: 5, gives: {dash: 10}}
  efficiency: {cap: 10, gives: {processor: 3}}
  fortune: {cap: 5, gives: {critical: 3}}
  silk_touch: {cap: 1, gives: {precision: 10}}
  luck_of_the_sea: {cap: 5, gives: {critical: 2}}
  lure: {cap: 5, gives: {range: 4}}
  punch: {cap: 5, gives: {range: 4}}
  flame: {cap: 3, gives: {attack: 3}}
  infinity: {cap: 1, gives: {reload: 25}}
  multishot: {cap: 1, gives: {reload: 20}}
  piercing: {cap: 5, gives: {precision: 4}}
  quick_charge: {cap: 5, gives: {reload: 10}}
  fire_protection: {cap: 100, gives: {life: 3, recharge: 1}}
  blast_protection: {cap: 100, gives: {life: 3, dash: 2}}
  projectile_protection: {cap: 100, gives: {life: 2, dodge: 1}}
  thorns: {cap: 5, gives: {attack: 2}}
  respiration: {cap: 5, gives: {recharge: 6}}
  aqua_affinity: {cap: 1, gives: {processor: 5}}
  feather_falling: {cap: 10, gives: {dodge: 2}}
  depth_strider: {cap: 5, gives: {propulsion: 3}}
  frost_walker: {cap: 5, gives: {dash: 8}}
  soul_speed: {cap: 5, gives: {propulsion: 3}}
  swift_sneak: {cap: 5, gives: {dodge: 2}}
  binding_curse: {cap: 1}                         # curses only add weight
  vanishing_curse: {cap: 1}
  critical_strikes: {cap: 10, gives: {critical: 4}}
  flamethrower: {cap: 5, gives: {attack: 3}}
  grappling_hook: {cap: 1, gives: {dash: 20}}
  hunter: {cap: 10, gives: {range: 2, precision: 2}}
  ice_breaker: {cap: 5, gives: {attack: 3}}
  lightning: {cap: 10, gives: {critical: 2, processor: 2}}
  loud_strikes: {cap: 5, gives: {attack: 2}}
  meteor_shower: {cap: 5, gives: {reload: 10}}
  plasma_boots: {cap: 5, gives: {propulsion: 3, dash: 6}}
