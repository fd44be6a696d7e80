isEnabled: true
material: NETHERITE_CHESTPLATE
name: '<g:#b36bff:#55ffff>Riftscale Cuirass</g>'
lore:
- '&7Each scale is somewhere else'
- '&7when the shot lands.'
enchantments:
- PROTECTION,8
- UNBREAKING,3
itemType: unique
soulbound: true
