<!-- One step of a profile. A player keeps the one for their health on top. -->
<layout version="1" extends="frame">
  <box left="3" right="3" top="3" bottom="3" corner="2.4" clip="true">
    <box grow="1" height="30">
      <picture of="art" color="{color}" top="0" bottom="0" pad="10.6 7 0 7"/>
    </box>
    <box fill="paper" pad="2.6 2.2 2.4 2.2" gap="1.4">
      <box top="-0.5" height="1" left="0" right="0" fill="badge" stroke="trim" stroke-width="0.15"/>
      <text size="9" bold="true" upper="true" color="strong">{mood}</text>
      <box width="42" corner="4" fill="badge" fill-to="badge-foot" stroke="trim" pad="1.4 3">
        <text size="14" bold="true" color="light"><icon name="mdi-heart"/> {health}</text>
      </box>
      <text size="7" italic="true" color="quiet">{flavor}</text>
    </box>
  </box>
  <box left="3" right="3" top="3" bottom="3" corner="2.4" stroke="trim" stroke-width="0.35"/>
  <box left="4.6" right="4.6" top="5" height="7.6" corner="3.8" fill="plate" stroke="trim" pad="0.3 3">
    <text font="title" size="13" color="light">{name}</text>
  </box>
</layout>
