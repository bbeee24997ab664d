<!-- The first page of all-in-one.pdf. -->
<layout version="1" extends="aids/page">
  <into slot="body">
    <box corner="2" fill="cell" stroke="edge" flow="across" pad="2.4 4" gap="4">
      <icon name="mdi-printer" width="10" color="strong"/>
      <box gap="1.2"><text each="how" size="11" align="left" color="ink" bold-color="strong">{line}</text></box>
    </box>
    <box if="components" flow="across" gap="2">
      <box each="components" gap="0.4" valign="top">
        <box slot="sample" height="25" pad="0 0 1 0"/>
        <text size="9" bold="true" color="ink">{count}</text>
        <text size="9" color="ink">{name}</text>
      </box>
    </box>
    <box each="sections" gap="1.4" pad="2 0 0 0">
      <text font="title" size="19" align="left" color="strong">{heading}</text>
      <text size="12.5" align="left" color="ink" bold-color="strong">{lead}</text>
      <box>
        <box flow="across" fill="ribbon" pad="1 2" gap="2">
          <text width="15" size="9" bold="true" align="left" color="light">{pages-title}</text>
          <box/>
          <text width="16" size="9" bold="true" align="right" color="light">{sheets-title}</text>
        </box>
        <box height="0.2" fill="trim"/>
        <box each="rows">
          <box if="striped" top="0" bottom="0" fill="cell"/>
          <box flow="across" pad="1.7 2" gap="2">
            <text width="15" size="11.5" bold="true" align="left" color="strong">{pages}</text>
            <text width="48" size="11.5" bold="true" align="left" color="ink">{name}</text>
            <text size="10" align="left" color="ink">{advice}</text>
            <text width="8" size="11.5" align="right" color="ink">{sheets}</text>
          </box>
        </box>
      </box>
    </box>
    <box pad="2 0 0 0" gap="1.4">
      <text each="notes" size="10.5" align="left" color="ink" bold-color="strong">{note}</text>
    </box>
  </into>
</layout>
