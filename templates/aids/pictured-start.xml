<!-- A quick start whose turn is a strip of panels. Real cards are drawn in each copy of the slot "cards". -->
<layout version="1" extends="aids/page">
  <into slot="body">
    <box corner="2" fill="cell" stroke="edge" flow="across" pad="2 4" gap="3">
      <icon name="mdi-trophy" width="7" color="strong"/>
      <text size="13.5" align="left" color="ink" bold-color="strong">{goal}</text>
    </box>
    <box each="before" gap="1.3">
      <text font="title" size="16" align="left" color="strong"><icon name="{emblem}"/> {heading}</text>
      <box each="lines" flow="across" gap="1.4">
        <box top="1.2" width="3" height="2"><box width="2" height="2" shape="diamond" fill="badge" stroke="edge"/></box>
        <text size="12" align="left" color="ink" bold-color="strong">{line}</text>
      </box>
    </box>
    <text font="title" size="16" align="left" color="strong"><icon name="mdi-autorenew"/> {turn}</text>
    <box each="strips" grow="1" flow="across" gap="2.4">
      <box each="panels" corner="2" clip="true" fill="cell" stroke="line" stroke-width="0.25" valign="top" gap="1.2">
        <box height="7" fill="ribbon" stroke="edge" pad="0 2">
          <text size="12.5" bold="true" align="left" color="light">{step}. {heading}</text>
        </box>
        <box if="things" height="47" flow="across" pad="0 1.4" gap="5">
          <box each="things" valign="top" gap="0.5">
            <box if="link" left="-4.9" top="14.5" width="4.8" height="4.8"><icon name="{link}" height="4.8" color="strong"/></box>
            <box unless="sign" slot="cards" height="34"/>
            <box if="sign" height="34"><icon name="{sign}" height="16" color="strong"/></box>
            <text size="9" bold="true" color="strong">{label}</text>
          </box>
        </box>
        <text size="12" align="left" color="ink" bold-color="strong" pad="0 2 1.4 2">{caption}</text>
      </box>
    </box>
    <box each="after" gap="1.1">
      <text font="title" size="16" align="left" color="strong"><icon name="{emblem}"/> {heading}</text>
      <box each="lines" flow="across" gap="1.4">
        <box top="1.2" width="3" height="2"><box width="2" height="2" shape="diamond" fill="badge" stroke="edge"/></box>
        <text size="11" align="left" color="ink" bold-color="strong">{line}</text>
      </box>
    </box>
    <text size="11" align="left" color="ink" bold-color="strong">{onward}</text>
  </into>
</layout>
