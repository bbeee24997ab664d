<!-- The pips of 2 to 10, on a panel that sets them apart from the index. -->
<layout version="1" extends="suited.xml">
  <color name="edge" full="none" low="{color} 65"/>
  <into slot="ground">
    <box top="3.5" bottom="3.5" width="27.6" corner="3" fill="panel" stroke="edge"/>
  </into>

  <!-- These are drawn again, upside down, at the other end. -->
  <into slot="half">
    <image unless="rank>3" src="../art/{suit}.svg" fit="contain" bottom="18" height="16"/>
    <box if="rank>3" bottom="26" height="10" flow="across" gap="4.4">
      <image src="../art/{suit}.svg" fit="contain" width="10" repeat="2"/>
    </box>
    <image if="rank=10" src="../art/{suit}.svg" fit="contain" bottom="15.7" height="10"/>
    <image if="rank=8" src="../art/{suit}.svg" fit="contain" bottom="10.5" height="10"/>
    <box if="rank>8" bottom="5.3" height="10" flow="across" gap="4.4">
      <image src="../art/{suit}.svg" fit="contain" width="10" repeat="2"/>
    </box>
  </into>

  <!-- These have no twin at the other end. -->
  <image if="rank=3" src="../art/{suit}.svg" fit="contain" height="16"/>
  <image if="rank=5" src="../art/{suit}.svg" fit="contain" height="10"/>
  <image if="rank=9" src="../art/{suit}.svg" fit="contain" height="10"/>
  <box if="rank=7" height="41">
    <image src="../art/{suit}.svg" fit="contain" top="0" height="10"/>
  </box>
  <box if="rank>5" unless="rank>8" height="10" flow="across" gap="4.4">
    <image src="../art/{suit}.svg" fit="contain" width="10" repeat="2"/>
  </box>
</layout>
