<layout version="1" extends="tickle/paid">
  <into slot="band">
    <box height="5.4" fill="ribbon" stroke="line" stroke-width="0.25" flow="across" pad="0 2" gap="0.6">
      <icon name="{icon}" width="3.4" color="trim"/>
      <icon name="{icon}" width="3.4" color="trim"/>
      <icon name="{icon}" width="3.4" color="trim"/>
      <text size="8.5" bold="true" upper="true" color="light">{kind}</text>
      <icon name="{icon}" width="3.4" color="trim"/>
      <icon name="{icon}" width="3.4" color="trim"/>
      <icon name="{icon}" width="3.4" color="trim"/>
    </box>
  </into>
  <into slot="words">
    <text size="7" color="quiet">{note}</text>
  </into>
</layout>
