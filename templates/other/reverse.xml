<!-- A back that has a card's own words on it, such as its answer. -->
<layout version="1" extends="frame">
  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="2" clip="true">
    <picture color="{color}" top="0" bottom="0"/>
    <box slot="words" left="1.6" right="1.6" top="2.2" bottom="4.6" shape="chamfer" corner="1.3" fill="paper"
         pad="2.4" gap="1.4">
      <icon name="star-four-points" grow="1" height="0" max-height="4" color="rule"/>
      <text if="_is-short" font="title" size="22" color="strong">{reverse}</text>
      <text unless="_is-short" size="12" color="ink" bold-color="strong">{reverse}</text>
      <icon name="star-four-points" grow="1" height="0" max-height="4" color="rule"/>
    </box>
    <box left="0" right="0" bottom="0" height="4.6" fill="night"/>
  </box>
  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="2" stroke="trim" stroke-width="0.35"/>
  <text left="6" right="6" bottom="3.3" height="4" size="6.5" color="trim">{deck}</text>
</layout>
