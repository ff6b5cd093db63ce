name: Special Delivery
tip: Crates ride belts. Send them ahead, then follow.
theme: moss
par: 36
goal: plates_covered
map: |
  ###############
  ##..###########
  #..$.##>>>>>>v#
  #@...>>^#####v#
  #..$.########v#
  ##..#########v#
  ##^##########v#
  ##^<<<<<<####v#
  ########^####v#
  ###__......<<<#
  ###############
