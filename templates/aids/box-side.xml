<!-- A wall, the lid or the floor of a tuck box. -->
<layout version="1" extends="frame" width="64" height="12" fill="ribbon">
  <box left="1.6" right="1.6" top="1.6" bottom="1.6" shape="chamfer" corner="1.2" stroke="trim" pad="0.4 2.5">
    <text if="title" font="title" size="14" color="light"><icon name="{icon}"/> {title}</text>
  </box>
</layout>
