<layout version="1" extends="frame">
  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="2" clip="true">
    <picture color="{color}" top="0" bottom="0"/>
  </box>
  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="2" stroke="trim" stroke-width="0.35"/>
  <box left="4.4" right="4.4" top="4.4" bottom="4.4" shape="chamfer" corner="1.4" stroke="trim" stroke-width="0.12"/>
  <box width="42" height="42" shape="circle" fill="ribbon" fill-to="plate" stroke="trim" stroke-width="0.9">
    <box top="1.6" bottom="1.6" shape="circle" stroke="trim" stroke-width="0.15"/>
    <icon name="{icon}" height="23" color="trim"/>
  </box>
  <box if="deck" unless="is-tiny" left="9" right="9" top="8.5" height="7" shape="banner" corner="2.2" fill="plate" stroke="trim"
       pad="0.3 3">
    <text font="title" size="11" color="light">{deck}</text>
  </box>
  <box unless="is-tiny" left="7" right="7" bottom="8" height="10.5" shape="banner" corner="3" fill="plate" stroke="trim" pad="0.4 4">
    <text font="title" size="18" color="light">{title}</text>
  </box>
  <!-- A token has no room for the deck's name, but a pile's own must still tell its backs from the others. -->
  <box if="is-tiny" left="3" right="3" top="20" bottom="20">
    <box if="deck" grow="1" fill="plate" stroke="trim">
      <text font="title" size="40" color="light" grow="1">{title}</text>
    </box>
  </box>
</layout>
