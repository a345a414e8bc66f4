"""The drawings of the jack, queen and king, side by side, largest first."""

# Each letter is a pixel, and a cell holds two. `courts.py` says which paint each stands for.
PAINTED = (
    """
    ...............gggg..c.  ...........e...........  ..c........g...........
    ..............gggg...c.  .......e...g...e.......  .cc..g..g..g..g..g.....
    ........rrrrrggg.....c.  .......g.g.g.g.g.......  .cc..g..g.ggg.g..g.....
    ......rrrrrrggrrr..c.c.  .......ggggggggg.......  .cc..ggggggggggggg.....
    .....rrrrrrrgrrrrr.ccc.  ......hgrggbggrgh......  .cc..ggrgggbgggrgg.....
    ....rrrrrrrrrrrrrrrcccc  .....hhggggggggghh.....  .cc..ggggggggggggg.....
    ....rrrrrrrrrrrrrrrccc.  ....hhhhhhhhhhhhhhh....  .cc..eekeeekeeekee.....
    .....gggggbgbggggg.c.h.  ....hhhhhhssshhhhhh....  .cc.wwwssssssssswww....
    .....hhhhhhhhhhhhh...h.  ....hhhhssssssshhhh....  .cc.wwsssssssssssww....
    ....hhhhhssssshhhhh..h.  ....hhhshhssshhshhh....  .cc.wwswwwssswwwsww....
    ....hhhssssssssshhh..h.  ....hhhsekssskeshhh....  .cc.wwssekssskessww....
    ....hhsshhssshhsshh..h.  ....hhhsekssskeshhh....  .cc.wwssekssskessww....
    ....hhssekssskesshh..h.  ....hhhssssssssshhh.pp.  .cc.wwsssssssssssww....
    ....hhssekssskesshh..h.  ....hhhssssdsssshhhpggp  .cc.wwsssssdsssssww....
    ....hhssssssssssshh..h.  ...hhhhssssssssshhhpggp  .cc.wwwsswwwwwsswww....
    ....hhsssssdssssshh..h.  ...hhhgssspppsssghhhpp.  .cc.wwwwwwwwwwwwwww....
    ....hhhssssssssshhh..h.  ...hhhhhssspssshhhhhl..  .cc.wwwwwwpppwwwwww....
    .....hhssspppssshh...h.  ...hhhhh.sssss.hhhhhl.l  .cceewwwwwwwwwwwwweee..
    ........sssssss......h.  ..hhhhh..ddddd..hhhhll.  .cceeewwwwwwwwwwweeeee.
    .........ddddd.......h.  ..hhhrrsssssssssrrlhl..  ecceeewwwwwwwwwwweeekee
    ......eeessssseee....h.  ..rrrrgsesssssesgrrll..  ggggeeewwwwwwwwweeeeeee
    ...rrreeeeeseeeeerrr.h.  .rrrrrbgsesesesgbrrrlr.  rhheekeewwwwwwweekeeerr
    ..rrgrrreeeeeeerrrgrrh.  rrrgrrbbgssbssgbbrrsssr  rssseeeeewwwwweeeeerrrr
    .rrrgrrrbbbgbbbrrrgrsss  rrrrrrbbbgggggbbbrrsssr  rsssrreekewwwekeerrrgrr
    rrrrgrrrbbbbbbbrrrgrsss  rrgrgrbbbbbbbbbbbrgrlrr  rggrrrreeebbbeeerrrrrrr
    rgrrgrgrbbbgbbbrgrgrrhr  rrrrrrbbgbbgbbgbbrrrrrr  rgrgrgreeebgbeeergrgrgr
    rrrrgrrrbbbbbbbrrrgrrhr  rrrgrrbbbbbbbbbbbrrgrrr  rrrrrrrekebbbekerrrrrrr
    rrgrgrrrbbbgbbbrrrgrghr  rrrrrrbbbbbgbbbbbrrrrrr  rrgrgrreeebgbeeerrgrgrr
    rrrrgrgrbbbbbbbrgrgrrhr  rrgrgrbbgbbbbbgbbrgrgrr  rrrrrrreeebbbeeerrrrrrr
    rgrrgrrrbbbgbbbrrrgrrhr  rrrrrrbbbbbgbbbbbrrrrrr  rgrgrgreekbgbkeergrgrgr
    """,
    """
    ...........ggg...  .....g..g..g.....  .c..g...g...g....
    ......rrrrggg...c  .....g.ggg.g.....  .c..g.g.g.g.g....
    ....rrrrrggrr...c  .....ggggggg.....  .c..ggggggggg....
    ...rrrrrrrrrrrc.c  ....hgrgbgrgh....  .c..grggbggrg....
    ...rrrrrrrrrrrccc  ...hhhhhhhhhhh...  .c..ggggggggg....
    ....ggggggggg.ccc  ...hhhhssshhhh...  .c.wwsssssssww...
    ...hhhhhhhhhhhc.h  ...hhssssssshh...  .c.wswwssswwsw...
    ...hhhssssshhh..h  ...hhskssskshh...  .c.wsskssskssw...
    ...hhssssssshh..h  ...hhssssssshh...  .c.wsssssssssw...
    ...hhskssskshh..h  ...hhsssdssshh.p.  .c.wssssdssssw...
    ...hhssssssshh..h  ...hhssssssshhpgp  .c.wwswwwwwsww...
    ...hhsssdssshh..h  ..hhhsspppsshhhp.  .c.wwwwpppwwww...
    ...hhssssssshh..h  ..hhhhssssshhhhl.  .ceewwwwwwwwwee..
    ....hhspppshh...h  ..hhh..sss..hhhll  .ceeewwwwwwweeee.
    ......sssss.....h  ..hhrsssssssrhhl.  gggeewwwwwwweekee
    ....eeessseee...h  .rrrrgsssssgrrll.  rseeeewwwwweeeeer
    ..rrreeeeeeerrr.h  rrrrrbgsgsgbrrrlr  rsreekewwwekeerrr
    .rrgrrbbebbrrgrss  rrgrrbbgbgbbrrssr  rgrreeeeweeeerrgr
    rrrgrrbbgbbrrgrss  rrrrrbbbgbbbrrrlr  rrrrreebbbeerrrrr
    rgrgrrbbbbbrrgrgh  rgrgrbbbbbbbrgrgr  rgrgreebgbeergrgr
    rrrgrrbbgbbrrgrrh  rrrrrbbbgbbbrrrrr  rrrrrekbbbkerrrrr
    rgrgrrbbbbbrrgrgh  rrgrrbbbbbbbrrgrr  rgrgreebgbeergrgr
    """,
    """
    ........gg...  ....g.g.g....  ...g..g..g...
    ....rrrggg..c  ....ggggg....  c..g.ggg.g...
    ...rrrrgrr.cc  ...hgrgrgh...  c..ggggggg...
    ..rrrrrrrrrcc  ..hhhhhhhhh..  c..grgbgrg...
    ..ggggggggg.c  ..hhhssshhh..  c..ggggggg...
    ..hhhhhhhhh.h  ..hhssssshh..  c.wwsssssww..
    ..hhssssshh.h  ..hsksssksh..  c.wsssssssw..
    ..hsksssksh.h  ..hsssssssh..  c.wsksssksw..
    ..hsssdsssh.h  ..hssspssshp.  c.wsssdsssw..
    ..hsssssssh.h  .hhhssssshpgp  c.wswwwwwsw..
    ..hhsspsshh.h  .hhh.sss.hhp.  c.wwwwpwwww..
    ....sssss...h  .hrrsssssrrl.  ceewwwwwwwee.
    ..eeessseee.h  .rrrgsssgrll.  ggeewwwwweeee
    .rrreeeeerrrh  rrrrbgsgbrrlr  srekewwwekerr
    rgrrbbgbbrrss  rgrrbbgbbrrsr  grreeeweeerrr
    rgrrbbbbbrrgh  rrrrbbbbbrrrr  rgrrebbberrgr
    rgrrbbgbbrrgh  rgrrbbgbbrrgr  rgrrebgberrgr
    rrrrbbbbbrrrh  rrrrbbbbbrrrr  rrrrebbberrrr
    """,
    """
    ......gg...  ...g.g.g...  ..g..g..g..
    ...rrrrgg.c  ...ggggg...  c.gg.g.gg..
    ..rrrrrrr.c  ..hgrgrgh..  c.ggggggg..
    ..hhhhhhhcc  ..hsssssh..  c.grgrgrg..
    ..hsssssh.h  ..hsksksh..  c.wsssssw..
    ..hsksksh.h  ..hsssssh.p  c.wsksksw..
    ...sssss..h  ..hsspsshpg  c.wsssssw..
    ...sspss..h  .hh.sss.hhp  c.wwwpwww..
    ....sss...h  .hrrsssrrhl  ggrwwwwwrr.
    ..rgggggr.h  .rrrgsgrrrl  srrrwwwrrrr
    .rrrbgbrrrs  rrrrbgbrrrs  rrgrbwbrgrr
    rrrrbgbrrrh  rrrrbbbrrrr  rrgrbbbrgrr
    rggrbgbrggh  rrgrbgbrgrr  rrgrbgbrgrr
    rrrrbgbrrrh  rrrrbbbrrrr  rrgrbbbrgrr
    """,
    """
    ....gg.  .g.g.g.  g..g..g
    .rrrrg.  .ggggg.  gg.g.gg
    rrrrrrr  hsssssh  ggggggg
    .hsssh.  hsksksh  .sssss.
    .sksks.  hsssssh  .sksks.
    .sssss.  hsspssh  .wsssw.
    ..sss..  h.sss.h  rwwwwwr
    .rgggr.  hrrgrrh  rrwwwrr
    rrrgrrr  rrrrrrr  rgrwrgr
    rrrgrrr  rrgrgrr  rgrrrgr
    """,
)

# An exclamation mark stands on each side of a figure, and @ stands for its suit.
DRAWN = (
    r"""
    !      ____,//  A !     o  o  o     ! A  +   +   +    !
    !    /_______\ <| !     |\/ \/|     ! H  |\ / \ /|    !
    !    (  _ _  )  | !    (|_____|)    ! H  |_o_O_o_|    !
    !    (  o o  )  | !   (( -   - ))   ! H  ( ~   ~ )    !
    !     |  L  |   | !   (( o   o )) @ ! H  ( o   o )    !
    !      \ - /    | !   ))   v   (( | ! H  (  _U_  )    !
    !   __/\___/\__ | !  (( \ (_) / ))|/! H _((/ - \))__  !
    !  /  \/ o \/  \| !  _))_)   (_((_| !=#= :(((|))):  \ !
    ! / @  | o |  @(|)! /   \ooooo/  (|)!(_) : \(|)/ :   |!
    !|  |  | o |  | | !| @ ( \ @ / ) @ |!| @ :  \|/  : @ |!
    !|__|__|_o_|__|_| !|___(__\_/__)___|!|___:___V___:___|!
    """,
    r"""
    !   ___,/  A!   o o o   !A + + + +  !
    !  /_____\<|!  (\_V_/)  !H |\/^\/|  !
    !  ( o o ) |! (( o o ))@!H ( o o )  !
    !   \ - /  |! )) \-/ ((|!H ((/-\))  !
    ! __/\_/\__|!((__) (__)|!+_/(WWW)\_ !
    !/ @ |o| @ |!/  \ooo/  \!| @ \W/ @ \!
    !|___|o|___|!|_@_\_/_@_|!|____V____|!
    """,
    r"""
    !  __/, !  ooo  ! \\|// !
    ! /___| ! (\_/) ! |___| !
    ! (. .) !((. .))! (o o) !
    !  \-/  ! )\-/( !  WWW  !
    ! /|@|\ ! /(@)\ ! /[@]\ !
    """,
)
