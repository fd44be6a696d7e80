isEnabled: true
material: NETHERITE_SCRAP
name: '&6Huge Scrap'
lore:
- '&7The keel of something enormous.'
- '&3Repairs 500 durability.'
consumable:
  type: repair_scrap
  tier: 5
itemType: unique
soulbound: false
