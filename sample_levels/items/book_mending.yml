isEnabled: true
material: ENCHANTED_BOOK
name: '&bManual: Self-Healing Alloys'
lore:
- '&7Metal that remembers its shape.'
enchantments:
- MENDING,1
itemType: custom
soulbound: false
