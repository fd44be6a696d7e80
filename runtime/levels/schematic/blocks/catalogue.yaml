# The blocks of Minecraft 1.20.1 that the palette offers.
# Braces give one name for each choice, and {$dye} takes its choices from `lists`.

lists:
  dye: white,orange,magenta,light_blue,yellow,lime,pink,gray,light_gray,cyan,purple,blue,brown,green,red,black
  tree: oak,spruce,birch,jungle,acacia,dark_oak,mangrove,cherry
  wood: oak,spruce,birch,jungle,acacia,dark_oak,mangrove,cherry,bamboo,crimson,warped
  walled: >-
    cobblestone,mossy_cobblestone,stone_brick,mossy_stone_brick,granite,diorite,andesite,cobbled_deepslate,polished_deepslate,deepslate_brick,deepslate_tile,brick,mud_brick,sandstone,red_sandstone,prismarine
  unwalled: >-
    stone,polished_granite,polished_diorite,polished_andesite,smooth_sandstone,smooth_red_sandstone,prismarine_brick,dark_prismarine,quartz,smooth_quartz
  nether: nether_brick,red_nether_brick,blackstone,polished_blackstone,polished_blackstone_brick
  aged: exposed_,weathered_,oxidized_
  coral: tube,brain,bubble,fire,horn
  flower: >-
    dandelion,poppy,blue_orchid,allium,azure_bluet,red_tulip,orange_tulip,white_tulip,pink_tulip,oxeye_daisy,cornflower,lily_of_the_valley,wither_rose,torchflower
  skull: skeleton_skull,wither_skeleton_skull,zombie_head,player_head,creeper_head,dragon_head,piglin_head

# Sets of properties. The first value is the default, `key` alone is false or true, `key!` is
# true or false, and 1..4 is a range. A bare word that names another set brings that set in.
sets:
  plain: ""
  wet: waterlogged
  pillar: axis=y|x|z
  faced: facing=north|east|south|west
  aimed: facing=north|east|south|west|up|down
  upright: facing=up|down|north|east|south|west
  spun: rotation=0..15
  sided: north east south west
  slab: wet type=bottom|top|double
  stairs: wet faced half=bottom|top shape=straight|inner_left|inner_right|outer_left|outer_right
  wall: wet up! north=none|low|tall east=none|low|tall south=none|low|tall west=none|low|tall
  door: faced half=lower|upper hinge=left|right open powered
  trapdoor: wet faced half=bottom|top open powered
  switch: faced face=wall|floor|ceiling powered
  tall: half=lower|upper
  straight_rail: wet powered shape=north_south|east_west|ascending_north|ascending_east|ascending_south|ascending_west

# Each family gives the properties, then the blocks that have them.
families:
  stone:
    plain: >-
      stone cobblestone mossy_cobblestone smooth_stone {,mossy_,cracked_,chiseled_}stone_bricks
      {,polished_}{granite,diorite,andesite} {cobbled,polished,chiseled}_deepslate
      {,cracked_}deepslate_{bricks,tiles} reinforced_deepslate bricks mud_bricks packed_mud tuff
      calcite dripstone_block {,cut_,smooth_,chiseled_}{,red_}sandstone prismarine prismarine_bricks
      dark_prismarine {,chiseled_}quartz_block quartz_bricks smooth_quartz {,crying_}obsidian bedrock
      infested_{stone,cobblestone} infested_{,mossy_,cracked_,chiseled_}stone_bricks
    pillar: "{,infested_}deepslate quartz_pillar"
    stairs: "{$walled,$unwalled}_stairs"
    slab: "{$walled,$unwalled,smooth_stone,cut_sandstone,cut_red_sandstone}_slab"
    wall: "{$walled}_wall"
  wood:
    plain: "{$wood}_planks bamboo_mosaic"
    pillar: >-
      {,stripped_}{$tree}_{log,wood} {,stripped_}{crimson,warped}_{stem,hyphae}
      {,stripped_}bamboo_block
    stairs: "{$wood,bamboo_mosaic}_stairs"
    slab: "{$wood,bamboo_mosaic,petrified_oak}_slab"
    wet sided: "{$wood}_fence"
    faced in_wall open powered: "{$wood}_fence_gate"
    door: "{$wood}_door"
    trapdoor: "{$wood}_trapdoor"
    wet spun: "{$wood}_sign"
    wet spun attached: "{$wood}_hanging_sign"
    wet faced: "{$wood}_wall_{,hanging_}sign ladder"
  glass:
    plain: "{,tinted_}glass {$dye}_stained_glass"
    wet sided: "glass_pane {$dye}_stained_glass_pane"
  ground:
    snowy: grass_block podzol mycelium
    plain: >-
      {,coarse_,rooted_}dirt dirt_path mud clay gravel {,red_}sand {,packed_,blue_}ice snow_block
      powder_snow moss_{block,carpet} sculk {,wet_}sponge amethyst_block budding_amethyst
      {,deepslate_}{coal,iron,copper,gold,lapis,diamond,emerald}_ore
    lit: "{,deepslate_}redstone_ore"
    dusted=0..3: suspicious_{sand,gravel}
    moisture=0..7: farmland
    layers=1..8: snow
    age=0..3: frosted_ice
    level=0..15: water lava
    drag!: bubble_column
    pillar: bone_block muddy_mangrove_roots
    bloom: sculk_catalyst
    wet can_summon shrieking: sculk_shrieker
    wet sided up down: sculk_vein
    wet upright: "{small,medium,large}_amethyst_bud amethyst_cluster"
    wet thickness=tip|tip_merge|frustum|middle|base vertical_direction=up|down: pointed_dripstone
  plants:
    wet persistent distance=7|1..6: "{$tree,azalea,flowering_azalea}_leaves"
    stage=0..1: "{oak,spruce,birch,jungle,acacia,dark_oak,cherry}_sapling"
    wet hanging age=0..4 stage=0..1: mangrove_propagule
    plain: >-
      grass fern dead_bush {$flower} {brown,red}_mushroom {,flowering_}azalea lily_pad seagrass
      kelp_plant spore_blossom pumpkin melon dried_kelp_block bamboo_sapling
      {,dead_}{$coral}_coral_block
    tall: tall_grass large_fern sunflower lilac rose_bush peony tall_seagrass pitcher_plant
    sided up: vine
    wet: hanging_roots mangrove_roots
    north! east! south! west! up! down!: "{brown,red}_mushroom_block mushroom_stem"
    age=0..1: torchflower_crop
    age=0..3: beetroots sweet_berry_bush
    tall age=0..4: pitcher_crop
    age=0..7: wheat carrots potatoes {pumpkin,melon}_stem
    age=0..15: cactus sugar_cane
    age=0..25: kelp
    age=0..25 berries: cave_vines
    berries: cave_vines_plant
    age=0..1 leaves=none|small|large stage=0..1: bamboo
    faced: carved_pumpkin attached_{pumpkin,melon}_stem
    faced age=0..2: cocoa
    faced flower_amount=1..4: pink_petals
    wet faced: big_dripleaf_stem
    wet faced tall: small_dripleaf
    wet faced tilt=none|unstable|partial|full: big_dripleaf
    pillar: hay_block
    waterlogged!: "{,dead_}{$coral}_coral{,_fan}"
    waterlogged! faced: "{,dead_}{$coral}_coral_wall_fan"
  colours:
    plain: "{$dye}_{wool,carpet,concrete,concrete_powder,terracotta} terracotta"
    faced: "{$dye}_{glazed_terracotta,wall_banner}"
    spun: "{$dye}_banner"
  nether:
    plain: >-
      netherrack {crimson,warped}_{nylium,fungus,roots} {,red_,cracked_,chiseled_}nether_bricks
      {nether,warped}_wart_block nether_sprouts soul_{sand,soil} magma_block smooth_basalt
      {,gilded_,polished_,chiseled_polished_}blackstone {,cracked_}polished_blackstone_bricks
      nether_{gold,quartz}_ore ancient_debris {weeping,twisting}_vines_plant
    pillar: "{,polished_}basalt"
    stairs: "{$nether}_stairs"
    slab: "{$nether}_slab"
    wall: "{$nether}_wall"
    wet sided: nether_brick_fence
    age=0..3: nether_wart
    age=0..25: "{weeping,twisting}_vines"
    axis=x|z: nether_portal
    charges=0..4: respawn_anchor
  end:
    plain: end_stone end_stone_bricks purpur_block dragon_egg end_portal end_gateway
    pillar: purpur_pillar
    stairs: "{end_stone_brick,purpur}_stairs"
    slab: "{end_stone_brick,purpur}_slab"
    wall: end_stone_brick_wall
    sided up down: chorus_plant
    age=0..5: chorus_flower
    faced eye: end_portal_frame
  metal:
    plain: >-
      {iron,gold,diamond,emerald,lapis,coal,netherite}_block raw_{iron,copper,gold}_block
      {,waxed_}copper_block {,waxed_}{$aged}copper {,waxed_}{,$aged}cut_copper
    stairs: "{,waxed_}{,$aged}cut_copper_stairs"
    slab: "{,waxed_}{,$aged}cut_copper_slab"
    wet sided: iron_bars
    wet pillar: chain
    door: iron_door
    trapdoor: iron_trapdoor
  light:
    plain: "{,soul_}torch glowstone sea_lantern shroomlight beacon soul_fire"
    faced: "{,soul_}wall_torch jack_o_lantern"
    wet hanging: "{,soul_}lantern"
    upright: end_rod
    pillar: "{ochre,verdant,pearlescent}_froglight"
    wet faced lit! signal_fire: "{,soul_}campfire"
    wet lit candles=1..4: candle {$dye}_candle
    wet sided up down: glow_lichen
    waterlogged! pickles=1..4: sea_pickle
    sided up age=0..15: fire
    lit: redstone_lamp
    wet level=15|0..14: light
  furniture:
    wet faced type=single|left|right: "{,trapped_}chest"
    wet faced: ender_chest
    aimed open: barrel
    upright: shulker_box {$dye}_shulker_box
    plain: >-
      {crafting,cartography,fletching,smithing,enchanting}_table bookshelf cauldron lava_cauldron
      lodestone cobweb spawner honeycomb_block frogspawn flower_pot
      potted_{$flower,fern,dead_bush,cactus,bamboo,azalea_bush,flowering_azalea_bush}
      potted_{oak,spruce,birch,jungle,acacia,dark_oak,cherry}_sapling potted_mangrove_propagule
      potted_{brown,red}_mushroom potted_{crimson,warped}_{fungus,roots}
    faced lit: furnace blast_furnace smoker
    faced: >-
      {,chipped_,damaged_}anvil loom stonecutter {,wither_}skeleton_wall_skull
      {zombie,player,creeper,dragon,piglin}_wall_head
    spun: "{$skull}"
    faced occupied part=foot|head: "{$dye}_bed"
    faced has_book powered: lectern
    faced face=wall|floor|ceiling: grindstone
    faced powered attachment=floor|ceiling|single_wall|double_wall: bell
    faced honey_level=0..5: beehive bee_nest
    wet faced cracked: decorated_pot
    faced slot_0_occupied slot_1_occupied slot_2_occupied slot_3_occupied slot_4_occupied slot_5_occupied: chiseled_bookshelf
    has_bottle_0 has_bottle_1 has_bottle_2: brewing_stand
    has_record: jukebox
    level=0..8: composter
    level=1..3: "{water,powder_snow}_cauldron"
    bites=0..6: cake
    lit: candle_cake {$dye}_candle_cake
    eggs=1..4 hatch=0..2: turtle_egg
    hatch=0..2: sniffer_egg
    waterlogged!: conduit
    wet bottom distance=7|0..6: scaffolding
  redstone:
    plain: redstone_block {slime,honey}_block
    power=0..15 north=none|side|up east=none|side|up south=none|side|up west=none|side|up: redstone_wire
    lit!: redstone_torch
    lit! faced: redstone_wall_torch
    faced powered locked delay=1..4: repeater
    faced powered mode=compare|subtract: comparator
    switch: lever {$wood,stone,polished_blackstone}_button
    powered: "{$wood,stone,polished_blackstone}_pressure_plate"
    power=0..15: target {light,heavy}_weighted_pressure_plate
    aimed extended: "{,sticky_}piston"
    aimed short type=normal|sticky: piston_head
    aimed type=normal|sticky: moving_piston
    aimed triggered: dispenser dropper
    powered facing=south|west|north|east|up|down: observer
    enabled! facing=down|north|east|south|west: hopper
    inverted power=0..15: daylight_detector
    faced attached powered: tripwire_hook
    sided attached disarmed powered: tripwire
    unstable: tnt
    wet upright powered: lightning_rod
    wet power=0..15 sculk_sensor_phase=inactive|active|cooldown: sculk_sensor
    wet faced power=0..15 sculk_sensor_phase=inactive|active|cooldown: calibrated_sculk_sensor
    powered note=0..24 instrument=harp|basedrum|snare|hat|bass|flute|bell|guitar|chime|xylophone|iron_xylophone|cow_bell|didgeridoo|bit|banjo|pling|zombie|skeleton|creeper|dragon|wither_skeleton|piglin|custom_head: note_block
    straight_rail: "{powered,detector,activator}_rail"
    wet shape=north_south|east_west|ascending_north|ascending_east|ascending_south|ascending_west|south_east|south_west|north_west|north_east: rail
  technical:
    plain: air cave_air void_air barrier structure_void
    aimed conditional: "{,chain_,repeating_}command_block"
    mode=load|save|corner|data: structure_block
    orientation=north_up|east_up|south_up|west_up|up_north|up_east|up_south|up_west|down_north|down_east|down_south|down_west: jigsaw
