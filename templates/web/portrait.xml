<!-- A player's face on the table screen. -->
<layout version="1" width="40" height="40">
  <picture of="art" color="{color}" left="0" right="0" top="0" bottom="0" pad="2 0 0 0"/>
</layout>
