isEnabled: true
material: DIAMOND_SWORD
name: '&bIon Sabre'
lore:
- '&7It hums a little flat.'
enchantments:
- SHARPNESS,3
- UNBREAKING,1
itemType: custom
soulbound: true
