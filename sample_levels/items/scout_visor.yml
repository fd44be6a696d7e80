isEnabled: true
material: IRON_HELMET
name: '&aScout''s Visor'
lore:
- '&7Sees round most corners.'
enchantments:
- PROTECTION,1
itemType: custom
soulbound: false
