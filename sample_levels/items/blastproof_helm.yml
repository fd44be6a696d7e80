isEnabled: true
material: NETHERITE_HELMET
name: '&6Blastproof Helm'
lore:
- '&7All that was left of the'
- '&7Powder Colossus.'
enchantments:
- PROTECTION,3
- BLAST_PROTECTION,4
itemType: unique
soulbound: true
