isEnabled: true
material: ENCHANTED_BOOK
name: '&bManual: Asteroid Mining'
lore:
- '&7Start in the middle and work outward.'
enchantments:
- elitemobs:drilling,1
itemType: custom
soulbound: false
