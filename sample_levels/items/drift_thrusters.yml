isEnabled: true
material: IRON_BOOTS
name: '&aDrift Thrusters'
lore:
- '&7Stopping is sold separately.'
enchantments:
- FEATHER_FALLING,2
itemType: custom
soulbound: false
