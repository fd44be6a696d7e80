isEnabled: true
material: DIAMOND_PICKAXE
name: '&bComet Drill'
lore:
- '&7Made for ice. Not fussy.'
enchantments:
- EFFICIENCY,2
- elitemobs:drilling,1
itemType: custom
soulbound: false
