name: Antipodes
theme: frost
par: 15
tip: Shots cross the edges too.
energy: 1
max_energy: 1
map: |
  xxxxxxxx#####xxxxxxxx
  xxxxxxxx#####xxxxxxxx
  xxxx....#####....xxxx
  xxxx.@.1#####1.+.xxxx
  xxxx....#####....xxxx
  #######H#####H#######
  #######...k...#######
  ##########D##########
  #####################
  xxxxxxxxT###Txxxxxxxx
  xxxxxxxx#####xxxxxxxx
  xxxxxxxx#####xxxxxxxx
legend:
  H: gate
  T: target
  +: spark
  x: spikes
triggers:
  - when: {lit: T}
    do: {open_gate: H}
