<!-- What the aids' pages share: a header, which is taller where it has a cast of pictures, and a line under it. -->
<layout version="1" extends="frame" width="210" height="297" fill="none">
  <color name="cell" full="{color} 93" low="none"/>
  <color name="edge" full="none" low="{color} 45"/>
  <color name="line" full="{color} 55" low="{color} 45"/>
  <box slot="body" left="11" right="11" top="11" bottom="11" gap="3" valign="top">
    <box unless="cast" height="16" shape="chamfer" corner="2.6" fill="badge-foot" fill-to="plate" stroke="edge"
         flow="across" pad="2 6" gap="4">
      <box left="1.1" right="1.1" top="1.1" bottom="1.1" shape="chamfer" corner="2" stroke="trim"/>
      <icon name="{icon}" width="9" color="trim"/>
      <text font="title" size="24" align="left" color="light" grow="3">{title}</text>
      <text font="title" size="15" align="right" color="trim" grow="2">{deck}</text>
    </box>
    <box if="cast" height="32" shape="chamfer" corner="3" fill="badge-foot" fill-to="plate" stroke="edge"
         flow="across" pad="3 3 3 8" gap="1.6">
      <box left="1.3" right="1.3" top="1.3" bottom="1.3" shape="chamfer" corner="2.3" stroke="trim"/>
      <box gap="1.6" pad="0 2 0 0">
        <text font="title" size="32" align="left" color="light">{deck}</text>
        <text font="title" size="17" align="left" color="trim">{title}</text>
      </box>
      <box each="cast" width="26" shape="chamfer" corner="1.6" clip="true" stroke="trim">
        <picture of="art" color="{tint}" top="0" bottom="0" pad="1.6"/>
      </box>
    </box>
    <text size="10.5" color="ink" bold-color="strong">{lead}</text>
  </box>
</layout>
