<!-- A back shows only its card's type and colour, so the piles are easy to sort. -->
<layout version="1" width="63" height="88" fill="night">
  <color name="night" full="{color} 16" low="none"/>
  <color name="dusk" full="{color} 40" low="none"/>
  <color name="frost" full="#dcefff" low="{color} 40"/>
  <color name="snow" full="#f2f9ff" low="white"/>
  <box left="4" right="4" top="4" bottom="4" shape="chamfer" corner="3.5" fill="night" fill-to="dusk" clip="true">
    <image unless="low-ink" src="../art/snowfall.svg" top="0" bottom="0"/>
    <box top="55" bottom="0" fill="snow" pad="2" valign="middle">
      <text font="title" size="24" color="{color} 26">Snowed In</text>
      <text size="10" bold="true" upper="true" color="{color} 36">{type}</text>
    </box>
    <image src="../art/cottage.svg" left="1" right="1" top="14" height="44" fit="contain"/>
  </box>
  <box left="4" right="4" top="4" bottom="4" shape="chamfer" corner="3.5" stroke="frost" stroke-width="0.5"/>
</layout>
