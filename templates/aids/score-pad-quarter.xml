<!-- A sheet of the score pad at a quarter of the size. -->
<layout version="1" extends="aids/score-pad" width="110" height="158"/>
