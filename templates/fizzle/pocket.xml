<layout version="1" extends="frame">
  <color name="cell" full="{color} 86" low="none"/>
  <color name="edge" full="none" low="{color} 45"/>
  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="2" stroke="trim" stroke-width="0.35"
       pad="1.1 1.1 0.4 1.1">
    <text height="9" font="title" size="15" color="light" pad="0 1"><icon name="dice-multiple"/> {title}</text>
    <box grow="1" shape="chamfer" corner="1.3" fill="paper" pad="1.5" gap="0.7" valign="top">
      <text size="7.5" bold="true" align="right" color="strong" pad="0 1.5">{sums-title}</text>
      <box each="quick" grow="1" max-height="10" corner="1.2" fill="cell" stroke="edge" stroke-width="0.15"
           flow="across" pad="0.7 1.5" gap="1.5">
        <icon if="icon" name="{icon}" width="4.6" color="strong"/>
        <text size="11" bold="true" align="left" color="strong" grow="2">{name}</text>
        <text size="12" bold="true" align="right" color="ink" grow="3">{sums}</text>
      </box>
    </box>
    <text height="5" size="7.5" color="trim">{how}</text>
  </box>
</layout>
