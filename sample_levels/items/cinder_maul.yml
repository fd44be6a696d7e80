isEnabled: true
material: MACE
name: '&#ff7a2f&lCinder Maul'
lore:
- '&7The Cinder Tyrant''s gavel.'
- '&cIt has never cooled.'
enchantments:
- SMITE,5
- FIRE_ASPECT,2
- UNBREAKING,2
itemType: unique
soulbound: true
