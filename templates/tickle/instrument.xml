<!-- An instrument is free, so its corner has its laughs in place of a cost. -->
<layout version="1" extends="tickle/card">
  <into slot="title">
    <box top="0" bottom="0" right="7" left="0" corner="4" fill="plate" stroke="line" stroke-width="0.35"
         pad="0.3 7.4 0.3 2.6">
      <text font="title" size="12" align="left" color="strong">{name}</text>
    </box>
    <box right="-1" top="-1.2" width="15" height="15" shape="burst" fill="plate" stroke="line" stroke-width="0.4"
         pad="2">
      <box if="blank" height="6.4"/>
      <text size="18" bold="true" color="strong">{number}</text>
      <text size="6" color="ink">{label}</text>
    </box>
  </into>
  <into slot="band">
    <box height="4.8" fill="badge" stroke="line" stroke-width="0.25" flow="across" pad="0 2.4">
      <text size="7.5" bold="true" upper="true" align="left" color="light"><icon name="{icon}"/> {kind}</text>
      <text size="8" bold="true" align="right" color="light">{restriction}</text>
      <box if="blank" width="5.6" pad="0 0 0 0.8"><box height="4" corner="1" fill="white"/></box>
    </box>
  </into>
</layout>
