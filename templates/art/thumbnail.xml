<!-- One picture in the workshop's choice of art. -->
<layout version="1" extends="frame" width="40" height="40" fill="white">
  <picture of="art" color="{color}" left="0" right="0" top="0" bottom="0" pad="3"/>
</layout>
