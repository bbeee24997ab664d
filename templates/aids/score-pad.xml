<!-- A sheet of the score pad. It is nearly all thin lines, in either ink, since people print many. -->
<layout version="1" extends="frame" width="188" height="275" fill="none">
  <color name="line" full="{color} 42" low="#555555"/>
  <color name="hair" full="#b4b8ba"/>
  <color name="tint" full="{color} 97" low="none"/>
  <box left="0" right="0" top="0" bottom="0" gap="2.6">
    <box height="11" flow="across" gap="3">
      <icon name="{icon}" width="8" color="strong"/>
      <text font="title" size="22" align="left" color="strong" grow="3">{deck}</text>
      <text font="title" size="12" align="right" color="quiet" grow="2">{title}</text>
    </box>
    <box height="7" flow="across" gap="4">
      <box if="game-title" grow="2">
        <text bottom="0.8" size="9" align="left" color="quiet">{game-title}</text>
        <box bottom="0" height="0.2" fill="line"/>
      </box>
      <box each="blanks">
        <text bottom="0.8" size="9" align="left" color="quiet">{label}</text>
        <box bottom="0" height="0.2" fill="line"/>
      </box>
    </box>
    <text size="10" align="left" color="ink" bold-color="strong">{goal}</text>

    <box grow="1">
      <box height="13" flow="across">
        <box if="has-counters" width="29" pad="1"><text size="8" bold="true" color="strong">{round-title}</text></box>
        <box unless="has-counters" width="12" pad="0.5"><text size="8" bold="true" color="strong">{round-title}</text></box>
        <box each="sides" stroke="line" stroke-width="0.3" pad="1 1.2" valign="top">
          <text size="7.5" align="left" color="quiet">{side}</text>
        </box>
      </box>
      <box height="4.4" flow="across" stroke="line" stroke-width="0.3">
        <box if="has-counters" width="29"/>
        <box unless="has-counters" width="12"/>
        <box each="sides" flow="across" stroke="line" stroke-width="0.3">
          <box><text size="7.5" color="quiet">{points-title}</text></box>
          <box><text size="7.5" bold="true" color="strong">{so-far-title}</text></box>
        </box>
      </box>
      <box each="rows" grow="1" height="4" flow="across">
        <box width="12"><text size="10" bold="true" color="strong">{round}</text></box>
        <box if="has-counters" width="17" pad="0 0.6" stroke="hair" stroke-width="0.15">
          <text size="8" color="ink">{counter}</text>
        </box>
        <box each="sides" flow="across">
          <box stroke="hair" stroke-width="0.15"/>
          <box fill="tint" stroke="hair" stroke-width="0.15"/>
          <box if="round" left="0.8" top="0.8" width="2.1" height="2.1" shape="circle" stroke="line" stroke-width="0.15"/>
          <box left="0" width="0.3" fill="line"/>
        </box>
        <box if="round" left="0" right="0" top="0" height="0.2" fill="line"/>
      </box>
      <box height="0.7" fill="line"/>
      <box each="totals" height="10" flow="across">
        <box width="12"><text size="9" bold="true" color="strong">{total-title}</text></box>
        <box if="has-counters" width="17" pad="0 0.6" stroke="hair" stroke-width="0.15">
          <text size="8" color="ink">{counter}</text>
        </box>
        <box each="sides" fill="tint" stroke="line" stroke-width="0.3"/>
      </box>
      <box left="0" right="0" top="0" bottom="0" stroke="line" stroke-width="0.45"/>
    </box>

    <box height="10" flow="across" gap="3">
      <box flow="across" gap="1.4" grow="2" pad="3 0 0 0">
        <box width="2.1" pad="2.45 0"><box height="2.1" shape="circle" stroke="line" stroke-width="0.15"/></box>
        <text size="8.5" align="left" color="quiet">{dealer-note}</text>
      </box>
      <icon name="mdi-trophy-outline" width="7" color="strong"/>
      <box grow="2">
        <text bottom="1.6" font="title" size="12" align="left" color="strong">{winner-title}</text>
        <box bottom="1" height="0.2" fill="line"/>
      </box>
    </box>
  </box>
</layout>
