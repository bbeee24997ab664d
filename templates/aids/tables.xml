<!-- Tables to read, one under another. A wide column, for sentences, comes last. -->
<layout version="1" extends="aids/page">
  <into slot="body">
    <box each="bands" grow="1" valign="top">
      <box each="grids" grow="1" valign="top">
        <text font="title" size="19" align="left" color="strong" pad="1.5 0 1.2 0">{heading}</text>
        <text size="11" align="left" color="ink" bold-color="strong" pad="0 0 2.4 0">{note}</text>
        <box fill="ribbon" stroke="edge" flow="across" pad="1.6 2" gap="2">
          <text each="head" unless="wide" size="10.5" bold="true" color="light">{cell}</text>
          <text each="head" if="wide" grow="3" size="10.5" bold="true" align="left" color="light">{cell}</text>
        </box>
        <box each="rows" grow="1" max-height="24" flow="across" pad="1 2" gap="2">
          <box if="shaded" left="0" right="0" fill="cell"/>
          <box left="0" right="0" bottom="0" height="0.15" fill="line"/>
          <text each="cells" unless="wide" size="13" bold="true" color="strong">{cell}</text>
          <text each="cells" if="wide" grow="3" size="11" align="left" color="ink" bold-color="strong">{cell}</text>
        </box>
      </box>
    </box>
  </into>
</layout>
