isEnabled: true
material: NETHER_STAR
name: '&ePocket Pulsar'
lore:
- '&7Keeps perfect time. Do not stare.'
itemType: custom
soulbound: false
