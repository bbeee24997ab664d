<!-- Every card has the same back, as they are all shuffled together. -->
<layout version="1" width="63" height="88" fill="hull">
  <color name="hull" full="#14284b" low="none"/>
  <color name="brass" full="#e8bd5a" low="#14284b"/>
  <color name="canvas" full="#fdf3dc" low="white"/>
  <box left="4" right="4" top="4" bottom="4" corner="2" clip="true">
    <image unless="low-ink" src="../art/waves.svg" top="0" bottom="0"/>
  </box>
  <box left="4" right="4" top="4" bottom="4" corner="2" stroke="brass" stroke-width="0.5"/>
  <image src="../art/wheel.svg" left="8.5" right="8.5" top="13" height="46" fit="contain"/>
  <box left="9" right="9" top="63" height="12" shape="banner" corner="3" fill="canvas" stroke="brass" stroke-width="0.5">
    <text font="title" size="22" color="#14284b">Harbour</text>
  </box>
</layout>
