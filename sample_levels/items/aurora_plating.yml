isEnabled: true
material: DIAMOND_CHESTPLATE
name: '&bAurora Plating'
lore:
- '&7Glows green when it is hit.'
enchantments:
- PROTECTION,3
- UNBREAKING,2
itemType: custom
soulbound: true
