<layout version="1" extends="tickle/paid">
  <color name="hard" full="#2b1d26" low="white"/>
  <color name="soft" full="white" low="white"/>
  <into slot="band">
    <box height="4.4" fill="badge" stroke="line" stroke-width="0.25">
      <text size="7.5" bold="true" upper="true" color="light"><icon name="{icon}"/> {kind}</text>
    </box>
  </into>
  <into slot="foot">
    <box flow="across" gap="0.7">
      <box each="stats">
        <box unless="soft" grow="1" corner="1.6" fill="hard" stroke="ink" stroke-width="0.45" valign="top"
             pad="0.9 0.8 0.7 0.8">
          <box if="blank" height="6.7" corner="1" fill="white"/>
          <text size="19" bold="true" color="light">{number}</text>
          <text size="6" color="light">{label}</text>
        </box>
        <box if="soft" grow="1" corner="1.6" fill="soft" stroke="ink" stroke-width="0.2" valign="top"
             pad="0.9 0.8 0.7 0.8">
          <box if="blank" height="6.7" corner="1" fill="white"/>
          <text size="19" bold="true" color="strong">{number}</text>
          <text size="6" color="ink">{label}</text>
        </box>
      </box>
    </box>
  </into>
</layout>
