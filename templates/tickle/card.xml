<!-- What the five types share. Each type's own layout fills the slots. -->
<layout version="1" extends="frame">
  <color name="night" full="{color} 20" low="none"/>
  <color name="plate" full="#fffaf0" low="white"/>
  <color name="trim" full="#fff1c9" low="{color} 32"/>
  <color name="line" full="{color} 14" low="{color} 32"/>
  <color name="pip" full="{ink}" low="white"/>
  <color name="pip-sign" full="{sign-ink}" low="{ink} 30"/>
  <box left="3" right="3" top="3" bottom="3" corner="4" clip="true">
    <box grow="1" height="26">
      <picture unless="blank" of="art" color="{color}" top="0" bottom="0" pad="11 4 3.6 4"/>
      <box if="blank" top="0" bottom="0" fill="white"/>
    </box>
    <box slot="band"/>
    <box fill="paper" pad="1.6 2.4 1.2 2.4" gap="0.8">
      <box slot="words" gap="0.8"/>
      <text each="lines" size="8.5" color="ink" bold-color="strong">{line}</text>
      <box each="ruled" height="4.6" valign="bottom"><box height="0.14" fill="rule"/></box>
      <text size="7" italic="true" color="quiet" pad="0.3 0">{flavor}</text>
      <box slot="foot"/>
      <box flow="across" pad="0.3 0.6 0 0.6" gap="1">
        <text size="6.5" bold="true" align="left" color="strong">{code}</text>
        <text size="6.5" align="right" color="quiet" grow="3">{list}</text>
      </box>
    </box>
  </box>
  <box left="3" right="3" top="3" bottom="3" corner="4" stroke="trim" stroke-width="0.45"/>
  <box left="4.6" right="4.6" top="4.6" height="8" slot="title"/>
</layout>
