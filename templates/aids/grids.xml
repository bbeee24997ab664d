<!-- Bands of grids. Rows with cells to write in share the height that is spare. -->
<layout version="1" extends="aids/page">
  <into slot="body">
    <box slot="above" if="goal" grow="1" gap="3"/>
    <box each="bands" unless="to-fill" flow="across">
      <box each="grids" gap="1.2">
        <text font="title" size="14" align="left" color="strong">{heading}</text>
        <box>
          <box flow="across" fill="ribbon" stroke="line" stroke-width="0.2">
            <text each="head" size="10" bold="true" color="light" pad="1">{cell}</text>
          </box>
          <box each="rows" flow="across">
            <box each="cells" fill="cell" stroke="line" stroke-width="0.2" pad="1.4 1">
              <text size="14" bold="true" color="ink">{cell}</text>
            </box>
          </box>
        </box>
      </box>
    </box>
    <box each="bands" if="to-fill" grow="4" flow="across" gap="4">
      <box each="grids" valign="top">
        <text font="title" size="14" align="left" color="strong" pad="0 0 1.2 0">{heading}</text>
        <box flow="across" fill="ribbon" stroke="line" stroke-width="0.2">
          <text each="head" size="9" bold="true" color="light" pad="1 0.5">{cell}</text>
        </box>
        <box each="rows" grow="1" height="4.6" flow="across">
          <box if="shaded" left="0" right="0" fill="cell"/>
          <box each="cells" stroke="line" stroke-width="0.2" pad="0.2 0.6">
            <text if="shaded" size="10" bold="true" color="strong">{cell}</text>
            <text unless="shaded" size="9" color="quiet">{cell}</text>
          </box>
        </box>
      </box>
    </box>
  </into>
</layout>
