<!-- A sheet of the score pad at half the size. -->
<layout version="1" extends="aids/score-pad" width="132" height="188"/>
