<layout version="1" extends="frame">
  <color name="edge" full="none" low="{color} 45"/>
  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="2" stroke="trim" stroke-width="0.35"
       pad="1.1 1.1 0.4 1.1">
    <text height="8" font="title" size="13" color="light" pad="0 1"><icon name="{icon}"/> {title}</text>
    <box grow="1" shape="chamfer" corner="1.3" fill="paper" pad="1.4 1.8" gap="0.6" valign="top">
      <box each="lines" grow="1" max-height="17" flow="across" gap="1.4">
        <box if="number" width="4.2" height="4.2" shape="circle" fill="ribbon" stroke="edge">
          <text size="8" bold="true" color="light">{number}</text>
        </box>
        <icon if="sign" name="{sign}" width="4.2" height="4.2" color="strong"/>
        <box if="bullet" width="1.6" height="1.6" shape="diamond" fill="badge" stroke="edge"/>
        <text size="9.5" align="left" color="ink" bold-color="strong">{line}</text>
      </box>
    </box>
    <text height="5" size="7.5" color="trim" pad="0 1">{deck}</text>
  </box>
</layout>
