isEnabled: true
material: ENCHANTED_BOOK
name: '&bManual: Focusing Optics'
lore:
- '&7How to grind a finer beam.'
enchantments:
- SHARPNESS,1
itemType: custom
soulbound: false
