# Left out: range is unlimited, the die is a D6, and there are no traits. A vehicle says where each weapon is mounted.
battle-cannon:
  {
    name: Battle Cannon,
    icon: cannon,
    range: 30,
    shots: 2,
    force: 6,
    notes: The gun that all armour is measured against.,
  }
lance-gun:
  {
    name: Lance Gun,
    icon: lance,
    range: 40,
    shots: 2,
    force: 7,
    die: 8,
    notes: A long barrel built to open heavy tanks.,
  }
fortress-guns:
  {
    name: Fortress Guns,
    icon: cannon,
    range: 24,
    shots: 3,
    force: 6,
    notes: Paired cannon that take their time to aim.,
  }
siege-mortar:
  {
    name: Siege Mortar,
    icon: mortar,
    range: 12,
    shots: 2,
    force: 8,
    die: 10,
    sustained: 1,
    grievous: true,
    notes: Shells the size of dustbins.,
  }
rocket-rack:
  { name: Rocket Rack, icon: rockets, range: 48, shots: 6, force: 2, notes: Most of them miss. The rest are enough. }
seeker-missile:
  { name: Seeker Missile, icon: missile, range: 18, shots: 1, force: 7, notes: A light vehicle's one answer to a tank. }
autocannon:
  {
    name: Autocannon,
    icon: autocannon,
    range: 20,
    shots: 3,
    force: 3,
    notes: Shreds light vehicles and worries the back of a tank.,
  }
quad-flak:
  {
    name: Quad Flak,
    icon: autocannon,
    range: 24,
    shots: 8,
    force: 1,
    notes: Made for aircraft and turned on everything else.,
  }
pulse-beam:
  {
    name: Pulse Beam,
    icon: beam,
    range: 20,
    shots: 2,
    force: 4,
    sustained: 1,
    notes: Each pulse leaves the armour thinner.,
  }
arc-cutter:
  {
    name: Arc Cutter,
    icon: arc,
    range: 10,
    shots: 3,
    force: 0,
    sustained: 2,
    notes: Strips Shield for the guns that fire next.,
  }
flame-projector:
  {
    name: Flame Projector,
    icon: flame,
    range: 8,
    shots: 4,
    force: 2,
    grievous: true,
    notes: Infantry do not stay to see it twice.,
  }
machine-gun:
  { name: Machine Gun, icon: machine-gun, range: 16, shots: 4, force: 0, notes: For infantry and unarmoured trucks. }
rifles: { name: Rifles, icon: rifle, range: 18, shots: 5, force: 0, notes: A squad's massed fire. }
shoulder-rocket:
  { name: Shoulder Rockets, icon: missile, range: 12, shots: 2, force: 5, notes: Best fired at a flank from a ruin. }
demolition-charge:
  {
    name: Demolition Charge,
    icon: charge,
    range: 2,
    shots: 2,
    force: 9,
    die: 8,
    grievous: true,
    notes: Delivered by hand.,
  }
