<!-- The index: the rank over the suit. It keeps to the left 27% of the card, which still shows in a fanned hand. -->
<layout version="1" extends="two-way.xml">
  <color name="panel" full="{color} 93" low="none"/>
  <into slot="corner">
    <box top="0" height="17">
      <text unless="letter" size="47" bold="true" color="{color}">{rank}</text>
      <text if="letter" size="47" bold="true" color="{color}">{letter}</text>
    </box>
    <image src="../art/{suit}.svg" fit="contain" top="17.5" height="12"/>
  </into>
</layout>
