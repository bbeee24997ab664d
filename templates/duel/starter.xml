<!-- A deck for Happy Dueling. After each change, `pnp check` finds any slip. docs/cdl.md lists all that it can hold. -->
<deck cdl="1" id="starter" game="duel">
  <name>Starter</name>
  <!-- Each is also a house rule. The mode may be advanced, which adds hands, dice and the schools' abilities. -->
  <rules mode="basic" rounds="3" health="2000" team="4" damage="200 400 800 1600 2000"/>

  <!-- Accuracy is the chance to hit, in percent. -->
  <school id="fire" accuracy="75"><name>Fire</name><ability type="boost" value="100"/></school>
  <school id="ice" accuracy="80"><name>Ice</name><ability type="ward" value="75"/></school>
  <!-- A school of your own takes a colour, an icon and a scene. `pnp art WORD` searches the names. -->
  <school id="cake" accuracy="90" color="pink" icon="cupcake" scene="clouds">
    <name>Cake</name>
    <ability type="regenerate" value="50"/>
  </school>

  <!-- A wizard with no art is drawn from its id. Art may also be a photo in this folder, such as gran.jpg. -->
  <wizard id="cinder" school="fire" health="700" count="4"><name>Cinder</name></wizard>
  <wizard id="flurry" school="ice" health="600" count="4"><name>Flurry</name></wizard>
  <wizard id="baker" school="cake" health="800" count="4">
    <name>The Baker</name>
    <flavor>Always rises to the occasion.</flavor>
  </wizard>

  <!-- A monster hits harder for each of your wizards that shares its school. -->
  <monster id="toasty-fox" school="fire" count="5" art="pouncing-fox"><name>Toasty Fox</name></monster>
  <monster id="cross-penguin" school="ice" count="5" art="grumpy-penguin"><name>Cross Penguin</name></monster>
  <monster id="crumb-thief" school="cake" count="5" art="masked-hamster"><name>Crumb Thief</name></monster>
</deck>
