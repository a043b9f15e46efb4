# Ranges are in metres. Left out: there is no bonus, and there are no traits.
sidearm: { name: Sidearm, icon: pistol, damage: 4, kind: shooting, range: 30, notes: An ordinary pistol. }
roof-gun:
  { name: Roof Gun, icon: machine-gun, damage: 6, kind: shooting, range: 60, notes: A belt-fed gun on a ring mount. }
harpoon:
  {
    name: Harpoon,
    icon: harpoon,
    damage: 6,
    kind: shooting,
    range: 20,
    bleeding: true,
    notes: Goes in through the fuel line.,
  }
micro-missiles:
  { name: Micro-missiles, icon: rockets, damage: 7, kind: blasting, range: 90, notes: Small and very rude. }
pulse-cannon:
  {
    name: Pulse Cannon,
    icon: beam,
    damage: 6,
    kind: blasting,
    bonus: 1,
    range: 40,
    notes: A shove at the speed of light.,
  }
rust-ray:
  {
    name: Rust Ray,
    icon: ray,
    damage: 5,
    kind: blasting,
    range: 25,
    draining: true,
    notes: Thirty winters in a second.,
  }
magnetic-bolt:
  {
    name: Magnetic Bolt,
    icon: arc,
    damage: 7,
    kind: blasting,
    range: 30,
    draining: true,
    notes: Pulls the plating off a rivet at a time.,
  }
water-cannon:
  {
    name: Water Cannon,
    icon: water,
    damage: 5,
    kind: bashing,
    bonus: 1,
    range: 15,
    notes: Knocks people down and leaves them alive.,
  }
throwing-discs:
  {
    name: Throwing Discs,
    icon: blade,
    damage: 5,
    kind: shooting,
    bonus: 1,
    range: 20,
    bleeding: true,
    notes: Made for tyres.,
  }
wheel-scythes:
  { name: Wheel Scythes, icon: blade, damage: 5, kind: slashing, range: 1, bleeding: true, notes: For overtaking. }
rock-drill:
  {
    name: Rock Drill,
    icon: drill,
    damage: 9,
    kind: slashing,
    range: 1,
    draining: true,
    notes: Opens vaults from below.,
  }
steel-jaws:
  {
    name: Steel Jaws,
    icon: claws,
    damage: 7,
    kind: slashing,
    range: 1,
    bleeding: true,
    notes: Bite through a car door.,
  }
anchor: { name: Ship's Anchor, icon: anchor, damage: 9, kind: bashing, range: 4, notes: Swung on its chain. }
