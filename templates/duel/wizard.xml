<layout version="1" extends="duel/card">
  <into slot="words">
    <text size="8" color="ink" bold-color="strong">{ability}</text>
  </into>
  <into slot="corner">
    <box right="0" top="0" width="19" shape="chamfer" corner="1.5" fill="badge" fill-to="badge-foot" stroke="trim"
         pad="0.5 1.8">
      <text size="11.5" bold="true" color="light"><icon name="mdi-heart"/> {health}</text>
    </box>
  </into>
</layout>
