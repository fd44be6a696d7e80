isEnabled: true
material: ENCHANTED_BOOK
name: '&bManual: Hard Landings'
lore:
- '&7Let the floor take the damage.'
enchantments:
- elitemobs:earthquake,1
itemType: custom
soulbound: false
