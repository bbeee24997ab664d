<!-- A Giggler's colours run down the left. -->
<layout version="1" extends="tickle/card">
  <into slot="title">
    <box top="0" bottom="0" corner="4" fill="plate" stroke="line" stroke-width="0.35" pad="0.3 3">
      <text font="title" size="14" color="strong">{name}</text>
    </box>
    <box left="-0.4" top="9" width="9" height="30" valign="top" gap="0.6">
      <box each="pips" grow="1" max-height="9" shape="circle" fill="pip" stroke="trim" stroke-width="0.5" pad="1.4">
        <icon name="{sign}" grow="1" color="pip-sign"/>
      </box>
    </box>
  </into>
  <into slot="band">
    <box height="4.8" fill="ribbon" stroke="line" stroke-width="0.25" flow="across" pad="0 2.4" gap="1">
      <text size="7.5" bold="true" upper="true" align="left" color="light"><icon name="{icon}"/> {kind}</text>
      <text size="7.5" bold="true" align="right" color="light" grow="1.5">{colors}</text>
    </box>
  </into>
  <into slot="foot">
    <box flow="across" corner="5" fill="cell" stroke="rule" stroke-width="0.15" pad="0.6 3 0.6 0.6" gap="1.6">
      <box width="10" height="10" shape="flower" fill="badge" stroke="line" stroke-width="0.25">
        <box if="blank" height="7" shape="circle" fill="white"/>
        <text size="14" bold="true" color="light" pad="0 1">{number}</text>
      </box>
      <text size="7" align="left" color="ink" bold-color="strong">{label}</text>
    </box>
  </into>
</layout>
