isEnabled: true
material: GOLDEN_LEGGINGS
name: '&eGyro Struts'
lore:
- '&7They always know which way is up.'
enchantments:
- PROTECTION,1
itemType: custom
soulbound: false
