<layout version="1" extends="frame" width="18.5" height="18.5" fill="none">
  <color name="cell" full="{color} 89" low="none"/>
  <color name="sign" full="{color} 38" low="{color} 32"/>
  <box left="0.7" right="0.7" top="0.7" bottom="0.7" corner="2.4" fill="cell" pad="0.6 0.3" gap="0.3">
    <icon unless="number" name="{icon}" grow="1" max-height="8.5" color="sign"/>
    <text if="number" size="15" bold="true" color="strong"><icon name="{icon}"/>&#160;{number}</text>
    <text size="7.5" bold="true" color="ink">{word}</text>
    <text size="6" color="ink">{caption}</text>
  </box>
</layout>
