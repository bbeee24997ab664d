<!-- The back is the same either way up. Its white border hides a printer's drift between the two sides. -->
<layout version="1" width="63" height="88" fill="white">
  <color name="ground" full="#1b2f66" low="none"/>
  <color name="gold" full="#e2b552"/>
  <box left="4" right="4" top="4" bottom="4" corner="2.5" fill="ground" stroke="#1b2f66"/>
  <box left="5.6" right="5.6" top="5.6" bottom="5.6" corner="1.4" stroke="gold" stroke-width="0.6"/>
  <box left="7" right="7" top="7" bottom="7" stroke="gold" clip="true">
    <image src="../art/lattice.svg" top="0" bottom="0"/>
  </box>
  <box width="34" height="34" shape="circle" clip="true">
    <image src="../art/rosette.svg" top="0" bottom="0"/>
  </box>
</layout>
