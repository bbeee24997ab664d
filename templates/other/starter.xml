<!-- A deck that is only printed. After each change, `pnp check` finds any slip. docs/cdl.md lists all that it can hold. -->
<deck cdl="1" id="starter">
  <name>Starter</name>

  <!-- Cards that are shuffled apart have a back of their own. -->
  <pile id="events" color="purple" icon="bell"><name>Events</name></pile>

  <!-- Art may be a picture in this folder, or a name from `pnp art`. Cost and type have places of their own. -->
  <card id="apple" count="4" art="emoji:apple" scene="forest" color="green">
    <name>Apple</name>
    <text>Sell for <b>2</b> <icon name="gold-bar"/>.</text>
    <field name="cost">1</field>
    <field name="type">Fruit</field>
  </card>
  <!-- Any other field is listed with its label. -->
  <card id="cheese" count="3" art="emoji:cheese-wedge" scene="meadow" color="gold">
    <name>Cheese</name>
    <text>Sell for <b>5</b> <icon name="gold-bar"/>.</text>
    <flavor>You can find it with your eyes shut.</flavor>
    <field name="cost">3</field>
    <field name="type">Dairy</field>
    <field name="weight">Heavy</field>
  </card>
  <card id="rain" count="2" pile="events">
    <name>Rain</name>
    <text>Everyone packs up one stall.</text>
  </card>
</deck>
