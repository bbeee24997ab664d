<layout version="1" extends="duel/card">
  <into slot="words">
    <text size="8" color="ink" bold-color="strong">{ability}</text>
  </into>
  <into slot="corner">
    <box valign="middle" right="0" top="0" width="19" shape="chamfer" corner="1.5" fill="badge" fill-to="badge-foot" stroke="trim"
         pad="0.5 1.8">
      <text unless="blank" size="11.5" bold="true" color="light"><icon name="mdi-heart"/> {health}</text>
      <icon if="blank" name="mdi-heart" left="1.4" width="4" top="0" bottom="0" color="light"/>
      <box if="blank" left="6.4" right="0.7" top="0.7" bottom="0.7" shape="chamfer" corner="1" fill="white"/>
    </box>
  </into>
</layout>
