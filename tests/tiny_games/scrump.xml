<deck cdl="1" id="orchard" game="scrump">
  <name>Orchard</name>
  <rules goal="20"/>
  <card id="apple" count="6" apples="1" art="emoji:apple"><name>Apple</name></card>
  <card id="bough" count="4" apples="3" art="emoji:deciduous-tree"><name>Full Bough</name></card>
  <card id="dog" count="3" apples="0" art="emoji:dog2"><name>Farmer's Dog</name></card>
</deck>
