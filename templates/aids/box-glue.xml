<layout version="1" extends="frame" width="64" height="9" fill="none">
  <color name="cell" full="#eeeeee" low="none"/>
  <box top="0" bottom="0" fill="cell">
    <text size="9" bold="true" upper="true" color="quiet">{word}</text>
  </box>
</layout>
