isEnabled: true
material: ENCHANTED_BOOK
name: '&bManual: Hull Bracing'
lore:
- '&7Where to put the extra rivets.'
enchantments:
- PROTECTION,1
itemType: custom
soulbound: false
