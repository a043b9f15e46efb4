switchback:
  name: Switchback
  side: friendly
  stats: { prowess: 4, coordination: 7, strength: 3, willpower: 5, resistance: 1, drive: 3 }
  weapons: [throwing-discs]
  notes: A hero who sees every road two seconds early. Give her the wheel.
lady-lodestone:
  name: Lady Lodestone
  side: friendly
  stats: { prowess: 3, coordination: 6, strength: 3, willpower: 7, resistance: 2, drive: 0 }
  weapons: [magnetic-bolt]
  notes: A hero to whom armour plate is a handle.
big-ballast:
  name: Big Ballast
  side: friendly
  stats: { prowess: 6, coordination: 3, strength: 8, willpower: 4, resistance: 7, drive: 0 }
  weapons: [anchor]
  notes: A hero in a diving suit. Cars that charge him come off worse.
doctor-gridlock:
  name: Doctor Gridlock
  side: hostile
  stats: { prowess: 2, coordination: 5, strength: 3, willpower: 7, resistance: 2, drive: 1 }
  weapons: [rust-ray]
  notes: A villain who means to be the only thing moving in the city.
madame-misfire:
  name: Madame Misfire
  side: hostile
  stats: { prowess: 4, coordination: 5, strength: 3, willpower: 5, resistance: 1, drive: 2 }
  weapons: [sidearm]
  notes: A villain, and the best getaway driver that money can briefly rent.
scrapjaw:
  name: Scrapjaw
  side: hostile
  stats: { prowess: 6, coordination: 3, strength: 7, willpower: 3, resistance: 4, drive: 1 }
  weapons: [steel-jaws]
  notes: A villain who eats what he crashes into.
