isEnabled: true
material: RAW_GOLD
name: '&dLarge Scrap'
lore:
- '&7Half a bulkhead, still airtight.'
- '&3Repairs 400 durability.'
consumable:
  type: repair_scrap
  tier: 4
itemType: unique
soulbound: false
