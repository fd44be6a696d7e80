isEnabled: true
material: CHAINMAIL_LEGGINGS
name: '&2Chitin Greaves'
lore:
- '&7Shed by the Brood Mother.'
- '&7&oThey still twitch.'
enchantments:
- PROTECTION,4
- THORNS,2
itemType: unique
soulbound: true
