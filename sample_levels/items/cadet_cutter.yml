isEnabled: true
material: IRON_SWORD
name: '&fCadet''s Cutter'
lore:
- '&7Issued with the bunk and the boots.'
itemType: custom
soulbound: false
