<!-- The words are set as large as the page allows. -->
<layout version="1" extends="aids/grids">
  <into slot="above">
    <box corner="2" fill="cell" stroke="edge" flow="across" pad="2 4" gap="3">
      <icon name="mdi-trophy" width="7" color="strong"/>
      <text size="13.5" align="left" color="ink" bold-color="strong">{goal}</text>
    </box>
    <box grow="1" flow="across" gap="6">
      <box each="columns" valign="top" gap="3">
        <box each="passages" grow="1" valign="top" gap="1.3">
          <text font="title" size="16" align="left" color="strong"><icon name="{emblem}"/> {heading}</text>
          <box height="0.3" fill="trim"/>
          <box each="lines" flow="across" gap="1.4">
            <box if="number" top="-0.1" width="4.2" height="4.2" shape="circle" fill="ribbon" stroke="edge">
              <text size="8.5" bold="true" color="light">{number}</text>
            </box>
            <box if="bullet" top="1" width="4.2" height="2"><box width="2" height="2" shape="diamond" fill="badge" stroke="edge"/></box>
            <text size="12.5" align="left" color="ink" bold-color="strong">{line}</text>
          </box>
        </box>
      </box>
    </box>
  </into>
  <into slot="body">
    <text size="12" align="left" color="ink" bold-color="strong">{onward}</text>
  </into>
</layout>
