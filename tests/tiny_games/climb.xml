<deck cdl="1" id="climb" game="climb">
  <name>Climb</name>
  <card id="ant" count="2" height="1" art="emoji:ant"><name>Ant</name></card>
  <card id="bee" count="2" height="2" art="emoji:bee"><name>Bee</name></card>
  <card id="crab" count="2" height="3" art="emoji:crab"><name>Crab</name></card>
  <card id="duck" count="2" height="4" art="emoji:duck"><name>Duck</name></card>
  <card id="eagle" count="2" height="5" art="emoji:eagle"><name>Eagle</name></card>
  <card id="fox" count="2" height="6" art="emoji:fox-face"><name>Fox</name></card>
  <card id="goat" count="2" height="7" art="emoji:goat"><name>Goat</name></card>
</deck>
