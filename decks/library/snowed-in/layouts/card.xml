<!-- A Place, Weather or Gear. Its colour comes from the list, and each `low` colour is for printing in low ink. -->
<layout version="1" width="63" height="88" fill="night">
  <color name="night" full="{color} 16" low="none"/>
  <color name="frost" full="#dcefff" low="{color} 40"/>
  <color name="snow" full="#f2f9ff" low="white"/>
  <color name="tag" full="{color} 32" low="white"/>
  <color name="light" full="white" low="{color} 26"/>
  <color name="strong" full="{color} 30"/>
  <color name="ink" full="#16203a"/>
  <color name="quiet" full="#46587a" low="#3a3336"/>

  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="3.5" clip="true" fill="snow">
    <box top="9" height="46">
      <picture unless="low-ink" color="{color}" top="0" bottom="0"/>
      <image unless="low-ink" src="../art/valley.svg" bottom="-0.2" height="47.5"/>
      <image src="{art}" left="2" right="2" top="2.4" bottom="1" fit="contain"/>
    </box>
    <box top="0" height="10" fill="tag" flow="across" pad="0.4 3 0 3" gap="1">
      <icon if="side=Hill" name="mdi-image-filter-hdr" width="6" color="light"/>
      <icon if="side=River" name="mdi-waves" width="6" color="light"/>
      <icon if="type=Weather" name="mdi-weather-snowy" width="6" color="light"/>
      <icon if="type=Gear" name="mdi-bag-personal" width="6" color="light"/>
      <text font="title" size="16" color="light">{name}</text>
      <box width="3"/>
    </box>
    <box top="9.8" height="0.5" fill="frost"/>
    <box slot="words" top="55" bottom="0" fill="snow" pad="0 2.6 1.6 2.6" gap="0.5">
      <text size="7.5" bold="true" upper="true" color="strong">{side} {type}</text>
      <box grow="1" valign="middle"><text size="12.5" color="ink">{text}</text></box>
      <text size="7" italic="true" color="quiet" pad="0 0 0.5 0">{flavor}</text>
      <!-- Spaces for the snow tokens. The third buries the Place. -->
      <box if="type=Place" height="8" flow="across" gap="2">
        <box repeat="2" width="8" height="8" shape="circle" fill="white" stroke="strong">
          <icon name="mdi-snowflake" height="5" color="{color} 70"/>
        </box>
        <box width="22" height="8" corner="4" fill="tag" stroke="strong" flow="across" pad="0 1.5">
          <icon name="mdi-snowflake" width="5" color="light"/>
          <text size="8.5" bold="true" color="light">Buried</text>
        </box>
      </box>
    </box>
  </box>
  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="3.5" stroke="frost" stroke-width="0.5"/>
</layout>
