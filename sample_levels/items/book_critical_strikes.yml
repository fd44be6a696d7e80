isEnabled: true
material: ENCHANTED_BOOK
name: '&bManual: Weak Points'
lore:
- '&7Every hull has a seam.'
enchantments:
- elitemobs:critical_strikes,1
itemType: custom
soulbound: false
