<!-- A sheet of the score pad on its side, for many players. -->
<layout version="1" extends="aids/score-pad" width="275" height="188"/>
