isEnabled: true
material: RAW_IRON
name: '&bMedium Scrap'
lore:
- '&7A plate that outlived its ship.'
- '&3Repairs 300 durability.'
consumable:
  type: repair_scrap
  tier: 3
itemType: unique
soulbound: false
