isEnabled: true
material: SHIELD
name: '&aDeflector Plate'
lore:
- '&7This side toward the enemy.'
enchantments:
- UNBREAKING,1
itemType: custom
soulbound: false
