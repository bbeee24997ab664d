<!-- Each kind has a colour, an icon and a shape of badge. The picture gives up height when the words need it. -->
<layout version="1" extends="frame">
  <box left="3" right="3" top="3" bottom="3" corner="2.4" clip="true" pad="0 0 5.6 0">
    <box grow="1" height="27">
      <picture unless="blank" of="art" color="{color}" top="0" bottom="-1" pad="10.6 3 4 3"/>
      <box if="blank" top="0" bottom="-1" fill="white"/>
    </box>
    <box slot="words" fill="paper" pad="3.9 2.2 2.2 2.2" gap="0.9">
      <box if="low-ink" top="0" height="2" left="-2" right="-2" fill="white"/>
      <box top="-0.5" height="1" left="0" right="0" fill="badge" stroke="trim" stroke-width="0.15"/>
      <text each="lines" if="brief" size="10.5" pad="0.3 0" color="ink" bold-color="strong">{line}</text>
      <text each="lines" unless="brief" size="8.5" color="ink" bold-color="strong">{line}</text>
      <box each="ruled" height="4.6" valign="bottom"><box height="0.14" fill="rule"/></box>
      <text size="6.3" color="quiet">{reminder}</text>
      <box if="flavor" height="1.2" width="30" flow="across" gap="1">
        <box height="0.14" fill="rule"/>
        <box width="1.2" shape="circle" fill="rule"/>
        <box height="0.14" fill="rule"/>
      </box>
      <text size="7" italic="true" color="quiet">{flavor}</text>
      <box top="-2.5" height="5" left="13" right="13" corner="2.5" fill="ribbon" stroke="trim" flow="across"
           pad="0 2" gap="0.8">
        <icon name="{icon}" width="3.2" color="trim"/>
        <text size="7.5" bold="true" upper="true" color="light">{kind}</text>
        <icon name="{icon}" width="3.2" color="trim"/>
      </box>
    </box>
  </box>
  <box left="3" right="3" top="3" bottom="3" corner="2.4" stroke="trim" stroke-width="0.35"/>

  <box left="8" right="4.6" top="5" height="7.6" corner="3.8" fill="plate" stroke="trim" pad="0.3 2.2 0.3 7.4">
    <box if="blank" top="0.5" bottom="0.5" left="0.5" right="0.5" corner="3.3" fill="white"/>
    <text font="title" size="12.5" color="light">{name}</text>
  </box>
  <box left="3.6" top="3.4" width="11" height="11" shape="{badge}" corner="2.4" fill="badge" fill-to="badge-foot"
       stroke="trim" stroke-width="0.5">
    <icon name="{icon}" height="5.6" color="emblem"/>
  </box>

  <text left="5.6" width="18" bottom="3.5" height="4.6" size="7.5" bold="true" align="left" color="trim">{code}</text>
  <text if="starter" left="19" width="19" bottom="3.5" height="4.6" size="6.5" color="trim"><icon name="mdi-sprout"/> {starter}</text>
  <box if="strength" right="4" bottom="3.8" width="20" height="6" corner="3" fill="badge" fill-to="badge-foot"
       stroke="trim" pad="0.4 1.8">
    <text size="11.5" bold="true" color="light"><icon name="mdi-karate"/> {strength}</text>
  </box>
  <box if="cost" right="4" bottom="3.8" width="31" height="6" corner="3" fill="badge" fill-to="badge-foot"
       stroke="trim" pad="0.4 1.8">
    <text size="9" bold="true" color="light">{cost}</text>
  </box>
  <box if="blank-corner" right="4" bottom="3.8" width="20" height="6" corner="3" fill="white" stroke="trim" pad="0 1.8">
    <text size="11.5" align="left" color="strong"><icon name="{blank-corner}"/></text>
  </box>
</layout>
