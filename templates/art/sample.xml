<!-- One entry in the catalogue that `pnp art` draws. -->
<layout version="1" extends="frame" width="48" height="54" fill="white">
  <box left="1.5" right="1.5" top="1.5" bottom="1.5" gap="1.2">
    <picture of="art" color="{color}" grow="1" height="25" pad="3"/>
    <text size="8" color="ink">{text}</text>
  </box>
</layout>
