<profile cdl="1" id="monkey" color="teal" scene="forest">
  <name>Monkey</name>
  <flavor>Was that your banana?</flavor>
  <portrait health="100" src="monkey-fresh"><mood>fresh</mood></portrait>
  <portrait health="75" src="monkey-ruffled"><mood>ruffled</mood></portrait>
  <portrait health="50" src="monkey-sore"><mood>sore</mood></portrait>
  <portrait health="25" src="monkey-dazed"><mood>dazed</mood></portrait>
  <portrait health="0" src="monkey-out"><mood>out cold</mood></portrait>
</profile>
