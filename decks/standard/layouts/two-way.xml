<!-- A card that reads from either end. Two boxes share a slot's name, so what goes into it is also drawn upside down. -->
<layout version="1" width="63" height="88" fill="white">
  <box slot="ground" top="0" bottom="0"/>
  <box top="0" bottom="0">
    <box slot="half" grow="1"/>
    <box slot="half" grow="1" rotate="180"/>
  </box>
  <box slot="corner" left="2" top="1" width="15" height="29.5"/>
  <box slot="corner" right="2" bottom="1" width="15" height="29.5" rotate="180"/>
</layout>
