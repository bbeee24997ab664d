<!-- A card with a cost, which is at the top right: the number, then a symbol for each colour. -->
<layout version="1" extends="tickle/card">
  <into slot="title">
    <box top="0" bottom="0" corner="4" fill="plate" stroke="line" stroke-width="0.35" flow="across" pad="0 0.7 0 2.6"
         gap="0.5">
      <text font="title" size="12" align="left" color="strong" pad="0.3 0.9 0.3 0">{name}</text>
      <box if="blank"/>
      <box if="cost" width="6.6" shape="circle" fill="white" stroke="ink" stroke-width="0.4">
        <text size="12" bold="true" color="ink" pad="0 0.5">{cost}</text>
      </box>
      <box each="pips" unless="times" width="6.6" shape="circle" fill="pip" stroke="ink" stroke-width="0.4">
        <icon name="{sign}" height="4.2" color="pip-sign"/>
      </box>
      <box each="pips" if="times" width="8" height="6.6" corner="3.3" fill="pip" stroke="ink" stroke-width="0.4">
        <text size="7.5" bold="true" color="pip-sign"><icon name="{sign}"/>{times}</text>
      </box>
    </box>
  </into>
</layout>
