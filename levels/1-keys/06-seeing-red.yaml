name: Seeing Red
tip: A coloured key opens every lock that matches it.
par: 43
legend:
  r: red key
  R: red lock
map: |
  #################
  #######...#######
  #######.D.#######
  #...####R####...#
  #.r.###...###.k.#
  #...###.@.###...#
  ##.####...####R##
  ##.............##
  #################
