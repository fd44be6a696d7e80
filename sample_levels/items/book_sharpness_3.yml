isEnabled: true
material: ENCHANTED_BOOK
name: '&bManual: Advanced Optics'
lore:
- '&7The chapters that the academy left out.'
enchantments:
- SHARPNESS,3
itemType: custom
soulbound: false
