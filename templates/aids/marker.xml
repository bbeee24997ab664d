<!-- Dark, to stand out on a track. -->
<layout version="1" extends="frame" width="14" height="14" fill="none">
  <box left="0.6" right="0.6" top="0.6" bottom="0.6" corner="2" fill="badge" fill-to="badge-foot" pad="0.9 0.1" gap="0.3">
    <icon name="{icon}" grow="1" color="emblem"/>
    <text size="6.5" bold="true" color="light">{word}</text>
  </box>
</layout>
