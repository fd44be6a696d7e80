isEnabled: true
material: ENCHANTED_BOOK
name: '&bManual: Preventive Care'
lore:
- '&7Oil it before it squeaks.'
enchantments:
- UNBREAKING,1
itemType: custom
soulbound: false
