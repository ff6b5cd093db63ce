name: Open Sesame
theme: dusk
par: 24
tip: Step on the plate to open the gates.
map: |
  #################
  #######...#######
  #...##.._..##...#
  #...#.......#...#
  #.k.H.......H.D.#
  #...#.......#...#
  #...##..@..##...#
  #######...#######
  #################
legend:
  H: gate
triggers:
  - when: {pressed: plate}
    do: {open_gate: H}
