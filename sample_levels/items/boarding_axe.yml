isEnabled: true
material: IRON_AXE
name: '&aBoarding Axe'
lore:
- '&7Opens any airlock, once.'
enchantments:
- SHARPNESS,2
itemType: custom
soulbound: false
