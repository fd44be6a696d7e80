isEnabled: true
material: NETHERITE_SWORD
name: '&5&lWithered Blade'
lore:
- '&7The Withered King''s last word:'
- '&5&kremember me'
enchantments:
- SHARPNESS,8
- elitemobs:critical_strikes,2
itemType: unique
soulbound: true
