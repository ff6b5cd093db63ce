"""What each world is built from: its stone, its masonry and its floor."""

from dataclasses import dataclass

from art.pixels import columns


@dataclass(frozen=True)
class Theme:
    prefix: str
    ground: str  # the floor's colour
    rim: str  # the edge of a wall's top: shaded, lit, brightest
    top: str
    face: str
    paving: str
    detail: str
    lip: str = ""  # what she walks on in side view; a theme without one has no side view


SLABS, COBBLES, PLATES = columns("""
    6666666566666665  jjkkkjjijjjjjjij  dddddddddddddddc
    6555555465555554  jkkjjjjijkkkjjij  dccccccccccccccb
    6555555465555554  jkjjjjjikkjjjjji  dccccccccccccccb
    6555555465555554  jjjjjjjikjjjjjji  dccecccccccceccb
    6555555465555554  jjjjjjiijjjjjjji  dccbccccccccbccb
    5555555455555554  ijjjjiiijjjjjjji  dccccbbbbbbccccb
    5555555455555554  iiiiiijjijjjjjii  dccccddddddccccb
    4444444444444444  jjiijkkkjiiiiiij  dccccbbbbbbccccb
    6665666666656666  kjjikkjjjjjijkkk  dccccddddddccccb
    5554655555546555  jjjikjjjjjjikkjj  dccccbbbbbbccccb
    5554655555546555  jjjijjjjjjjikjjj  dccccddddddccccb
    5554655555546555  jjjijjjjjjjijjjj  dccccccccccccccb
    5554655555546555  jjjijjjjjjjijjjj  dccecccccccceccb
    5554555555545555  jjiiijjjjjiijjjj  dccbccccccccbccb
    5554555555545555  iiijiijjjiiiijji  dccccccccccccccb
    4444444444444444  ijjjjiiiiijjiiii  cbbbbbbbbbbbbbbb
""")
ICE, BASALT, LATTICE = columns("""
    8888888888888887  qqqqqpqqqqqqqqpq  xxxxxxxwwxxxxxxx
    8777777777777776  qqqqqpqqrrrqqqpq  xxxxxxwyywxxxxxx
    8777778877777776  qrrqqpqrqqqqqqpq  xxxxxwyxxxwxxxxx
    8777788778777776  rqqqqpqqqqqqqqpq  xxxxwyxxxxxwxxxx
    8777887787777776  qqqqqpqqqqqqqqpq  xxxwyxxxxxxxwxxx
    8778877877777776  qqqqpppqqqqqqppp  xxwyxxxxxxxxxwxx
    8777778777777776  qqppqqqppqqppqqq  xwxxxxxxxxxxxxwx
    8777777777777776  ppqqqqqqqppqqqqq  wxxxxxxyyxxxxxxw
    8777777777777776  qpqqrrrqqqpqqrrq  wxxxxxxwwxxxxxxw
    8777777777777776  qpqrqqqqqqpqrqqq  xwxxxxxxxxxxxxwx
    8777777777778776  qpqqqqqqqqpqqqqq  xxwxxxxxxxxxxwxx
    8777777777787776  qpqqqqqqqqpqqqqq  xxxwxxxxxxxxwxxx
    8777777777877776  qpqqqqqqqqpqqqqq  xxxxwxxxxxxwxxxx
    8777777777777776  pppqqqqqqpppqqqq  xxxxxwxxxxwxxxxx
    8777777777777776  qqqppqqppqqqppqp  xxxxxxwxxwxxxxxx
    7666666666666666  qqqqqppqqqqqqqpq  xxxxxxxwwxxxxxxx
""")
BRASS_BAND, ROOTS, GRILLE = columns("""
    22222222  kjkkhjkh  aaaaaaaa
    44434444  jhjkijji  bbbbbbbb
    dedddedd  iihjiiji  eeaaeeaa
    33333323  hhhhhhhh  daaddaad
    33333323  iiiiihii  bbbbbbbb
""")
ICICLES, FURNACE, ARCADE = columns("""
    8u68u868  aaaaaaaa  vvvvvvvv
    nun8nun6  ppappppp  wwwwwwww
    nonnnonn  ppspppap  wwwvvwww
    nnnmnnnm  arfsraar  wwvefvww
    mmmmmmmm  ppppappp  wwvdevww
""")
FLAGS, TUFTS, TREAD = columns("""
    '''''''''''''''-  .......-........  ''''''''''''''''
    '..............-  .......-........  '..............-
    '..............-  .......-........  '.+..........+.-
    '..............-  .......-........  '..............-
    '..............-  .......-...'.'..  '....'.....'...-
    '..............-  .......-....'...  '...'.....'....-
    '..............-  .......-........  '..............-
    '..............-  ----------------  '.......'......-
    '..............-  ...............-  '........'.....-
    '..............-  ...............-  '..............-
    '..............-  ...'.'.........-  '....'.....'...-
    '..............-  ....'..........-  '...'.....'....-
    '..............-  ...............-  '..............-
    '..............-  ...............-  '.+..........+.-
    '..............-  ...............-  '..............-
    ----------------  ----------------  ----------------
""")
COG, FERN, DRAIN, FLAKE, CRACK, STAR = columns("""
    ...+...  .......  .......  ...+...  p......  .......
    .+++++.  ...j...  _______  .+.+.+.  .p.....  ...w...
    .+---+.  j..j...  +++++++  ..+++..  .pp..p.  ...w...
    ++-.-++  .j.j.j.  _______  +++.+++  ...qp..  .wwxww.
    .+...+.  .jijj..  +++++++  ..+++..  ...p...  ...w...
    .+++++.  ..iii..  _______  .+.+.+.  ....p..  ...w...
    ...+...  .......  +++++++  ...+...  ....p..  .......
""")
LEDGE, TURF, BALCONY = columns("""
    88888888  llllllll  zzzzzzzz
    77777776  lklllkll  yyyyyyyy
    dedddedd  kkklkkkk  xyyxxyyx
    22222222  kjkkjhkj  vxxvvxxv
    ........  hhjhh.hh  .vv..vv.
""")

THEMES = (
    Theme("", "2", "678", SLABS, BRASS_BAND, FLAGS, COG, LEDGE),
    Theme("moss ", "h", "kkl", COBBLES, ROOTS, TUFTS, FERN, TURF),
    Theme("foundry ", "1", "def", PLATES, GRILLE, TREAD, DRAIN),
    Theme("frost ", "3", "889", ICE, ICICLES, FLAGS, FLAKE),
    Theme("ember ", "a", "qrs", BASALT, FURNACE, TUFTS, CRACK),
    Theme("dusk ", "v", "yyz", LATTICE, ARCADE, FLAGS, STAR, BALCONY),
)
