<!-- The first row of each track carries its name. -->
<layout version="1" extends="aids/page">
  <color name="cell" full="{color} 95" low="none"/>
  <color name="special" full="{color} 80" low="none"/>
  <into slot="body">
    <box grow="1" valign="top" gap="0.8">
      <box each="rows" grow="1" max-height="34" valign="top">
        <box if="name" flow="across" pad="1.3 0 0.9 0" gap="2">
          <text font="title" size="14" align="left" color="strong"><icon name="{emblem}"/> {name}</text>
          <text size="9" align="right" color="ink" grow="2.3">{note}</text>
        </box>
        <box grow="1" height="10" flow="across" gap="0.8">
          <box each="spaces">
            <box if="plain" top="0" bottom="0" corner="2" fill="cell" stroke="line" stroke-width="0.2"/>
            <box if="special" top="0" bottom="0" corner="2" fill="special" stroke="strong" stroke-width="0.45"/>
            <box if="start" top="0" bottom="0" corner="2" fill="badge-foot" stroke="strong" stroke-width="0.8"/>
            <text unless="start" size="16" bold="true" color="strong" pad="0 1"><icon name="{sign}"/> {label}</text>
            <text if="start" size="16" bold="true" color="light" pad="0 1"><icon name="{sign}"/> {label}</text>
            <text if="special" size="9" color="ink" pad="0.3 0.5 0 0.5">{caption}</text>
            <text if="start" size="7.5" bold="true" upper="true" color="light" pad="0.3 0.5 0 0.5">{caption}</text>
          </box>
        </box>
      </box>
    </box>
  </into>
</layout>
