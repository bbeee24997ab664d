<layout version="1" extends="aids/box">
  <into slot="window">
    <box grow="1" fill="plate" pad="3" gap="1.6">
      <icon if="title" name="{icon}" grow="1" max-height="18" color="trim"/>
      <text font="title" size="17" color="light">{title}</text>
      <box if="facts" gap="0.3"><text each="facts" size="9.5" bold="true" color="light">{fact}</text></box>
      <text size="9" color="trim">{count}</text>
    </box>
    <box if="others" height="32" flow="across">
      <box each="others" clip="true" stroke="trim" stroke-width="0.4">
        <picture of="art" color="{tint}" top="0" bottom="0" pad="2.4"/>
      </box>
    </box>
  </into>
</layout>
