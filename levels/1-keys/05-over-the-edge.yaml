name: Over the Edge
tip: Run off one edge and you come back at the other.
par: 19
map: |
  ###########.###
  #.....###.....#
  ...@..###..k...
  #.....###.....#
  ###############
  #.....###.....#
  ...D..###..k...
  #.....###.....#
  ###########.###
