isEnabled: true
material: PAPER
name: '&dUnbind Scroll'
lore:
- '&7A deed of release, signed in advance.'
- '&3Frees one item from its owner.'
consumable:
  type: unbind
itemType: custom
soulbound: false
