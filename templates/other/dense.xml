<!-- For a card of any other game that has more words than the usual one holds. -->
<layout version="1" extends="frame">
  <box left="2" right="2" top="2" bottom="2" shape="chamfer" corner="1.6" clip="true" fill="paper" stroke="trim"
       stroke-width="0.35" valign="top">
    <box if="_title" fill="ribbon" pad="1.1 2">
      <text font="title" size="11" color="light">{_title}</text>
    </box>
    <box if="art" grow="1" height="10">
      <picture of="art" color="{color}" top="0" bottom="0" pad="0.6"/>
    </box>
    <box slot="words" pad="1.2 1.6" gap="0.7">
      <text size="8.5" bold="true" align="left" color="strong">{type}</text>
      <text size="9" align="left" color="ink" bold-color="strong">{text}</text>
      <text each="_lines" size="8.5" align="left" color="ink" bold-color="strong">{paragraph}</text>
      <text size="8" italic="true" align="left" color="quiet">{flavor}</text>
    </box>
  </box>
</layout>
