<layout version="1" width="63" height="88" fill="hedge">
  <color name="hedge" full="#1f5c30" low="none"/>
  <color name="ground" full="#378c42" low="none"/>
  <color name="edge" full="#fff8e4" low="#1f5c30"/>
  <color name="paper" full="#fff8e4" low="white"/>
  <box left="4" right="4" top="4" bottom="4" corner="6" fill="ground" clip="true">
    <image unless="low-ink" src="../art/leaves.svg" top="0" bottom="0"/>
  </box>
  <box left="4" right="4" top="4" bottom="4" corner="6" stroke="edge" stroke-width="0.7"/>
  <image src="../art/hotel.svg" left="7" right="7" top="14" height="49" fit="contain"/>
  <box left="9" right="9" top="61" height="13" corner="6.5" fill="paper" stroke="#2a1c22" stroke-width="0.6">
    <text font="title" size="21" color="#b8301f">Bug Hotel</text>
  </box>
</layout>
