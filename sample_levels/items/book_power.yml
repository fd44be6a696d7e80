isEnabled: true
material: ENCHANTED_BOOK
name: '&bManual: Railgun Tuning'
lore:
- '&7More current, fewer questions.'
enchantments:
- POWER,1
itemType: custom
soulbound: false
