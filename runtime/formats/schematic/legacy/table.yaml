# What the numbers of Minecraft 1.12 and earlier became in 1.13.
#
# A line gives a name of 1.12, then what it became for each data value from 0. Braces give one
# state for each choice, the first braces changing fastest, as low bits do. A choice of - is a
# value that was never used. A name alone did not change. Lines are numbered from their key, and
# braces in the old name give a line for each choice, which @ repeats.

lists:
  dye: white,orange,magenta,light_blue,yellow,lime,pink,gray,light_gray,cyan,purple,blue,brown,green,red,black
  wood: oak,spruce,birch,jungle,acacia,dark_oak
  later_wood: spruce,birch,jungle,dark_oak,acacia
  slabs: stone,sandstone,petrified_oak,cobblestone,brick,stone_brick,nether_brick,quartz
  tools: shovel,pickaxe,axe
  armour: helmet,chestplate,leggings,boots
  bit: false,true
  nibble: 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
  age: age={0,1,2,3,4,5,6,7}
  aimed: facing={down,up,north,south,west,east,-,-}
  faced: facing={-,-,north,south,west,east,-,-}
  spun: facing={south,west,north,east}
  stairs: facing={east,west,south,north};half={bottom,top}
  torch: facing={east,west,south,north}
  leaves: persistent={false,true};distance=1
  rail: shape={north_south,east_west,ascending_east,ascending_west,ascending_north,ascending_south,-,-};powered={false,true}
  lower: facing={east,south,west,north};open={false,true};half=lower
  upper: hinge={left,right};powered={false,true};half=upper
  trapdoor: facing={north,south,west,east};open={false,true};half={bottom,top}
  gate: facing={south,west,north,east};open={false,true};powered={false,true}
  button: "{face=ceiling,facing=east,facing=west,facing=south,facing=north,face=floor,-,-};powered={false,true}"
  wall: north=false;east=false;south=false;west=false
  cap: >-
    down=false;{up=false;north=false;east=false;south=false;west=false,east=false;south=false,east=false;south=false;west=false,south=false;west=false,north=false;east=false;south=false,north=false;east=false;south=false;west=false,north=false;south=false;west=false,north=false;east=false,north=false;east=false;west=false,north=false;west=false}

blocks:
  0: |
    air
    stone stone {,polished_}granite {,polished_}diorite {,polished_}andesite
    grass grass_block
    dirt dirt coarse_dirt podzol
    cobblestone
    planks {$wood}_planks
    sapling {$wood,-,-}_sapling;stage={0,1}
    bedrock
    {flowing_,}water water;level={$nibble}
    {flowing_,}lava lava;level={$nibble}
    sand {,red_}sand
    gravel
    {gold,iron,coal}_ore
    log {oak,spruce,birch,jungle}_{log;axis=y,log;axis=x,log;axis=z,wood}
    leaves {oak,spruce,birch,jungle}_leaves;$leaves
    sponge {,wet_}sponge
    glass
    lapis_{ore,block}
    dispenser dispenser;$aimed;triggered={$bit}
    sandstone {,chiseled_,cut_}sandstone
    noteblock note_block
    bed red_bed;$spun;occupied={$bit};part={foot,head}
    golden_rail powered_rail;$rail
    detector_rail detector_rail;$rail
    sticky_piston sticky_piston;$aimed;extended={$bit}
    web cobweb
    tallgrass dead_bush grass fern
    deadbush dead_bush
    piston piston;$aimed;extended={$bit}
    piston_head piston_head;$aimed;type={normal,sticky}
    wool {$dye}_wool
    piston_extension moving_piston;$aimed;type={normal,sticky}
    yellow_flower dandelion
    red_flower poppy blue_orchid allium azure_bluet {red,orange,white,pink}_tulip oxeye_daisy
    {brown,red}_mushroom
    {gold,iron}_block
    double_stone_slab {$slabs}_slab;type=double smooth_{stone,sandstone} {petrified_oak,cobblestone,brick,stone_brick,nether_brick}_slab;type=double smooth_quartz
    stone_slab {$slabs}_slab;type={bottom,top}
    brick_block bricks
    tnt tnt;unstable={$bit}
    bookshelf
    mossy_cobblestone
    obsidian
  50: |
    torch - wall_torch;$torch torch
    fire fire;age={$nibble}
    mob_spawner spawner
    oak_stairs oak_stairs;$stairs
    chest chest;$faced
    redstone_wire redstone_wire;power={$nibble}
    diamond_{ore,block}
    crafting_table
    wheat wheat;$age
    farmland farmland;moisture={0,1,2,3,4,5,6,7}
    furnace furnace;$faced
    lit_furnace furnace;$faced;lit=true
    standing_sign sign;rotation={$nibble};waterlogged=false
    wooden_door oak_door;$lower oak_door;$upper
    ladder ladder;$faced
    rail rail;shape={north_south,east_west,ascending_east,ascending_west,ascending_north,ascending_south,south_east,south_west,north_west,north_east}
    stone_stairs cobblestone_stairs;$stairs
    wall_sign wall_sign;$faced;waterlogged=false
    lever lever;{face=ceiling;facing=west,facing=east,facing=west,facing=south,facing=north,face=floor,face=floor;facing=west,face=ceiling};powered={$bit}
    stone_pressure_plate stone_pressure_plate;powered={$bit}
    iron_door iron_door;$lower iron_door;$upper
    wooden_pressure_plate oak_pressure_plate;powered={$bit}
    redstone_ore
    lit_redstone_ore redstone_ore;lit=true
    unlit_redstone_torch - redstone_wall_torch;$torch;lit=false redstone_torch;lit=false
    redstone_torch - redstone_wall_torch;$torch redstone_torch
    stone_button stone_button;$button
    snow_layer snow;layers={1,2,3,4,5,6,7,8}
    ice
    snow snow_block
    cactus cactus;age={$nibble}
    clay
    reeds sugar_cane;age={$nibble}
    jukebox jukebox;has_record={$bit}
    fence oak_fence
    pumpkin carved_pumpkin;$spun
    netherrack
    soul_sand
    glowstone
    portal nether_portal;axis={-,x,z}
    lit_pumpkin jack_o_lantern;$spun
    cake cake;bites={0,1,2,3,4,5,6}
    unpowered_repeater repeater;$spun;delay={1,2,3,4}
    powered_repeater repeater;$spun;delay={1,2,3,4};powered=true
    stained_glass {$dye}_stained_glass
    trapdoor oak_trapdoor;$trapdoor
    monster_egg infested_{stone,cobblestone} infested_{,mossy_,cracked_,chiseled_}stone_bricks
    stonebrick {,mossy_,cracked_,chiseled_}stone_bricks
    {brown,red}_mushroom_block @;$cap mushroom_stem;up=false;down=false - - - @ mushroom_stem
  101: |
    iron_bars
    glass_pane
    melon_block melon
    {pumpkin,melon}_stem @;$age
    vine vine;south={$bit};west={$bit};north={$bit};east={$bit}
    fence_gate oak_fence_gate;$gate
    {,stone_}brick_stairs @;$stairs
    mycelium
    waterlily lily_pad
    nether_brick nether_bricks
    nether_brick_fence
    nether_brick_stairs @;$stairs
    nether_wart @;age={0,1,2,3}
    enchanting_table
    brewing_stand @;has_bottle_0={$bit};has_bottle_1={$bit};has_bottle_2={$bit}
    cauldron @;level={0,1,2,3}
    end_portal
    end_portal_frame @;$spun;eye={$bit}
    end_stone
    dragon_egg
    redstone_lamp
    lit_redstone_lamp redstone_lamp;lit=true
    double_wooden_slab {$wood,-,-}_slab;type=double
    wooden_slab {$wood,-,-}_slab;type={bottom,top}
    cocoa @;$spun;age={0,1,2}
    sandstone_stairs @;$stairs
    emerald_ore
    ender_chest @;$faced
    tripwire_hook @;$spun;attached={$bit};powered={$bit}
    tripwire @;powered={$bit,$bit};attached={$bit};disarmed={$bit}
    emerald_block
    {spruce,birch,jungle}_stairs @;$stairs
    command_block @;$aimed;conditional={$bit}
    beacon
    cobblestone_wall {,mossy_}cobblestone_wall;$wall
    flower_pot flower_pot potted_{poppy,dandelion} potted_{oak,spruce,birch,jungle}_sapling potted_{red,brown}_mushroom potted_{cactus,dead_bush,fern} potted_{acacia,dark_oak}_sapling
    {carrots,potatoes} @;$age
    wooden_button oak_button;$button
    skull - skeleton_skull skeleton_wall_skull;facing={north,south,west,east} - -
    anvil $spun;{,chipped_,damaged_}anvil
    trapped_chest @;$faced
    {light,heavy}_weighted_pressure_plate @;power={$nibble}
    {un,}powered_comparator comparator;$spun;mode={compare,subtract};powered={$bit}
  151: |
    daylight_detector @;power={$nibble}
    redstone_block
    quartz_ore nether_quartz_ore
    hopper @;facing={down,-,north,south,west,east,-,-};enabled={true,false}
    quartz_block {,chiseled_}quartz_block quartz_pillar;axis={y,x,z}
    quartz_stairs @;$stairs
    activator_rail @;$rail
    dropper @;$aimed;triggered={$bit}
    stained_hardened_clay {$dye}_terracotta
    stained_glass_pane {$dye}_stained_glass_pane
    leaves2 {acacia,dark_oak,-,-}_leaves;$leaves
    log2 {acacia,dark_oak,-,-}_{log;axis=y,log;axis=x,log;axis=z,wood}
    {acacia,dark_oak}_stairs @;$stairs
    slime slime_block
    barrier
    iron_trapdoor @;$trapdoor
    prismarine prismarine prismarine_bricks dark_prismarine
    sea_lantern
    hay_block @;axis={y,-,-,-,x,-,-,-,z}
    carpet {$dye}_carpet
    hardened_clay terracotta
    coal_block
    packed_ice
    double_plant {sunflower,lilac,tall_grass,large_fern,rose_bush,peony,sunflower,sunflower};half={lower,upper}
    standing_banner white_banner;rotation={$nibble}
    wall_banner white_wall_banner;$faced
    daylight_detector_inverted daylight_detector;power={$nibble};inverted=true
    red_sandstone {,chiseled_,cut_}red_sandstone
    red_sandstone_stairs @;$stairs
    double_stone_slab2 red_sandstone_slab;type=double - - - - - - - smooth_red_sandstone
    stone_slab2 red_sandstone_slab;type={bottom,-,-,-,-,-,-,-,top}
    {$later_wood}_fence_gate @;$gate
    {$later_wood}_fence
    {spruce,birch,jungle,acacia,dark_oak}_door @;$lower @;$upper
    end_rod @;$aimed
    chorus_plant
    chorus_flower @;age={0,1,2,3,4,5}
  201: |
    purpur_block
    purpur_pillar @;axis={y,-,-,-,x,-,-,-,z}
    purpur_stairs @;$stairs
    purpur_double_slab purpur_slab;type=double
    purpur_slab @;type={bottom,-,-,-,-,-,-,-,top}
    end_bricks end_stone_bricks
    beetroots @;age={0,1,2,3}
    grass_path
    end_gateway
    {repeating,chain}_command_block @;$aimed;conditional={$bit}
    frosted_ice @;age={0,1,2,3}
    magma magma_block
    nether_wart_block
    red_nether_brick red_nether_bricks
    bone_block @;axis={y,-,-,-,x,-,-,-,z}
    structure_void
    observer @;$aimed;powered={$bit}
    {white,orange,magenta,light_blue,yellow,lime,pink,gray}_shulker_box @;$aimed
    silver_shulker_box light_gray_shulker_box;$aimed
    {cyan,purple,blue,brown,green,red,black}_shulker_box @;$aimed
    {white,orange,magenta,light_blue,yellow,lime,pink,gray}_glazed_terracotta @;$spun
    silver_glazed_terracotta light_gray_glazed_terracotta;$spun
    {cyan,purple,blue,brown,green,red,black}_glazed_terracotta @;$spun
    concrete {$dye}_concrete
    concrete_powder {$dye}_concrete_powder
  255: |
    structure_block @;mode={save,load,corner,data}

# Items that are not blocks. Their damage plays the part of the data value.
items:
  256: |
    iron_{$tools}
    {flint_and_steel,apple,bow,arrow}
    coal coal charcoal
    {diamond,iron_ingot,gold_ingot,iron_sword}
    wooden_{sword,$tools}
    stone_{sword,$tools}
    diamond_{sword,$tools}
    {stick,bowl,mushroom_stew}
    golden_{sword,$tools}
    {string,feather,gunpowder}
    {wooden,stone,iron,diamond,golden}_hoe
    {wheat_seeds,wheat,bread}
    leather_{$armour}
    chainmail_{$armour}
    iron_{$armour}
    diamond_{$armour}
    golden_{$armour}
    {flint,porkchop,cooked_porkchop,painting}
    golden_apple {,enchanted_}golden_apple
    sign
    wooden_door oak_door
    {,water_,lava_}bucket
    {minecart,saddle,iron_door,redstone,snowball}
    boat oak_boat
    {leather,milk_bucket,brick,clay_ball}
    reeds sugar_cane
    {paper,book,slime_ball,chest_minecart,furnace_minecart,egg,compass,fishing_rod,clock,glowstone_dust}
    fish cod salmon tropical_fish pufferfish
    cooked_fish cooked_{cod,salmon}
    dye ink_sac rose_red cactus_green cocoa_beans lapis_lazuli {purple,cyan,light_gray,gray,pink,lime}_dye dandelion_yellow {light_blue,magenta,orange}_dye bone_meal
    {bone,sugar,cake}
    bed {$dye}_bed
    {repeater,cookie,filled_map,shears}
    melon melon_slice
    {pumpkin,melon}_seeds
    {,cooked_}{beef,chicken}
    {rotten_flesh,ender_pearl,blaze_rod,ghast_tear,gold_nugget,nether_wart,potion,glass_bottle}
    {spider_eye,fermented_spider_eye,blaze_powder,magma_cream,brewing_stand,cauldron,ender_eye}
    speckled_melon glistering_melon_slice
  384: |
    {experience_bottle,fire_charge,writable_book,written_book,emerald,item_frame,flower_pot}
    {carrot,potato,baked_potato,poisonous_potato,map,golden_carrot}
    skull {,wither_}skeleton_skull {zombie,player,creeper,dragon}_head
    {carrot_on_a_stick,nether_star,pumpkin_pie}
    fireworks firework_rocket
    firework_charge firework_star
    {enchanted_book,comparator}
    netherbrick nether_brick
    {quartz,tnt_minecart,hopper_minecart,prismarine_shard,prismarine_crystals}
    {rabbit,cooked_rabbit,rabbit_stew,rabbit_foot,rabbit_hide,armor_stand}
    {iron,golden,diamond}_horse_armor
    {lead,name_tag,command_block_minecart,mutton,cooked_mutton}
    banner {black,red,green,brown,blue,purple,cyan,light_gray,gray,pink,lime,yellow,light_blue,magenta,orange,white}_banner
    end_crystal
    {spruce,birch,jungle,acacia,dark_oak}_door
    chorus_fruit
    chorus_fruit_popped popped_chorus_fruit
    {beetroot,beetroot_seeds,beetroot_soup,dragon_breath,splash_potion,spectral_arrow,tipped_arrow}
    {lingering_potion,shield,elytra}
    {spruce,birch,jungle,acacia,dark_oak}_boat
    {totem_of_undying,shulker_shell}
  452: |
    {iron_nugget,knowledge_book}
  2256: |
    record_13 music_disc_13
    record_cat music_disc_cat
    record_blocks music_disc_blocks
    record_chirp music_disc_chirp
    record_far music_disc_far
    record_mall music_disc_mall
    record_mellohi music_disc_mellohi
    record_stal music_disc_stal
    record_strad music_disc_strad
    record_ward music_disc_ward
    record_11 music_disc_11
    record_wait music_disc_wait

# Block entities and entities whose id did more than change case.
renamed:
  Trap: dispenser
  Music: note_block
  noteblock: note_block
  RecordPlayer: jukebox
  Cauldron: brewing_stand
  EnchantTable: enchanting_table
  Airportal: end_portal
  Control: command_block
  DLDetector: daylight_detector
  Structure: structure_block
  MinecartRideable: minecart
  MinecartChest: chest_minecart
  MinecartFurnace: furnace_minecart
  MinecartHopper: hopper_minecart
  MinecartTNT: tnt_minecart
  EntityHorse: horse
  PigZombie: zombie_pigman
  MushroomCow: mooshroom
  LavaSlime: magma_cube
  Ozelot: ocelot
  VillagerGolem: iron_golem
  villager_golem: iron_golem
  SnowMan: snow_golem
  snowman: snow_golem
  EnderCrystal: end_crystal
  ender_crystal: end_crystal
