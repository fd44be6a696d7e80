isEnabled: true
material: CROSSBOW
name: '&bRail Driver'
lore:
- '&7The bolt arrives before the bang.'
enchantments:
- QUICK_CHARGE,1
- PIERCING,1
itemType: custom
soulbound: true
