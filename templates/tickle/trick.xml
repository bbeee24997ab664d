<layout version="1" extends="tickle/paid">
  <into slot="band">
    <box height="3.6" fill="paper">
      <box top="-2.6" height="6" width="38" shape="banner" corner="3" fill="badge" stroke="line" flow="across"
           pad="0 3" gap="1">
        <icon if="quick" name="mdi-lightning-bolt" width="3.8" color="emblem"/>
        <icon unless="quick" name="{icon}" width="3.8" color="emblem"/>
        <text size="8.5" bold="true" upper="true" color="light">{kind}</text>
        <icon if="quick" name="mdi-lightning-bolt" width="3.8" color="emblem"/>
        <icon unless="quick" name="{icon}" width="3.8" color="emblem"/>
      </box>
    </box>
  </into>
  <into slot="words">
    <text size="7" color="quiet">{quick}</text>
  </into>
</layout>
