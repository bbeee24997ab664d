<layout version="1" extends="duel/card">
  <into slot="words">
    <text size="6.5" color="ink">{ladder-title}</text>
    <box each="ladder" flow="across" gap="0.6">
      <box each="steps" corner="0.9" fill="cell" stroke="rule" stroke-width="0.12" clip="true">
        <box fill="ribbon" pad="0.35 0">
          <text size="7" bold="true" color="light"><icon name="mdi-wizard-hat"/> {wizards}</text>
        </box>
        <text size="9.5" bold="true" color="ink" pad="0.6 0.3">{damage}</text>
      </box>
    </box>
  </into>
  <into slot="corner">
    <box valign="middle" right="0" top="0" width="32" shape="chamfer" corner="1.5" fill="badge" fill-to="badge-foot" stroke="trim"
         flow="across" pad="0.6 1.6" gap="0.6">
      <icon name="dice-multiple" width="4.6" color="emblem"/>
      <text size="8.5" color="light">{fizzle}</text>
    </box>
  </into>
</layout>
