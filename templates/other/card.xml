<!-- The default for any other game. Each part shows only if the card has its field. -->
<layout version="1" extends="frame">
  <color name="cell-edge" full="none" low="{color} 60"/>
  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="2" clip="true" pad="0 0 4.6 0">
    <box if="art" grow="1" height="25">
      <picture if="has-title" of="art" color="{color}" top="0" bottom="-1.4" pad="10.6 5 5 5"/>
      <picture unless="has-title" of="art" color="{color}" top="0" bottom="-1.4" pad="3 5 5 5"/>
    </box>
    <box unless="panel" height="1.4"/>
    <picture unless="art" color="{color}" top="0" bottom="4.6"/>
    <box unless="art">
      <box height="2.2"/>
      <box if="has-title" height="9.8"/>
      <box if="type" height="2"/>
    </box>

    <box if="panel" slot="words" grow="0.001" left="1.6" right="1.6" shape="chamfer" corner="1.3" fill="paper"
         pad="2.8" gap="1.4">
      <box if="low-ink" top="0" height="2" left="-2" right="-2" fill="white"/>
      <box unless="art" top="1" bottom="1" left="1" right="1" shape="chamfer" corner="0.9" stroke="rule"
           stroke-width="0.15"/>
      <box if="type" height="0.4"/>
      <icon unless="_is-full" name="star-four-points" grow="1" height="0" max-height="4" color="rule"/>
      <text font="title" size="26" color="strong">{large-name}</text>
      <text if="_is-full" size="9" color="ink" bold-color="strong">{text}</text>
      <text unless="_is-full" size="12" pad="1 0" color="ink" bold-color="strong">{text}</text>
      <box if="_lines" gap="0.6">
        <box each="_lines">
          <text if="_is-full" size="8.5" pad="0.3 0" align="left" color="ink" bold-color="strong">{paragraph}</text>
          <text unless="_is-full" size="9.5" pad="0.5 0" align="left" color="ink" bold-color="strong">{paragraph}</text>
          <box if="value" flow="across" gap="1.2" corner="0.8" fill="cell" pad="0.7 1.5">
            <text if="has-long-label" size="8.5" align="left" bold="true" color="strong" grow="6">{label}</text>
            <text unless="has-long-label" size="8.5" align="left" bold="true" color="strong" grow="2">{label}</text>
            <text size="9" align="right" color="ink" grow="3">{value}</text>
          </box>
        </box>
      </box>
      <box if="_strips" gap="0.6">
        <box each="_strips" flow="across" gap="0.6">
          <box each="strip" corner="0.8" fill="cell" stroke="cell-edge" stroke-width="0.15" pad="0.8 0.3" gap="0.2"
               valign="bottom">
            <text if="has-sign" size="11" color="strong">{label}</text>
            <text unless="has-sign" size="7" bold="true" color="strong">{label}</text>
            <text if="_is-full" size="11" bold="true" color="ink">{value}</text>
            <text unless="_is-full" size="15" bold="true" color="ink">{value}</text>
          </box>
        </box>
      </box>
      <box if="flavor" height="1.2" width="30" flow="across" gap="1">
        <box height="0.14" fill="rule"/>
        <box width="1.2" shape="diamond" fill="rule"/>
        <box height="0.14" fill="rule"/>
      </box>
      <text size="8" italic="true" color="quiet">{flavor}</text>
      <icon unless="_is-full" name="star-four-points" grow="1" height="0" max-height="4" color="rule"/>
      <text size="6" color="quiet">{_references}</text>
      <box if="type" top="-2.5" height="5" left="5" right="5" shape="banner" corner="2.4" fill="ribbon"
           stroke="trim" pad="0 2.6">
        <text size="8" bold="true" color="light">{type}</text>
      </box>
    </box>
  </box>
  <box left="3" right="3" top="3" bottom="3" shape="chamfer" corner="2" stroke="trim" stroke-width="0.35"/>
  <text left="6" right="6" bottom="3.3" height="4" size="6.5" color="trim">{footer}</text>

  <box if="heading" unless="badge" left="4.6" right="4.6" top="4.8" height="7.6" shape="banner" corner="2.2"
       fill="plate" stroke="trim" pad="0.3 2.6">
    <text font="title" size="12.5" color="light">{heading}</text>
  </box>
  <box if="badge" left="0" right="0" top="0" height="15">
    <box if="heading" left="8" right="4.6" top="4.8" height="7.6" shape="banner" corner="2.2" fill="plate"
         stroke="trim" pad="0.3 2.2 0.3 6.6">
      <text font="title" size="12.5" color="light">{heading}</text>
    </box>
    <box left="4" top="3.2" width="9.4" height="10.8" shape="hexagon" fill="badge" fill-to="badge-foot"
         stroke="trim" stroke-width="0.55" pad="0 0.8">
      <text size="15" bold="true" color="light">{badge}</text>
    </box>
  </box>
</layout>
