<!-- The quick chart takes whatever height the other two parts leave. -->
<layout version="1" extends="frame" width="210" height="297" fill="none">
  <color name="cell" full="{color} 92" low="none"/>
  <color name="edge" full="none" low="{color} 45"/>
  <box left="12" right="12" top="11" bottom="11" gap="3.4" valign="top">
    <box height="24" shape="chamfer" corner="3" fill="badge-foot" fill-to="plate" stroke="edge" flow="across"
         pad="2 8" gap="5">
      <box left="1.3" right="1.3" top="1.3" bottom="1.3" shape="chamfer" corner="2.3" stroke="trim"/>
      <icon name="dice-multiple" width="14" color="trim"/>
      <text font="title" size="34" align="left" color="light" grow="3">{title}</text>
      <text font="title" size="17" align="right" color="trim" grow="2">{deck}</text>
    </box>
    <text size="12" color="ink" bold-color="strong">{how}</text>

    <box grow="1" gap="0.7" valign="top">
      <box flow="across" pad="0 2 0.3 0">
        <text width="56" size="9" bold="true" align="right" color="strong" pad="0 3">{accuracy-title}</text>
        <text size="9" bold="true" color="strong">{sums-title}</text>
      </box>
      <box each="quick" grow="1" height="4.4" max-height="22" corner="2" fill="cell" stroke="edge" stroke-width="0.15"
           flow="across" pad="0 2 0 0" gap="0.4">
        <box width="56" corner="2" fill="badge" fill-to="badge-foot" stroke="edge" flow="across" pad="0 3" gap="2.5">
          <icon if="icon" name="{icon}" width="8" pad="0.6 0" color="emblem"/>
          <text if="icon" font="title" size="17" align="left" color="light">{name}</text>
          <text unless="icon" size="18" bold="true" align="right" color="light">{name}</text>
          <text size="10" width="10" align="right" color="light">{accuracy}</text>
        </box>
        <box width="1"/>
        <text size="16" bold="true" color="strong">{no-sums}</text>
        <box each="cells" unless="no-sums" pad="0.45 0.3">
          <box if="sum" grow="1" max-height="11" corner="2" fill="ribbon" stroke="edge" stroke-width="0.4">
            <text size="20" bold="true" color="light" pad="0.3 0">{sum}</text>
          </box>
          <box unless="sum" height="1" shape="circle" fill="{color} 68"/>
        </box>
      </box>
    </box>

    <box gap="1.2">
      <text font="title" size="14" align="left" color="strong">{odds-title}</text>
      <box flow="across" gap="5">
        <box each="columns" valign="top">
          <box flow="across" fill="ribbon" pad="0.8 2" gap="1">
            <text size="7.5" bold="true" align="left" color="light" grow="5.4">{accuracy-title}</text>
            <text size="7.5" bold="true" align="left" color="light" grow="5.4">{wanted-title}</text>
            <text size="7.5" bold="true" align="left" color="light" grow="7">{sums-title}</text>
            <text size="7.5" bold="true" align="left" color="light" grow="8">{real-title}</text>
          </box>
          <box height="0.2" fill="trim"/>
          <box each="odds">
            <box if="striped" top="0" bottom="0" fill="cell"/>
            <box if="roomy" flow="across" pad="1 2" gap="1">
              <text size="9.5" align="left" color="ink" grow="5.4">{accuracy}</text>
              <text size="9.5" align="left" color="ink" grow="5.4">{wanted}</text>
              <text size="9.5" bold="true" align="left" color="ink" grow="7">{sums}</text>
              <text size="9.5" align="left" color="ink" grow="8">{real}</text>
            </box>
            <box unless="roomy" flow="across" pad="0.35 2" gap="1">
              <text size="8" align="left" color="ink" grow="5.4">{accuracy}</text>
              <text size="8" align="left" color="ink" grow="5.4">{wanted}</text>
              <text size="8" bold="true" align="left" color="ink" grow="7">{sums}</text>
              <text size="8" align="left" color="ink" grow="8">{real}</text>
            </box>
          </box>
        </box>
      </box>
      <text each="notes" size="7.5" align="left" color="quiet">{note}</text>
    </box>

    <box pad="1.5 0 0 0">
      <text top="0" height="6" width="80" left="0" font="title" size="14" align="left" color="strong">{dice-title}</text>
      <box flow="across" gap="1.2">
        <box each="dice" valign="bottom" gap="0.5">
          <box each="pairs" flow="across" gap="0.5">
            <icon if="roomy" name="{one}" width="5.4" height="5.4" color="strong"/>
            <icon if="roomy" name="{two}" width="5.4" height="5.4" color="{color} 42"/>
            <icon unless="roomy" name="{one}" width="3.8" height="3.8" color="strong"/>
            <icon unless="roomy" name="{two}" width="3.8" height="3.8" color="{color} 42"/>
          </box>
          <box height="0.2"/>
          <box height="5.4" corner="1.2" fill="ribbon" stroke="edge">
            <text size="11" bold="true" color="light">{sum}</text>
          </box>
          <text size="7.5" color="ink" pad="0.3 0 0 0">{ways}</text>
        </box>
      </box>
    </box>
  </box>
</layout>
