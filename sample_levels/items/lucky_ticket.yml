isEnabled: true
material: NAME_TAG
name: '&6Lucky Ticket'
lore:
- '&7Punched once, by a comet.'
- '&3Doubles the chance of an enchantment.'
consumable:
  type: lucky_ticket
itemType: custom
soulbound: false
