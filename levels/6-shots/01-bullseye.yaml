name: Bullseye
theme: ember
par: 20
tip: Aim with Q and E or the mouse. Space or a click fires.
energy: 3
map: |
  #################
  #######xTx#######
  #######xxx#######
  #...###xxx###...#
  #...##.....##...#
  #.k..H.....H..D.#
  #...##..@..##...#
  #################
legend:
  H: gate
  T: target
  x: spikes
triggers:
  - when: {lit: T}
    do: {open_gate: H}
