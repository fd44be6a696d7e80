isEnabled: true
material: BOW
name: '&aArc Caster'
lore:
- '&7Strung with a live wire.'
enchantments:
- POWER,2
itemType: custom
soulbound: false
