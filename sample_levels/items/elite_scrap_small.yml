isEnabled: true
material: RAW_COPPER
name: '&aSmall Scrap'
lore:
- '&7Bolts and brackets, barely scorched.'
- '&3Repairs 200 durability.'
consumable:
  type: repair_scrap
  tier: 2
itemType: unique
soulbound: false
