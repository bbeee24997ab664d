<!-- One zone of a playmat. Outlines and pale emblems keep it light on ink. -->
<layout version="1" extends="frame" fill="none">
  <color name="pale" full="{color} 84" low="{color} 90"/>
  <box left="0.2" right="0.2" top="0.2" bottom="0.2" corner="3.5" stroke="{color} 40" stroke-width="0.4"/>
  <box left="1.6" right="1.6" top="1.6" bottom="1.6" corner="2.3" stroke="rule" stroke-width="0.15" pad="3" gap="2.5">
    <icon name="{icon}" grow="1" max-height="30" color="pale"/>
    <text font="title" size="19" color="strong">{name}</text>
    <text size="9.5" color="ink">{note}</text>
    <text bottom="1.4" height="4" left="2" right="2" size="6.5" color="quiet">{sheet}</text>
  </box>
</layout>
