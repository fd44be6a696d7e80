isEnabled: true
material: IRON_CHESTPLATE
name: '&fPatchwork Hull'
lore:
- '&7No two rivets match.'
enchantments:
- PROTECTION,1
itemType: custom
soulbound: false
