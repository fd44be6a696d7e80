isEnabled: true
material: IRON_NUGGET
name: '&7Tiny Scrap'
lore:
- '&7Filings swept from a hangar floor.'
- '&3Repairs 100 durability.'
consumable:
  type: repair_scrap
  tier: 1
itemType: unique
soulbound: false
