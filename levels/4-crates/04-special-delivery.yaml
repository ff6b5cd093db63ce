name: Special Delivery
tip: Crates ride belts. Send both ahead, then follow.
theme: moss
par: 33
goal: plates_covered
map: |
  #############
  #....>>>>>>v#
  #.$########v#
  #..########v#
  #@##__...<<<#
  #..########^#
  #.$########^#
  #....>>>>>>^#
  #############
